#!/usr/bin/env node
import "./node/warnings";
import { Command } from "commander";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dayCommand } from "./cli/day-command";
import { reportFailure } from "./node/failure";
import { HOME } from "./node/home";
import { progress } from "./node/progress";

const { version } = JSON.parse(readFileSync(join(HOME, "package.json"), "utf8")) as {
  version: string;
};
const program = new Command("rockloop")
  .description("Exact answers to two Advent of Code puzzles, and notebooks that explain them.")
  .version(version)
  .enablePositionalOptions()
  // A suggestion would be a second line, and an error is one.
  .showSuggestionAfterError(false);

for (const day of ["day14", "day17"] as const)
  program.addCommand(dayCommand(day).copyInheritedSettings(program));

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
