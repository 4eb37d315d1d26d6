// Turns a cell's failure into the error that the reader sees.
import { inspect, types } from "node:util";
import type { RockloopError } from "../../common/error";
import { typedLinesOf } from "../../notebook/typed-lines";

/** The content of Jupyter's `error` output. Front ends show the traceback. */
export interface ErrorOutput {
  ename: string;
  evalue: string;
  traceback: string[];
}

export class CompileError extends Error {
  override name = "CompileError";
}

export const STOPPED = Object.assign(new Error("Stopped."), { name: "Interrupted" });

const MOST_LINES = 10;

export function isOurs(error: unknown): error is RockloopError {
  return types.isNativeError(error) && error.name === "RockloopError";
}

export function report(error: unknown): ErrorOutput {
  if (!types.isNativeError(error)) return plainly("Error", `Uncaught ${inspect(error)}`);
  const { name, message } = error;
  if (isOurs(error) || error instanceof CompileError || error === STOPPED)
    return plainly(name, message);
  const lines = typedLinesOf(error)
    .slice(0, MOST_LINES)
    .map((line) => `  at ${line}`);
  return { ename: name, evalue: message, traceback: [`${name}: ${message}`, ...lines] };
}

export function plainly(ename: string, evalue: string): ErrorOutput {
  return { ename, evalue, traceback: evalue.split("\n") };
}
