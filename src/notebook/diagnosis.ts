// What notebook 05 shows, for an input of any day.
import { escape } from "html-escaper";
import { compare, comparisonReport } from "../diagnosis/compare";
import { diagnose, diagnosisReport } from "../diagnosis/diagnose";
import { Examination } from "../diagnosis/examine";
import { findingPassage, findingOf, testSentence } from "../diagnosis/finding";
import { Report, reportText } from "../diagnosis/report";
import { verdictReport } from "../diagnosis/verdict";
import { RockloopError } from "../error";
import { reportHtml } from "../figures/report";
import { Input, Puzzle } from "../puzzle";
import { puzzleFor } from "../puzzles";
import { ADVICE, displayHtml, testProgram } from "./host";
import { loadTrace } from "./input";

/** The parameters cell's values. Any may be empty. */
export interface Evidence {
  COMMAND?: string;
  FOLDER?: string;
  READS?: string;
  ANSWER?: bigint | number | string;
  TRACE?: string | Input;
}

const FEEDING =
  "Each input goes to the file named in READS, in a copy of FOLDER; or else to the path put in place of {} in COMMAND; or else to standard input.";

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
  const spare = (error: unknown): undefined => {
    if (!(error instanceof RockloopError) || error.kind !== "input") throw error;
    refusals.push(error.message);
  };
  const traced = await loadTrace(TRACE)
    .then((trace) => trace && { trace, comparison: compare(puzzle, input, trace) })
    .catch(spare);
  const reportOnSolver = async (): Promise<void> => {
    if (command.trim()) {
      // The samples are chosen to fool solvers, so they are no fair test.
      const own = input.name.startsWith("inputs/samples/") ? undefined : input;
      const verdict = await testProgram(
        puzzle,
        { command, folder: FOLDER.trim() || undefined, reads },
        own,
      );
      showFor(puzzle.title, verdictReport(verdict, puzzle, ADVICE, FEEDING));
    } else if (String(ANSWER).trim())
      showFor(
        input.name,
        diagnosisReport(diagnose(puzzle, input, ANSWER, traced?.trace), puzzle, ADVICE),
      );
    else if (!traced && refusals.length === 0)
      showFor(input.name, ["there is no answer to judge yet."]);
  };
  await reportOnSolver().catch(spare);
  if (traced)
    showFor(
      `${input.name} and ${traced.trace.name}`,
      comparisonReport(traced.comparison, puzzle, ADVICE),
    );
  for (const refusal of refusals) showReport([`Not used: ${refusal}`]);
}

/** Tests a function that takes an input's text, and returns what a program would print. */
export function showTest(puzzle: Puzzle, solver: (text: string) => string): void {
  const examination = new Examination(puzzle);
  for (let next; (next = examination.next);)
    examination.record(next, { printed: solver(next.text) });
  showFor("the solver in this cell", verdictReport(examination.verdict, puzzle, ADVICE));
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
    reportText(entries.map((it) => findingPassage({ ...it, variants: [] }))),
  );
}
