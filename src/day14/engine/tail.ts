// Finds the tail without storing any states. We make a twin of the platform that is already in the
// loop, a whole number of periods ahead. Then we spin both. They first become equal at the spin
// where the real platform enters the loop, and that spin is the tail.
import { Budget } from "../../common/budget";
import { PRINT } from "../../common/error";
import { Grid } from "../../input/parse";
import { Platform } from "./platform";
import { Loop } from "./proof";

/** The platform after a whole number of periods, and after enough spins to be in the loop. */
function twinOf(loop: Loop, budget: Budget): Grid {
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

/** Finds the tail on the first call. It drops the proof before it spins, to free its memory. */
export function tailFinder(
  grid: Grid,
  loop: Loop | undefined,
  newBudget: () => Budget,
): () => number {
  let twin: Grid;
  let tail: number | undefined;
  return () =>
    (tail ??= newBudget().during((budget) => {
      if (loop) twin = twinOf(loop, budget);
      loop = undefined;
      return findTail(grid, twin, budget);
    }));
}

const FIND_TAIL = Symbol("findTail");

export interface LazyCycle {
  readonly tail: number;
  period: bigint;
}

function getTail(this: { [FIND_TAIL]: () => number }): number {
  return this[FIND_TAIL]();
}

/** So that a cell shows the tail, and not "[Getter]". */
function plainCopy(this: LazyCycle): LazyCycle {
  return { ...this };
}

/**
 * A cycle whose tail is found when it is first read. All cycles share one getter. If each had its
 * own, V8 would keep that getter, and the whole platform, until the next full garbage collection.
 */
export function lazyCycle(period: bigint, findTail: () => number): LazyCycle {
  return Object.defineProperties({} as LazyCycle, {
    tail: { get: getTail, enumerable: true },
    period: { value: period, enumerable: true },
    [FIND_TAIL]: { value: findTail },
    [PRINT]: { value: plainCopy },
  });
}
