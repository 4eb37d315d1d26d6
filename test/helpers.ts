import fc from "fast-check";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { EXAMPLE as ROWS } from "../src/day14/example";
import { Kernel } from "../src/tools/client";
import { kernelCommand } from "../src/jupyter/kernelspec";
import { codeCells, joined } from "../src/tools/run-notebook";

export { EXAMPLE as JETS } from "../src/day17/example";
export const GRID = ROWS.join("\n");
export const ROOT = join(__dirname, "..");
export const WELL = "<>>><><><><>";

export const ADVICE = {
  test: "TEST",
  trace: "TRACE",
  state: (step) => `STATE ${step}`,
  reveal: "REVEAL",
};

/** Two inputs on which the searches run out of budget. */
export const ENDLESS_JETS = "><<<<>>>>><<<<<>><>".repeat(128).replace(/(?<=^.{7})>/, "<");
export const ENDLESS_GRID = [".#O#.", ".#.OO", "...O#", ".O.O#", "..#OO", "OOOO."]
  .map((tile) => "".padEnd(6000, tile))
  .join("\n");

/** Node's arguments for the command line, from any folder. */
export const CLI = [join(ROOT, "dist", "src", "cli", "bin.js")];
export const TS_NODE = require.resolve("ts-node/dist/bin");

export function forAll(arbitrary, predicate, numRuns = 100) {
  fc.assert(fc.property(arbitrary, predicate), { seed: 2023_14, numRuns });
}

/** A new folder, with a space in its name. */
export function newFolder() {
  return realpathSync.native(mkdtempSync(join(tmpdir(), "rock loop-")));
}

export function removeFolder(folder) {
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

/** A new folder that goes when the test ends. */
export function scratch() {
  const folder = newFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}

export function startKernel() {
  return Kernel.start((connection) => kernelCommand(connection, ROOT));
}

/** A copy of a notebook with another value in its parameters cell. */
export function withInput(notebook, input) {
  const copy = structuredClone(notebook);
  const cell = codeCells(copy).find(({ metadata }) => metadata.tags?.includes("parameters"));
  cell.source = joined(cell.source).replace(
    /(const INPUT\w*) = .*/,
    (_, start) => `${start} = ${JSON.stringify(input)};`,
  );
  return copy;
}

export function outputsOf(notebook) {
  return codeCells(notebook).flatMap(({ outputs }) => outputs);
}

export function printedBy(notebook) {
  return outputsOf(notebook)
    .map(({ text, data }) => joined(text ?? (data["text/html"] && data["text/plain"]) ?? ""))
    .join("");
}

/** The text and the errors of one execution. */
export function shownBy({ messages }) {
  return messages
    .map(
      ({ content }) =>
        content.text ?? content.data?.["text/plain"] ?? content.traceback?.join("\n"),
    )
    .join("");
}

/** An input, and what a notebook says of it, with each paste's name as "it". */
export const ON_GRID = [GRID, "Part 1 for it: 136\nPart 2 for it: 64\n"];
export const ON_WELL = [WELL, "Part 1 for it: 3772\nPart 2 for it: 1866666666664\n"];

export const saidBy = (notebook) => printedBy(notebook).replace(/pasted text \w+/g, "it");

export async function withKernel(work) {
  const kernel = await startKernel();
  await work(kernel).finally(() => kernel.stop());
}

/** The value after N steps, from the period that is seen over the second half of a long run. */
export function valueSeen(values, N) {
  const from = Math.floor(values.length / 2);
  const gain = (i, lap) => values[from + i + lap] - values[from + i];
  let lap = 1;
  while (values.slice(from + lap).some((_, i) => gain(i, lap) !== gain(0, lap))) lap++;
  return values[from + ((N - from) % lap)] + Math.floor((N - from) / lap) * gain(0, lap);
}
