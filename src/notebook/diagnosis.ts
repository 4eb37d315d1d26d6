// What notebook 05 shows, for an input of any day.
import { escape } from "html-escaper";
import { findingOf } from "../diagnosis/finding";
import { examine } from "../diagnosis/library";
import { programTest } from "../diagnosis/program-test";
import { Report, reportText } from "../diagnosis/report";
import {
  answerReport,
  mistakePassage,
  programReport,
  testSentence,
  traceReport,
} from "../diagnosis/wording";
import { RockloopError } from "../error";
import { reportHtml } from "../figures/report";
import { parseAnswer } from "../input/numbers";
import { isSample } from "../input/samples";
import { Input, Puzzle } from "../puzzle";
import { puzzleFor } from "../puzzles";
import { ADVICE, testProgram } from "./diagnosis-host";
import { displayHtml } from "./host";
import { loadTrace } from "./input";

/** The parameters cell's values. Any may be empty. */
export interface Evidence {
  COMMAND?: string;
  FOLDER?: string;
  READS?: string;
  ANSWER?: bigint | number | string;
  TRACE?: string | Input;
}

function showReport(report: Report): void {
  displayHtml(reportHtml(report), reportText(report));
}

function showFor(names: string, [verdict, ...rest]: Report): void {
  showReport([`For ${names}: ${verdict as string}`, ...rest]);
}

/** Reports on the program, or else on the answer, and on the trace. A fault in one hides no other. */
export async function showVerdict(input: Input, evidence: Evidence): Promise<void> {
  const { COMMAND: command = "", FOLDER = "", READS: reads, ANSWER = "", TRACE = "" } = evidence;
  const puzzle = puzzleFor(input);
  const refusals: string[] = [];
  const spared = async <Result>(
    work: () => Result | Promise<Result>,
  ): Promise<Result | undefined> => {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof RockloopError) || error.kind !== "input") throw error;
      return void refusals.push(error.message);
    }
  };
  if (command.trim()) {
    // The samples are chosen to fool solvers, so they are no fair test.
    const program = { command, folder: FOLDER.trim() || undefined, reads };
    const verdict = await spared(() =>
      testProgram(puzzle, program, isSample(input) ? undefined : input),
    );
    if (verdict) showFor(puzzle.title, programReport(verdict, puzzle, ADVICE));
  }
  const isAnswered = !command.trim() && String(ANSWER).trim() !== "";
  const answer = isAnswered && (await spared(() => parseAnswer(ANSWER))) ? ANSWER : undefined;
  const trace = await spared(() => loadTrace(TRACE));
  const examined =
    (trace && (await spared(() => examine(puzzle, input, answer, trace)))) ??
    examine(puzzle, input, answer);
  if (examined.diagnosis) showFor(input.name, answerReport(examined, puzzle, ADVICE));
  if (examined.comparison)
    showFor(`${input.name} and ${trace?.name}`, traceReport(examined, puzzle, ADVICE));
  for (const refusal of refusals) showReport([`Not used: ${refusal}`]);
  if (!command.trim() && !isAnswered && !trace && refusals.length === 0)
    showFor(input.name, ["There is no answer to judge yet."]);
}

/** Tests a function that takes an input's text, and returns what a program would print. */
export function showTest(puzzle: Puzzle, solver: (text: string) => string): void {
  const test = programTest(puzzle);
  let step = test.next();
  while (!step.done)
    step = test.next({
      stdout: solver(step.value.input as string),
      stderr: "",
      end: 0,
      seconds: 0,
    });
  showFor("the solver in this cell", programReport(step.value, puzzle, { trace: ADVICE.trace }));
}

/** Lists a day's mistakes, each with its remedy and its test folded away. */
export function showCatalogue(puzzle: Puzzle): void {
  const entries = puzzle.mistakes.map((it) => findingOf(puzzle, it, it.variants.slice(0, 1)));
  const folded = entries.map(
    ({ id, does, fix, test }) => `<details><summary><b>${id}</b>: ${escape(does)}</summary>
<ul><li>Change: ${escape(fix)}</li><li>Test: <code>${escape(test ? testSentence(test) : "")}</code></li></ul>
</details>`,
  );
  displayHtml(
    folded.join("\n"),
    reportText(entries.map((it) => mistakePassage({ ...it, variants: [] }))),
  );
}
