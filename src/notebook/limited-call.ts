// Calls a reader's function so that it can neither hold up the kernel nor flood the notebook.
import { dequal } from "dequal";
import { format, types } from "node:util";
import { getHeapStatistics } from "node:v8";
import { createContext, Script } from "node:vm";
import { printable } from "../error";
import { Call, Fn } from "../practice/lesson";

const MOST_LINES_KEPT = 12;
const MOST_HEAP_BYTES = 1e9;
const LOGGERS = ["log", "info", "warn", "error", "debug", "dir", "table"] as const;

/** What a stub throws. */
export class NotWritten extends Error {}

const context = createContext({ run: undefined });
const RUN = new Script("run()");

export function limitedCall(fn: Fn, args: readonly unknown[], seconds: number): Call {
  const given = structuredClone(args) as never[];
  const lines: string[] = [];
  const loggers = Object.fromEntries(LOGGERS.map((name) => [name, Reflect.get(console, name)]));
  const keep = (...values: unknown[]): void =>
    void (lines.length < MOST_LINES_KEPT && lines.push(format(...values)));
  for (const name of LOGGERS) console[name] = keep;
  const before = process.cpuUsage();
  try {
    // Stop ends this script, and not the cell's, so that the console is always put back.
    const options = { timeout: Math.ceil(1000 * seconds), breakOnSigint: true };
    const value: unknown = RUN.runInContext(
      Object.assign(context, { run: () => fn(...given) }),
      options,
    );
    if (value instanceof Promise) value.catch(() => {});
    const printed = lines.join("\n");
    return dequal(given, args)
      ? { value, printed }
      : { fault: "changes its argument, and not a copy of it", printed };
  } catch (error) {
    const code = types.isNativeError(error) && (error as NodeJS.ErrnoException).code;
    if (error instanceof NotWritten || code === "ERR_SCRIPT_EXECUTION_INTERRUPTED") throw error;
    const printed = lines.join("\n");
    if (code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") return { fault: faultOf(error), printed };
    // On a busy machine, the time may have passed with the function hardly running.
    if (process.cpuUsage(before).user < (1e6 * seconds) / 4)
      return limitedCall(fn, args, 2 * seconds);
    return { fault: `had not ended after ${seconds} s, and was stopped`, printed };
  } finally {
    Object.assign(console, loggers);
    context.run = undefined;
  }
}

class OutOfMemory extends Error {}

function faultOf(error: unknown): string {
  if (error instanceof OutOfMemory) return "had filled 1 GB of memory, and was stopped";
  const said = types.isNativeError(error) ? `${error.name}: ${error.message}` : format("%o", error);
  return `throws ${printable(said.replace(/\s+/g, " ").slice(0, 200))}`;
}

let calls = 0;

/** A loop that stores all that it meets calls an earlier step as it goes, and is stopped there. */
export function withMemoryLimit<Args extends unknown[], Value>(
  step: (...args: Args) => Value,
): (...args: Args) => Value {
  return (...args) => {
    if (++calls % 64 === 0 && getHeapStatistics().used_heap_size > MOST_HEAP_BYTES)
      throw new OutOfMemory();
    return step(...args);
  };
}
