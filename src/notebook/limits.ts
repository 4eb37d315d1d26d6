// How the kernel stops a reader's function that runs too long, or takes too much memory.
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { createContext, runInNewContext, Script } from "node:vm";
import { Worker } from "node:worker_threads";
import { EXCEEDED, IDLE } from "./memory-watch";
import { typedLinesOf } from "./typed-lines";

/** Work for the host to run within limits. The host keeps what is printed, even if it stops the work. */
export type Work = (print: (line: string) => void) => unknown;

export type Ending = { printed: string[] } & (
  { value: unknown } | { error: unknown; place?: string } | { outOf: "time" | "memory" }
);

const context = createContext({ run: undefined });
const RUN = new Script("run()");
let watched: Int32Array | undefined;
let calls = 0;

export function runLimited(seconds: number, work: Work): Ending {
  const printed: string[] = [];
  context.run = () => work((line) => printed.push(line));
  watched ??= startMemoryWatch();
  Atomics.store(watched, 0, ++calls);
  Atomics.notify(watched, 0);
  try {
    // A signal ends this script, and not the whole cell.
    const options = { timeout: Math.ceil(1000 * seconds), breakOnSigint: true };
    return { value: RUN.runInContext(context, options), printed };
  } catch (error) {
    const { code } = Object(error) as NodeJS.ErrnoException;
    const isLate = code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    if (!isLate && code !== "ERR_SCRIPT_EXECUTION_INTERRUPTED")
      return { error, place: typedLinesOf(error)[0], printed };
    const isFull = Atomics.exchange(watched, 0, IDLE) === EXCEEDED;
    // Otherwise the next call could use this one's garbage as well as its own allowance.
    setFlagsFromString("--expose-gc");
    (runInNewContext("gc") as () => void)();
    if (!isLate && !isFull) throw error; // The reader has pressed Stop.
    return { outOf: isFull ? "memory" : "time", printed };
  } finally {
    Atomics.store(watched, 0, IDLE);
    context.run = undefined;
  }
}

function startMemoryWatch(): Int32Array {
  const shared = new Int32Array(new SharedArrayBuffer(4));
  // On Windows, the watch's signal would end the kernel.
  if (process.platform !== "win32")
    new Worker(join(__dirname, "memory-watch.js"), { workerData: shared }).unref();
  return shared;
}
