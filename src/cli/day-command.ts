import { Command, Option } from "commander";
import { RockloopError } from "../common/error";
import { parseSteps, SECONDS_PER_RUN } from "../input/limits";
import { typedFrom } from "../common/node/home";
import { decode, readBytes } from "../common/node/read";
import { Input, Puzzle } from "../common/puzzle";
import type { TestOptions } from "./diagnosing";
import { printJson, printLines, showProgress } from "./output";
import { printAnswers, traceLines } from "./solving";

const ROWS_SHOWN = 40;
const MOST_SECONDS = 86_400;

interface Options extends Partial<TestOptions> {
  steps?: bigint;
  json?: boolean;
  why?: string;
  trace?: boolean;
  compare?: string;
  show?: boolean;
  rows?: number;
}

/** The options that mean nothing without another. */
const NEEDS = {
  rows: "show",
  in: "test",
  reads: "test",
  timeout: "test",
  unprotected: "test",
} as const;

export function dayCommand(puzzle: Puzzle): Command {
  const { words, traceSteps, mostRows = 0 } = puzzle;
  const { step, value, state } = words;
  const options = [
    new Option(
      "--test <command>",
      "run your program on our inputs, given on standard input or as the path {}; exits with 2 if it fails, and 3 if we cannot tell",
    ).conflicts(["steps", "why", "compare", "trace", "show"]),
    new Option("--in <folder>", "the folder in which the program runs"),
    new Option("--reads <path>", "the file that the program reads its input from"),
    new Option(
      "--timeout <seconds>",
      `the time for one run, by default ${SECONDS_PER_RUN}`,
    ).argParser((written) => parseAmount("timeout", written, MOST_SECONDS)),
    new Option("--unprotected", "run the program even if this system cannot protect your files"),
    new Option("--why <answer>", "say what your wrong answer shows").conflicts(["trace", "show"]),
    new Option(
      "--compare <trace>",
      `find the first wrong ${value} in your solver's trace; exits with 2 if there is one`,
    ).conflicts(["trace", "show"]),
    new Option("--steps <n>", `use this many ${step}s, such as 1e30, for part 2, --trace or --show`)
      .argParser(parseSteps)
      .conflicts(["why", "compare"]),
    new Option(
      "--trace",
      `print the ${value} after each ${step}, by default ${traceSteps}`,
    ).conflicts(["show", "json"]),
    new Option("--show", `print ${state}`),
    new Option("--rows <n>", `the most rows for --show, by default ${ROWS_SHOWN}`).argParser(
      (written) => parseAmount("rows", written, mostRows),
    ),
    new Option("--json", "print one JSON object"),
  ].filter(({ long }) => mostRows > 0 || long !== "--rows");
  return options
    .reduce((command, option) => command.addOption(option), new Command(puzzle.day))
    .description(`solve ${puzzle.title}`)
    .argument("[file]", "your puzzle input, or - for standard input; only --test can do without")
    .action((file: string | undefined, chosen: Options) => run(puzzle, file, chosen));
}

async function run(puzzle: Puzzle, file: string | undefined, options: Options): Promise<void> {
  const { steps, json = false, why, trace, compare, show, rows = ROWS_SHOWN, test } = options;
  for (const [option, needed] of Object.entries(NEEDS))
    if (option in options && !(needed in options)) refuse(`--${option} needs --${needed}`);
  if (file === "-" && compare === "-")
    refuse("the input and the trace cannot both be standard input");
  showProgress(test !== undefined);
  const input = file === undefined ? undefined : await read(file);
  if (test !== undefined)
    return (await import("./diagnosing")).printTest(puzzle.day, input, { ...options, test }, json);
  if (!input) refuse("error: missing required argument 'file'");
  if (why !== undefined || compare !== undefined) {
    const trace = compare === undefined ? undefined : await read(compare);
    return (await import("./diagnosing")).printDiagnosis(puzzle.day, input, why, trace, json);
  }
  if (trace) return printLines(traceLines(puzzle, input, steps ?? puzzle.traceSteps));
  if (!show) return printAnswers(puzzle, input, json, steps);
  const last = steps ?? puzzle.targets[2];
  const state = puzzle.state(input, last, rows);
  return json ? printJson({ steps: last, rows: state.rows }) : printLines(state.picture);
}

async function read(file: string): Promise<Input & { bytes: Uint8Array }> {
  const name = file === "-" ? "standard input" : file;
  const bytes = await readBytes(name, file === "-" ? process.stdin : typedFrom());
  return { name, text: decode(bytes), bytes };
}

function parseAmount(option: "rows" | "timeout", written: string, most: number): number {
  const isWhole = option === "rows";
  const amount = (isWhole ? /^\d+$/ : /^\d*\.?\d+$/).test(written) ? Number(written) : 0;
  if (amount > 0 && amount <= most) return amount;
  const expected = isWhole ? "a whole number from 1 to" : "a number of seconds, at most";
  refuse(`--${option} must be ${expected} ${most}, not "${written}"`);
}

function refuse(message: string): never {
  throw new RockloopError("input", message);
}
