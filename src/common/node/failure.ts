import { getSystemErrorMap } from "node:util";
import { RockloopError } from "../error";

/** The system's words for an error of its own, such as "permission denied". */
export function systemReason(error: unknown): string | undefined {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException | undefined)?.errno ?? 0)?.[1];
}

/** How a command ends after a failure. Any error but ours or the system's is a bug, and keeps its stack. */
export function reportFailure(error: unknown): void {
  const reason = systemReason(error);
  const { path = "a file" } = Object(error) as NodeJS.ErrnoException;
  console.error(reason ? new RockloopError("setup", `${path}: cannot be used (${reason})`) : error);
  process.exitCode = 1;
}
