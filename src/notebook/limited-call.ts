// Calls a reader's function so that it can neither hold up the notebook nor flood it with text.
import { dequal } from "dequal";
import { printable } from "../error";
import { Call, Fn } from "../practice/lesson";
import { NotWritten } from "../practice/together";
import { copyOf } from "../practice/values";
import { inspect, runLimited } from "./host";

const [MOST_LINES, MOST_CHARACTERS] = [12, 400];
export const LOGGERS = ["log", "info", "warn", "error", "debug", "dir", "table"] as const;

/** Work for the host to run within limits. The host keeps what is printed, even if it stops the work. */
export type Work = (print: (line: string) => void) => unknown;

export type Ending = { printed: string[] } & (
  { value: unknown } | { error: unknown; place?: string } | { outOf: "time" | "memory" }
);

export function limitedCall(fn: Fn, args: readonly unknown[], seconds: number): Call {
  const given = copyOf(args) as never[];
  const loggers = Object.fromEntries(LOGGERS.map((name) => [name, Reflect.get(console, name)]));
  let ending: Ending;
  try {
    ending = runLimited(seconds, (print) => {
      let lines = 0;
      for (const name of LOGGERS)
        console[name] = (...values: unknown[]): void => {
          if (lines++ < MOST_LINES) print(lineOf(values).slice(0, MOST_CHARACTERS));
        };
      return fn(...given);
    });
  } finally {
    Object.assign(console, loggers);
  }
  const printed = ending.printed.join("\n");
  if ("outOf" in ending) {
    const cause =
      ending.outOf === "time"
        ? `was still running after ${seconds} seconds`
        : "was filling the memory";
    const fault = `${cause}, so we stopped it. Look for a loop that never ends, or takes too long.`;
    return { fault, wasStopped: true, printed };
  }
  if ("error" in ending) {
    const { error, place } = ending;
    if (error instanceof NotWritten) throw error;
    const said = error instanceof Error ? String(error) : inspect(error);
    return {
      fault: `throws an error${place ? ` at ${place}` : ""}. ${printable(said.replace(/\s+/g, " ").slice(0, 200))}`,
      printed,
    };
  }
  if (ending.value instanceof Promise) ending.value.catch(() => {});
  if (dequal(given, args)) return { value: ending.value, printed };
  return { fault: "changes what it was given. Make a copy first, and change that.", printed };
}

/** What `console.log` prints for some values. */
export function lineOf(values: readonly unknown[]): string {
  return values.map((value) => (typeof value === "string" ? value : inspect(value))).join(" ");
}
