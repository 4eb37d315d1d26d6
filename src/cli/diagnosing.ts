// The reports on a reader's program, answer and trace.
import { compare, comparisonReport } from "../diagnosis/compare";
import { diagnose, diagnosisReport } from "../diagnosis/diagnose";
import { Advice } from "../diagnosis/report";
import { verdictReport } from "../diagnosis/verdict";
import { exitWithParent } from "../node/stopping";
import { testProgram } from "../node/program/test";
import { Input, Puzzle } from "../puzzle";
import { printJson, printReport } from "./output";

/** The exit status for a program that fails or a trace that differs. 1 is for errors. */
export const FAILS = 2;

const ADVICE: Advice = {
  test: 'test the program itself, with --test "your command"',
  trace: "give that to --compare",
  state: (step) => `diff it with what --show --steps ${step} prints`,
  reveal: "run this with the file alone",
};

export interface TestOptions {
  test: string;
  in?: string;
  reads?: string;
  timeout?: number;
}

export async function printTest(
  puzzle: Puzzle,
  own: Input | undefined,
  { test: command, in: folder, reads, timeout: seconds }: TestOptions,
  json: boolean,
): Promise<void> {
  // npm starts us through a shell, which does not pass on a signal that only npm was sent.
  if (process.env.npm_command) exitWithParent();
  const verdict = await testProgram(puzzle, { command, folder, reads, seconds }, own);
  const feeding = reads
    ? `Each input was put at ${reads} in a copy of the folder. Check that the program reads that file, and that the command names the program by a path from the folder. If the input is compiled in, the command must compile it.`
    : command.includes("{}")
      ? "Each input's path was put in place of {}."
      : "Each input went to its standard input. If it reads a file, name that with --reads, or put {} in the command for its path.";
  if (!verdict.passed) process.exitCode = FAILS;
  await (json ? printJson(verdict) : printReport(verdictReport(verdict, puzzle, ADVICE, feeding)));
}

export async function printDiagnosis(
  puzzle: Puzzle,
  input: Input,
  { answer, trace }: { answer?: string; trace?: Input },
  json: boolean,
): Promise<void> {
  const diagnosis = answer === undefined ? undefined : diagnose(puzzle, input, answer, trace);
  const comparison = diagnosis?.comparison ?? (trace && compare(puzzle, input, trace));
  if (comparison?.difference) process.exitCode = FAILS;
  if (json) return printJson(diagnosis ?? comparison ?? {});
  await printReport([
    ...(diagnosis ? diagnosisReport(diagnosis, puzzle, ADVICE) : []),
    ...(comparison ? comparisonReport(comparison, puzzle, ADVICE) : []),
  ]);
}
