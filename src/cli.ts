#!/usr/bin/env node
import { Command } from "commander";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { progress } from "./node/progress";
import * as day14 from "./day14/solve";
import * as day17 from "./day17/solve";
import { HOME } from "./node/home";
import { reportFailure } from "./node/failure";
import { parseSteps } from "./input/limits";
import { readInput, readStream } from "./node/read";

const PUZZLES = {
  day14: { ...day14, after: day14.loadAfter, unit: "spins", about: "2023 day 14: tilting rocks" },
  day17: { ...day17, after: day17.heightAfter, unit: "rocks", about: "2022 day 17: falling rocks" },
};
type Puzzle = (typeof PUZZLES)[keyof typeof PUZZLES];

interface Options {
  steps?: bigint;
  json?: boolean;
}

async function answer(puzzle: Puzzle, file: string, { steps, json }: Options): Promise<void> {
  // `npm run` changes to the project's root, but a path is meant from where it was typed.
  const folder = process.env.npm_lifecycle_event === "rockloop" ? process.env.INIT_CWD : undefined;
  const name = file === "-" ? "standard input" : file;
  const text = await (file === "-" ? readStream(process.stdin, name) : readInput(file, folder));
  const result =
    steps === undefined
      ? puzzle.solve(text, name)
      : { part1: puzzle.part1(text, name), part2: puzzle.after(text, steps, name), steps };
  const part2 = steps === undefined ? "Part 2" : `After ${steps} ${puzzle.unit}`;
  console.log(
    json
      ? JSON.stringify(result, (_, value: unknown) =>
          typeof value === "bigint" ? `${value}` : value,
        )
      : `Part 1: ${result.part1}\n${part2}: ${result.part2}`,
  );
}

const { version } = JSON.parse(readFileSync(join(HOME, "package.json"), "utf8")) as {
  version: string;
};
const program = new Command("rockloop")
  .description("Exact answers to two Advent of Code puzzles, and notebooks that explain them.")
  .version(version)
  .enablePositionalOptions();

for (const [day, puzzle] of Object.entries(PUZZLES))
  program
    .command(day)
    .description(`solve ${puzzle.about}`)
    .argument("<file>", "your puzzle input, or - for standard input")
    .option("--steps <n>", `answer part 2 for this many ${puzzle.unit}, such as 1e30`, parseSteps)
    .option("--json", "print one JSON object")
    .action((file: string, options: Options) => answer(puzzle, file, options));

// Imported on demand, so that solving loads nothing of Jupyter's.
program
  .command("lab")
  .description("put the notebooks in this folder, if they are missing, and open them in JupyterLab")
  .argument("[options...]", "passed on to JupyterLab")
  .allowUnknownOption()
  .action(async (args: string[]) => (await import("./jupyter/lab")).openLab(process.cwd(), args));

program
  .command("register")
  .description("register the kernel for this folder, for VS Code or your own Jupyter")
  .action(async () => (await import("./jupyter/lab")).register(process.cwd()));

if (process.stderr.isTTY)
  progress.subscribe((line) => process.stderr.write(`\r\x1b[K${String(line)}`));
program.parseAsync().catch(reportFailure);
