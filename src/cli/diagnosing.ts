// The reports on a reader's program, answer and trace. Solving does not load this file.
import { examine, verdictData } from "../diagnosis/library";
import { Advice, Report, reportText } from "../diagnosis/report";
import { answerReport, programReport, traceReport } from "../diagnosis/wording";
import { takesPath } from "../node/program/command";
import { saveInput, testProgram } from "../node/program/test";
import { exitWithParent } from "../node/stopping";
import { Input } from "../puzzle";
import { puzzleOf } from "../puzzles";
import { printJson, printLines } from "./output";

/** Status 1 is for errors. */
const EXIT_STATUS = { passes: 0, fails: 2, unsure: 3 };

const ADVICE: Advice = {
  test: 'test the program itself, with --test "your command"',
  trace: "give that output to --compare",
  state: (step) => `compare it with what --show --steps ${step} prints`,
  reveal: "run rockloop on your file again, with no options",
  longer: "use --timeout",
  save: saveInput,
};

export interface TestOptions {
  test: string;
  in?: string;
  reads?: string;
  timeout?: number;
}

export async function printTest(
  day: string,
  own: Input | undefined,
  { test: command, in: folder, reads, timeout: seconds }: TestOptions,
  json: boolean,
): Promise<void> {
  // npm starts us through a shell, which does not pass on a signal that only npm was sent.
  if (process.env.npm_command) exitWithParent();
  const puzzle = puzzleOf(day);
  const verdict = await testProgram(puzzle, { command, folder, reads, seconds }, own);
  const way = reads
    ? `We put each input at ${reads} in that copy. Check that your program reads that file, by a path that starts from the folder. If the input is compiled in, the command must compile the program.`
    : takesPath(command)
      ? "We put each input's path in place of {}."
      : 'We sent each input to standard input. If your program reads a file, name that file with --reads. If it takes a file name as an argument, write {} for that name, as in --test "python3 solve.py {}".';
  const feeding = `Your program ran in a copy of its folder. ${way} If it needs large files from outside that folder, set --in to a folder that holds them too.`;
  process.exitCode = EXIT_STATUS[verdict.status];
  if (json) return printJson(verdictData(verdict, puzzle));
  await printReport(programReport(verdict, puzzle, { ...ADVICE, feeding }));
}

export async function printDiagnosis(
  day: string,
  input: Input,
  { answer, trace }: { answer?: string; trace?: Input },
  json: boolean,
): Promise<void> {
  const puzzle = puzzleOf(day);
  const examined = examine(puzzle, input, answer, trace);
  const { diagnosis, comparison } = examined;
  if (comparison?.difference) process.exitCode = EXIT_STATUS.fails;
  if (json) return printJson(diagnosis ? { ...diagnosis, comparison } : { ...comparison });
  await printReport([
    ...(diagnosis ? answerReport(examined, puzzle, ADVICE) : []),
    ...(comparison ? traceReport(examined, puzzle, ADVICE) : []),
  ]);
}

function printReport(report: Report): Promise<void> {
  const columns = process.stdout.columns || Number(process.env.COLUMNS) || undefined;
  return printLines([reportText(report, columns)]);
}
