// What notebook 05 shows, for an input of any day.
import { escape } from "html-escaper";
import { findingOf } from "./finding";
import { compare, diagnose } from "./library";
import { programReport } from "./program-report";
import { programTest } from "./program-test";
import { Report, reportText } from "./report";
import { readTrace } from "./trace";
import { answerReport, mistakePassage, testSentence, traceReport } from "./wording";
import { RockloopError } from "../common/error";
import { Figure } from "../figures/figure";
import { testInputsFigure } from "./figures/test-inputs";
import { judged } from "./judged";
import { reportHtml } from "./report-html";
import { isSample, samples } from "../input/samples";
import { JudgedPuzzle } from "./puzzle";
import { Input, Puzzle } from "../common/puzzle";
import { puzzleFor } from "../puzzles";
import { ADVICE, testProgram } from "./jupyter-host";
import { displayHtml } from "../notebook/host";
import { loadTrace } from "../notebook/input";

/** The notebook begins with this wrong answer to our day 17 sample. */
const SAMPLE_ANSWER = "1507831325287";

/** The parameters cell's values. Any may be empty. */
export interface Evidence {
  COMMAND?: string;
  FOLDER?: string;
  READS?: string;
  UNPROTECTED?: boolean;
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
  const puzzle = judged(puzzleFor(input).day);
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
    const askLeave = evidence.UNPROTECTED === true ? async () => {} : refuseUnprotected;
    const program = { command, folder: FOLDER.trim() || undefined, reads, askLeave };
    const verdict = await spared(() =>
      testProgram(puzzle, program, isSample(input) ? undefined : input),
    );
    if (verdict) showFor(puzzle.title, programReport({ ...verdict, ...ADVICE, puzzle }));
  }
  const written = command.trim() ? "" : String(ANSWER).trim();
  const isLeftOver =
    written === SAMPLE_ANSWER && input.text.trim() !== samples()["day17.txt"].trim();
  const truth = puzzle.open(input);
  const traced = await spared(() => loadTrace(TRACE));
  const trace = traced && (await spared(() => readTrace(puzzle, truth, traced)));
  const diagnosis =
    written && !isLeftOver
      ? await spared(() => diagnose(puzzle, truth, written, trace))
      : undefined;
  if (diagnosis) showFor(input.name, answerReport(diagnosis, puzzle, ADVICE));
  if (trace)
    showFor(
      `${input.name} and ${traced.name}`,
      traceReport(compare(puzzle, truth, trace), truth, puzzle, ADVICE, diagnosis?.mistakes),
    );
  for (const refusal of refusals) showReport([`Not used: ${refusal}`]);
  if (!command.trim() && !diagnosis && !trace && refusals.length === 0)
    showFor(input.name, [
      `There is no answer to judge yet.${isLeftOver ? ` ${written} belongs to our day 17 sample, so put your own answer in its place.` : ""}`,
    ]);
}

function refuseUnprotected(risk: string): never {
  const how =
    "To run it even so, set UNPROTECTED to true in the first cell. If your copy of the notebook has no such line, write UNPROTECTED: true before COMMAND in the call of showVerdict.";
  throw new RockloopError("input", `${risk} ${how}`);
}

/** Tests a function that takes an input's text, and returns what a program would print. */
export function showTest(puzzle: JudgedPuzzle, solver: (text: string) => string): void {
  const test = programTest(puzzle);
  let step = test.next();
  while (!step.done)
    step = test.next({
      stdout: solver(step.value.input as string),
      stderr: "",
      end: 0,
      seconds: 0,
    });
  showFor("the solver in this cell", programReport({ ...step.value, trace: ADVICE.trace, puzzle }));
}

/** A day's test inputs. Readers' saved notebooks pass their input and their answer too. */
export function probingFigure(puzzle: Puzzle, ...unused: unknown[]): Figure;
export function probingFigure({ day }: Puzzle): Figure {
  return testInputsFigure(judged(day));
}

/** Lists a day's mistakes, each with its remedy and its test folded away. */
export function showCatalogue(puzzle: JudgedPuzzle): void {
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
