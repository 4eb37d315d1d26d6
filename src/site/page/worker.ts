// Runs some of a notebook's cells once, and tells the page of all that they show.
import objectInspect from "object-inspect";
import { progressListeners } from "../../common/budget";
import { RockloopError } from "../../common/error";
import type * as Jupyter from "../../notebook/host";
import type { News, Parameters, Request } from "./messages";
import type { Output } from "./outputs";

/** A cell that shows more than this is probably in a loop. */
const [MOST_OUTPUTS, MOST_CHARACTERS] = [500, 20_000];
const CUT_SHORT: Output = { kind: "text", text: "The rest of what this cell printed is left out." };

/** A notebook's code. script.ts and compiler.ts write its calls of these three functions. */
type Code = (
  parameters: Parameters,
  begin: (index: number) => void,
  end: (lastValue: unknown) => void,
  moduleAt: (path: string, names: string[]) => object,
) => Promise<void>;

const tell: (news: News) => void = postMessage;
let request: Request = { given: {} };
/** The running cell, and how much it has done so far. */
let cell = { index: 0, outputs: 0, calls: 0 };

export function runCells(code: Code, defaults: Parameters, modules: Record<string, object>): void {
  for (const name of ["log", "info", "warn", "error", "debug", "dir", "table"] as const)
    console[name] = log;
  progressListeners.add((line) => tell({ kind: "progress", line }));
  const moduleAt = (path: string, names: string[]): object => {
    const isThere = Object.hasOwn(modules, path);
    const missing = isThere ? names.find((name) => !(name in modules[path])) : undefined;
    if (isThere && !missing) return modules[path];
    const what = missing ? `${missing} from "${path}"` : `"${path}"`;
    throw new RockloopError("setup", `This page cannot import ${what}. Take that import out.`);
  };
  addEventListener("message", ({ data }: MessageEvent<Request>) => {
    request = data;
    code({ ...defaults, ...request.given }, begin, end, moduleAt).then(
      () => tell({ kind: "done" }),
      (error) => tell({ kind: "refusal", line: describe(error) }),
    );
  });
}

function begin(index: number): void {
  cell = { index, outputs: 0, calls: 0 };
  tell({ kind: "begin", index });
}

function end(lastValue: unknown): void {
  if (lastValue !== undefined) log(lastValue);
  tell({ kind: "end" });
}

/** The page gets each output at once, so that it still has it if the cell must be stopped. */
export function display(output: Output): void {
  if (++cell.outputs <= MOST_OUTPUTS + 1)
    tell({ kind: "output", output: cell.outputs > MOST_OUTPUTS ? CUT_SHORT : output });
}

function log(...values: unknown[]): void {
  if (cell.outputs > MOST_OUTPUTS) return;
  const line = values.map((it) => (typeof it === "string" ? it : objectInspect(it))).join(" ");
  const text = line.length > MOST_CHARACTERS ? `${line.slice(0, MOST_CHARACTERS)}…` : line;
  display({ kind: "text", text });
}

/**
 * A Worker cannot stop a function that it has called. So it tells the page of each call, and if one
 * does not return, sandbox.ts ends the Worker and runs the cell again. This time that call is skipped,
 * and the cell goes on just as it would in Jupyter.
 */
export const runLimited: typeof Jupyter.runLimited = (seconds, work) => {
  const call = `call ${cell.calls++} of cell ${cell.index}`;
  const stop = request.stopped?.[call];
  if (stop) return stop;
  const printed: string[] = [];
  tell({ kind: "call", call, seconds });
  try {
    const print = (line: string): void => {
      printed.push(line);
      tell({ kind: "printed", line });
    };
    return { value: work(print), printed };
  } catch (error) {
    return { error, place: placeOf(error), printed };
  } finally {
    tell({ kind: "return" });
  }
};

/** What a cell has thrown, and where. */
function describe(error: unknown): string {
  if (!(error instanceof Error)) return `The code threw ${objectInspect(error)}.`;
  const said = error instanceof RockloopError ? error.message : String(error);
  const place = placeOf(error);
  return place ? `At ${place}: ${said}` : said;
}

/** The innermost of the reader's own lines. In every browser, a frame ends with its line and column. */
function placeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  // Chromium's stack begins with the message, which could look like a frame.
  const frames = (error.stack ?? "").replace(String(error), "").matchAll(/:(\d+):\d+\)?$/gm);
  return [...frames].map(([, line]) => request.places?.[Number(line)]).find(Boolean);
}
