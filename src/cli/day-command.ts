import { Command, Option } from "commander";
import { parseAnswer } from "../diagnosis/answer";
import { comparisonLines } from "../diagnosis/comparison-lines";
import { diagnosisLines } from "../diagnosis/diagnosis-lines";
import { MOST_ROWS } from "../day17/solve";
import { RockloopError } from "../error";
import { Day } from "../input/day";
import { parseSteps } from "../input/limits";
import { readInput, readStream } from "../node/read";
import { printAnswers } from "./answers";
import { printJson, printLines, streamLines } from "./output";
import { Puzzle, PUZZLES, Source } from "./puzzles";

/** The exit status for a trace that differs. 1 is for errors. */
const DIFFERS = 2;
const ROWS_SHOWN = 40;

interface Options {
  steps?: bigint;
  json?: boolean;
  why?: bigint;
  trace?: boolean;
  compare?: string;
  show?: boolean;
  rows?: number;
}

export function dayCommand(day: Day): Command {
  const puzzle = PUZZLES[day];
  const { about, step, value, traceSteps } = puzzle;
  const state = day === "day14" ? "the platform" : "the top of the tower";
  const options = [
    new Option("--steps <n>", `use this many ${step}s, such as 1e30, for part 2, --trace or --show`)
      .argParser(parseSteps)
      .conflicts(["why", "compare"]),
    new Option("--why <answer>", "name the known mistakes that give your wrong answer")
      .argParser(parseAnswer)
      .conflicts(["trace", "compare", "show"]),
    new Option(
      "--compare <trace>",
      `find the first wrong ${value} in your solver's trace; exits with ${DIFFERS} if there is one`,
    ).conflicts(["trace", "show"]),
    new Option(
      "--trace",
      `print the ${value} after each ${step}, by default ${traceSteps}`,
    ).conflicts(["show", "json"]),
    new Option("--show", `print ${state}`),
    new Option("--rows <n>", `the most rows for --show, by default ${ROWS_SHOWN}`).argParser(
      parseRows,
    ),
    new Option("--json", "print one JSON object"),
  ].filter(({ long }) => day === "day17" || long !== "--rows");
  return options
    .reduce((command, option) => command.addOption(option), new Command(day))
    .description(`solve ${about}`)
    .argument("<file>", "your puzzle input, or - for standard input")
    .action((file: string, chosen: Options) => run(puzzle, file, chosen));
}

async function run(puzzle: Puzzle, file: string, options: Options): Promise<void> {
  const { steps, json = false, why, trace, compare, show, rows } = options;
  if (rows !== undefined && !show) throw new RockloopError("input", "--rows needs --show");
  if (file === "-" && compare === "-")
    throw new RockloopError("input", "the input and the trace cannot both be standard input");
  const print = (data: object, lines: readonly string[]): void =>
    json ? printJson(data) : printLines(lines);
  const input = await read(file);
  if (why !== undefined) {
    const diagnosis = (await puzzle.doctor()).diagnose(input.text, why, input.name);
    print(diagnosis, diagnosisLines(diagnosis));
  } else if (compare !== undefined) {
    const { text, name } = await read(compare);
    const comparison = (await puzzle.doctor()).compare(input.text, text, input.name, name);
    print(comparison, comparisonLines(comparison));
    if (comparison.difference) process.exitCode = DIFFERS;
  } else if (show) {
    const last = steps ?? puzzle.part2Steps;
    const state = puzzle.state(input, last, rows ?? ROWS_SHOWN);
    print({ steps: last, rows: state.rows }, state.picture);
  } else if (trace) await streamLines(traceLines(puzzle, input, steps ?? puzzle.traceSteps));
  else printAnswers(puzzle, input, json, steps);
}

/** Line n is the value after n steps. */
function* traceLines(puzzle: Puzzle, input: Source, last: bigint): Generator<string> {
  let step = 0n;
  for (const value of puzzle.values(input)) {
    if (step > 0n) yield `${value}`;
    if (step++ === last) return;
  }
}

async function read(file: string): Promise<Source> {
  // `npm run` changes to the project's root, but a path is meant from where it was typed.
  const folder = process.env.npm_lifecycle_event === "rockloop" ? process.env.INIT_CWD : undefined;
  const name = file === "-" ? "standard input" : file;
  const text = await (file === "-" ? readStream(process.stdin, name) : readInput(file, folder));
  return { text, name };
}

function parseRows(written: string): number {
  const rows = /^\d+$/.test(written) ? Number(written) : 0;
  if (rows >= 1 && rows <= MOST_ROWS) return rows;
  const expected = `a whole number from 1 to ${MOST_ROWS}`;
  throw new RockloopError("input", `--rows must be ${expected}, not "${written}"`);
}
