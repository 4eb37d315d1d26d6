// Runs a notebook's cells once, and reports on each as it ends.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { progressListeners } from "../../budget";
import { RockloopError } from "../../error";
import { refuseOversize } from "../../input/limits";
import type { Input } from "../../notebook/input";
import { inspect } from "./host";
import { Output, print, shown } from "./outputs";

/** Values for the names that the parameters cell declares. */
export type Parameters = Record<string, string | Input>;

/** The parameters that the reader has given. */
export type Job = Record<string, string | Input | File>;

export type Report =
  | { kind: "cell"; outputs: Output[] }
  | { kind: "progress" | "refusal"; line: string }
  | { kind: "done" };

/** A notebook's code. It ends each cell by calling `end`, with the last expression's value. */
export type Cells = (parameters: Parameters, end: (value?: unknown) => void) => Promise<void>;

export function serve(cells: Cells, defaults: Parameters): void {
  console.log = log;
  progressListeners.add((line) => report({ kind: "progress", line }));
  addEventListener("message", ({ data: job }: MessageEvent<Job>) => {
    readFiles(job)
      .then((given) => cells({ ...defaults, ...given }, endCell))
      .then(() => report({ kind: "done" }), refuse);
  });
}

function report(news: Report): void {
  postMessage(news);
}

function log(...values: unknown[]): void {
  print(values.map((value) => (typeof value === "string" ? value : inspect(value))).join(" "));
}

function endCell(value?: unknown): void {
  if (value !== undefined) log(value);
  report({ kind: "cell", outputs: shown.splice(0) });
}

function refuse(error: unknown): void {
  report({ kind: "refusal", line: error instanceof RockloopError ? error.message : String(error) });
}

async function readFiles(job: Job): Promise<Parameters> {
  const parameters: Parameters = {};
  for (const [name, value] of Object.entries(job))
    parameters[name] = value instanceof File ? await read(value) : value;
  return parameters;
}

async function read(file: File): Promise<Input> {
  refuseOversize(file.size, file.name);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new RockloopError(
      "input",
      `${file.name}: cannot be read; if it is a file that has changed, choose it again`,
    );
  });
  return { name: file.name, text: legacyHookDecode(new Uint8Array(bytes)) };
}
