// The reports on a reader's program, answer and trace. Solving does not load this file.
import { createInterface } from "node:readline/promises";
import { Verdict } from "../diagnosis/judge";
import { judged } from "../diagnosis/judged";
import { compare, diagnose } from "../diagnosis/library";
import { isFailure, Observation } from "../diagnosis/observation";
import { programReport } from "../diagnosis/program-report";
import { inForm } from "../diagnosis/program-test";
import { Advice, Report, reportText } from "../diagnosis/report";
import { readTrace } from "../diagnosis/trace";
import { answerReport, traceReport } from "../diagnosis/wording";
import { RockloopError } from "../common/error";
import { fromTyped } from "../common/node/home";
import { saveInput, testProgram } from "../diagnosis/program/test";
import { exitWithParent } from "../common/node/stopping";
import { Input } from "../common/puzzle";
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
  unprotected?: boolean;
}

export async function printTest(
  day: string,
  own: Input | undefined,
  options: TestOptions,
  json: boolean,
): Promise<void> {
  const { test: command, reads, timeout: seconds, unprotected } = options;
  const folder = fromTyped(options.in ?? ".");
  // npm starts us through a shell, which does not pass on a signal that only npm was sent.
  if (process.env.npm_command) exitWithParent();
  const puzzle = judged(day);
  const askLeave = unprotected ? async () => {} : askAtTerminal;
  const verdict = await testProgram(puzzle, { command, folder, reads, seconds, askLeave }, own);
  const feeding = reads
    ? `We put each input at ${reads}. Check that --reads names the very file that your program reads. If the input is compiled in, the command must compile the program.`
    : 'We sent each input to standard input, or put its path in place of a {} in the command. If your program reads a fixed file, name that file with --reads. If it takes a file name, write {} for that name, as in --test "python3 solve.py {}".';
  process.exitCode = EXIT_STATUS[verdict.status];
  if (json) return printJson(verdictData(verdict, day));
  await printReport(programReport({ ...verdict, ...ADVICE, feeding, puzzle }));
}

async function askAtTerminal(risk: string): Promise<void> {
  const { stdin: input, stderr: output } = process;
  if (!input.isTTY || !output.isTTY || input.readableEnded)
    throw new RockloopError("setup", `${risk} To run it even so, add --unprotected.`);
  const terminal = createInterface({ input, output, terminal: false });
  output.write(`${risk} Run it even so? [y/N] `);
  for await (const reply of terminal) {
    terminal.close();
    if (/^y(es)?$/i.test(reply.trim())) return;
  }
  throw new RockloopError("setup", "Your program was not run.");
}

/** The fields that the manual names. */
function verdictData(verdict: Verdict, day: string): object {
  const { status, observations, parts, lead, causes, form } = verdict;
  const dataOf = ({ on, part, value: theirs, trouble, lines }: Observation): object => {
    const input = inForm(on, form);
    if (part && !trouble) return { input, part, right: on.truth.answer(part), theirs };
    return { input, part, trouble, printed: lines.join("\n") };
  };
  const { example = lead, fit } = causes ?? {};
  return {
    day,
    verdict: status,
    passed: status === "passes",
    checked: parts.map((part) => ({
      part,
      line: observations.find((it) => it.part === part && !it.trouble)?.lines[0],
    })),
    failure: example && !example.trouble && status === "fails" ? dataOf(example) : undefined,
    trouble: example?.trouble && dataOf(example),
    mistakes: fit?.mistakes ?? [],
    weaknesses: lead ? [] : observations.filter(isFailure).map(dataOf),
  };
}

export async function printDiagnosis(
  day: string,
  given: Input,
  answer: string | undefined,
  traced: Input | undefined,
  json: boolean,
): Promise<void> {
  const puzzle = judged(day);
  const input = puzzle.open(given);
  const trace = traced && readTrace(puzzle, input, traced);
  const diagnosis = answer === undefined ? undefined : diagnose(puzzle, input, answer, trace);
  const comparison = trace && compare(puzzle, input, trace);
  if (comparison?.difference) process.exitCode = EXIT_STATUS.fails;
  if (json) return printJson(diagnosis ? { ...diagnosis, comparison } : { ...comparison });
  await printReport([
    ...(diagnosis ? answerReport(diagnosis, puzzle, ADVICE) : []),
    ...(comparison ? traceReport(comparison, input, puzzle, ADVICE, diagnosis?.mistakes) : []),
  ]);
}

function printReport(report: Report): Promise<void> {
  const columns = process.stdout.columns || Number(process.env.COLUMNS) || undefined;
  return printLines([reportText(report, columns)]);
}
