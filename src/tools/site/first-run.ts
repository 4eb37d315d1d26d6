import { compileFunction } from "node:vm";
import { RockloopError } from "../../error";
import type { Output } from "../../live/page/outputs";
import type { Job, Report } from "../../live/page/worker";

/** Runs a Worker's script in this process, on its defaults. Gives the outputs of each cell. */
export function firstRun(program: string): Promise<Output[][]> {
  return new Promise((resolve, reject) => {
    const cells: Output[][] = [];
    const scope = {
      console: {},
      addEventListener: (_: string, listener: (event: { data: Job }) => void) =>
        listener({ data: {} }),
      postMessage: (report: Report) => {
        if (report.kind === "cell") cells.push(report.outputs);
        if (report.kind === "done") resolve(cells);
        if (report.kind === "refusal")
          reject(new RockloopError("setup", `a cell failed: ${report.line}`));
      },
    };
    Reflect.apply(compileFunction(program, Object.keys(scope)), undefined, Object.values(scope));
  });
}
