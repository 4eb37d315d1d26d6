import { Budget } from "../budget";
import { commonPeriod } from "../cycle";
import { parseSteps } from "../input/limits";
import { Grid, parseGrid } from "../input/parse";
import { Platform } from "./engine/platform";
import { loadInLoop, Loop } from "./engine/proof";
import { findLoop } from "./engine/search";
import { findTail } from "./engine/tail";
import { LazyCycle, lazyCycle } from "./lazy-cycle";
import { load } from "./load";

export const PART_2_SPINS = 1_000_000_000n;

/** The budget, in changes passed between tilts. Each costs more once the tables outgrow the cache. */
export function mostChanges(grid: Grid): number {
  return 1.5e9 / (1 + (grid.length * grid[0].length) / 1e6);
}

export interface Solution {
  /** The load after one tilt to the north. */
  part1: bigint;
  /** The load after 10^9 spins. */
  part2: bigint;
  /** The smallest tail and period. The tail takes a second run, made when it is first read. */
  cycle: LazyCycle;
}

/** Solves both parts. `name` is what messages call the text. */
export function solve(text: string, name: string = "input"): Solution {
  const grid = parseGrid(text, name);
  return new Budget(name, mostChanges(grid)).during((budget) => {
    const platform = new Platform(grid, budget);
    // The budget runs out long before spin 10^9, so the loop starts before it.
    const loop = findLoop(platform, Infinity) as Loop;
    const period = commonPeriod(loop.loads.map(({ length }) => length));
    let tail: number | undefined;
    const cycle = lazyCycle(
      period,
      () => (tail ??= new Budget(name).during((free) => findTail(platform, loop, free))),
    );
    return {
      part1: BigInt(platform.northLoad),
      part2: BigInt(loadInLoop(loop, PART_2_SPINS)),
      cycle,
    };
  });
}

/** Part 1 alone, which needs no proof. */
export function part1(text: string, name: string = "input"): bigint {
  return BigInt(new Platform(parseGrid(text, name)).northLoad);
}

/** The load after any number of spins. After 0, it is that of the platform as given. */
export function loadAfter(
  text: string,
  spins: bigint | number,
  name: string = "input",
): bigint {
  const last = parseSteps(spins);
  const grid = parseGrid(text, name);
  if (last === 0n) return BigInt(load(grid));
  return new Budget(name, mostChanges(grid)).during((budget) => {
    const platform = new Platform(grid, budget);
    const loop = findLoop(platform, Number(last));
    return BigInt(loop ? loadInLoop(loop, last) : platform.load);
  });
}
