// A loop that fills the memory never pauses, so only another thread can notice. This is that thread.
// It shares one number with limits.ts: that of the call which is running, or else one of these states.
import { workerData } from "node:worker_threads";

export const [IDLE, EXCEEDED] = [0, -1];

/** How much one call may add. Node ends the whole process when a list reaches about 900 MB. */
const MOST_BYTES = 700e6;
const LOOK_EVERY_MS = 10;

function watch(shared: Int32Array): never {
  for (;;) {
    const call = Atomics.load(shared, 0);
    // Earlier garbage may be freed during the call, so growth is measured from the lowest point.
    for (let lowest = Infinity; call > 0 && Atomics.load(shared, 0) === call;) {
      const bytes = process.memoryUsage.rss();
      lowest = Math.min(lowest, bytes);
      if (
        bytes > lowest + MOST_BYTES &&
        Atomics.compareExchange(shared, 0, call, EXCEEDED) === call
      )
        process.kill(process.pid, "SIGINT");
      Atomics.wait(shared, 0, call, LOOK_EVERY_MS);
    }
    Atomics.wait(shared, 0, call);
  }
}

if (require.main === module) watch(workerData as Int32Array);
