// A Worker cannot stop a function that it has called. So it tells the page of each call, and if one
// does not return, sandbox.ts ends the Worker and runs the cells again. This time that call is skipped,
// and the check goes on just as it would in Jupyter.
import objectInspect from "object-inspect";
import { RockloopError } from "../../error";
import type { Ending, Work } from "../../notebook/limited-call";
import { Request, tell } from "./messages";

let request: Request = { given: {} };
let calls = 0;

export function setUpLimits(given: Request): void {
  request = given;
}

export function runLimited(seconds: number, work: Work): Ending {
  const call = calls++;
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
}

/** What a cell has thrown, and where. */
export function describe(error: unknown): string {
  if (!(error instanceof Error)) return `The code threw ${objectInspect(error)}.`;
  const [said, place] = [
    error instanceof RockloopError ? error.message : String(error),
    placeOf(error),
  ];
  return place ? `At ${place}: ${said}` : said;
}

/** The innermost of the reader's own lines. In every browser, a frame ends with its line and column. */
function placeOf(error: unknown): string | undefined {
  const frames = error instanceof Error ? (error.stack ?? "").matchAll(/:(\d+):\d+\)?$/gm) : [];
  return [...frames].map(([, line]) => request.places?.[Number(line)]).find(Boolean);
}
