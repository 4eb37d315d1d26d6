// What we publish must come from the samples alone, never from someone's own input.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RockloopError } from "../common/error";
import { samples } from "../input/samples";
import { HOME } from "../common/node/home";
import { SAMPLES } from "../common/node/originals";
import { isTagged, joined, Notebook, runAfresh } from "./run-notebook";

/** Longer than the puzzles' examples, and shorter than a line of a real input. */
const PASTED = /[O#.]{64}|[<>]{64}/;

/** A parameter other than an input may be a number, false, or nothing. */
const HARMLESS =
  /^const (ANSWER(: [^=]+)? ?= ?(String\.raw)?["`]?[\d_,]*n?["`]?|[A-Z]+(: [^=]+)? ?= ?(String\.raw)?(""|`\s*`|\[\]|false))$/;

/** Throws unless the notebook's cells name only samples as their inputs, and hold no other. */
export function assertOnSamples(notebook: Notebook): void {
  const statements = notebook.cells
    .filter((cell) => isTagged(cell, "parameters") || /^const INPUT/m.test(joined(cell.source)))
    .flatMap(({ source }) =>
      joined(source)
        .replace(/\/\/.*|\/\*[^]*?\*\//g, "")
        .split(";"),
    )
    .map((statement) => statement.trim())
    .filter(Boolean);
  const namesSample = (statement: string): boolean =>
    SAMPLES.includes(/^const INPUT\w* = String\.raw`(.*)`$/.exec(statement)?.[1] ?? "");
  if (!statements.every((statement) => namesSample(statement) || HARMLESS.test(statement)))
    throw new RockloopError("setup", "its parameters cell holds more than a sample's path");
  const pasted = notebook.cells.findIndex(({ source }) => PASTED.test(joined(source)));
  if (pasted >= 0) throw new RockloopError("setup", `cell ${pasted + 1} holds a pasted input`);
}

/** Throws unless inputs/samples/ holds what the generator makes. */
export function assertSamplesIntact(): void {
  for (const [name, text] of Object.entries(samples()))
    if (readFileSync(join(HOME, "inputs", "samples", name), "utf8") !== text)
      throw new RockloopError("setup", `inputs/samples/${name} is not the sample; restore it`);
}

/** Runs an original in a workspace that has no input but newly generated samples. */
export async function runOnSamples(notebook: Notebook): Promise<Notebook> {
  assertOnSamples(notebook);
  const workspace = mkdtempSync(join(tmpdir(), "rockloop-"));
  const folder = join(workspace, "inputs", "samples");
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(samples())) writeFileSync(join(folder, name), text);
  return runAfresh(notebook, workspace).finally(() => rmSync(workspace, { recursive: true }));
}
