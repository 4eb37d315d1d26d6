// Turns a cell's failure into the error that the reader sees.
import { inspect, types } from "node:util";
import type { RockloopError } from "../../error";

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

/** Stack frames that would not help: Node's, the kernel's, and those of a cell's compiled text. */
const INTERNAL_FRAME = /node:|evalmachine|[\\/](tslab[\\/]dist|jupyter[\\/]kernel)[\\/]/;

export function isOurs(error: unknown): error is RockloopError {
  return types.isNativeError(error) && error.name === "RockloopError";
}

export function report(error: unknown): ErrorOutput {
  if (!types.isNativeError(error)) return plainly("Error", `Uncaught ${inspect(error)}`);
  const { name, message, stack = "" } = error;
  if (isOurs(error) || error instanceof CompileError || error === STOPPED)
    return plainly(name, message);
  const frames = stack
    .split("\n")
    .filter((line) => /^ +at .*:\d+:\d+\)?$/.test(line) && !INTERNAL_FRAME.test(line));
  return { ename: name, evalue: message, traceback: [`${name}: ${message}`, ...frames] };
}

export function plainly(ename: string, evalue: string): ErrorOutput {
  return { ename, evalue, traceback: evalue.split("\n") };
}
