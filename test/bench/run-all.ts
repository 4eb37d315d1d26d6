import { median } from "d3-array";
import { kernelCommand } from "../../src/jupyter/kernelspec";
import { HOME } from "../../src/common/node/home";
import { Kernel } from "../../src/tools/client";
import { codeCells, joined, readNotebook } from "../../src/tools/run-notebook";

const RUNS = 5;

async function runAllOnce(file) {
  const cells = codeCells(readNotebook(file)).map(({ source }) => joined(source));
  const launched = performance.now();
  const kernel = await Kernel.start((connection) => kernelCommand(connection, HOME));
  try {
    const ready = performance.now();
    const executions = await kernel.executeAll(cells);
    const seconds = (performance.now() - ready) / 1000;
    if (!executions.every(({ ok }) => ok)) throw new Error(`a cell of ${file} failed`);
    const { messages } = await kernel.execute("process.resourceUsage().maxRSS");
    return [
      (ready - launched) / 1000,
      seconds,
      Number(messages[0].content.data["text/plain"]) / 1024,
    ];
  } finally {
    kernel.stop();
  }
}

/** The medians of the kernel's start and of Run All, in seconds, and of its peak, in MB. */
export async function measureRunAll(file) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await runAllOnce(file));
  return runs[0].map((_, i) => median(runs, (run) => run[i]));
}
