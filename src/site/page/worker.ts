// Runs a notebook's cells once, and reports on each as it ends.
import { progressListeners } from "../../budget";
import { RockloopError } from "../../error";
import { Input } from "../../puzzle";
import { inspect } from "./host";
import { Output, print, shown } from "./outputs";

/** Values for the names that the parameters cell declares. */
export type Parameters = Record<string, string | Input>;

export type News =
  | { kind: "cell"; index: number; outputs: Output[] }
  | { kind: "progress" | "refusal"; line: string }
  | { kind: "done" };

/** A notebook's code. It ends each cell by calling `end`, with the last expression's value. */
type Code = (
  parameters: Parameters,
  end: (index: number, value?: unknown) => void,
  moduleAt: (path: string) => object,
) => Promise<void>;

export function runCells(code: Code, defaults: Parameters, modules: Record<string, object>): void {
  console.log = log;
  progressListeners.add((line) => tell({ kind: "progress", line }));
  addEventListener("message", ({ data: given }: MessageEvent<Parameters>) => {
    const end = (index: number, value?: unknown): void => {
      if (value !== undefined) log(value);
      tell({ kind: "cell", index, outputs: shown.splice(0) });
    };
    code({ ...defaults, ...given }, end, (path) => modules[path]).then(
      () => tell({ kind: "done" }),
      refuse,
    );
  });
}

function tell(news: News): void {
  postMessage(news);
}

function log(...values: unknown[]): void {
  print(values.map((value) => (typeof value === "string" ? value : inspect(value))).join(" "));
}

function refuse(error: unknown): void {
  tell({ kind: "refusal", line: error instanceof RockloopError ? error.message : String(error) });
}
