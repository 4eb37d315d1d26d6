// A twin that has been in the loop from spin 0 spins beside the real platform, and the tail ends
// where the two meet.
import { Budget } from "../../budget";
import { Grid } from "../../input/parse";
import { Platform } from "./platform";
import { Loop } from "./proof";

/** Whole periods from spin 0, and far enough on to be in the loop. */
export function twinOf(loop: Loop, budget: Budget): Grid {
  return loop.gridAfter(loop.period * BigInt(loop.start), budget);
}

/** The smallest tail. */
export function findTail(grid: Grid, twinGrid: Grid, budget: Budget): number {
  if (grid.every((row, y) => row === twinGrid[y])) return 0;
  const [real, twin] = [new Platform(grid, budget), new Platform(twinGrid, budget)];
  const sameTops = (): boolean =>
    real.eastTops.every((top, i) => top === twin.eastTops[i]);
  while (real.hash !== twin.hash || !sameTops()) {
    real.spin();
    twin.spin();
  }
  return real.spins;
}
