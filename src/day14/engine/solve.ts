import { Budget, sparingPart1 } from "../../common/budget";
import { Grid, parseGrid } from "../../input/parse";
import { parseSteps } from "../../input/limits";
import { Platform } from "./platform";
import { Loop, proveLoop } from "./proof";
import { candidates } from "./search";
import { gridOf } from "./segments";
import { LazyCycle, lazyCycle, tailFinder } from "./tail";
import { load } from "../load";

export const PART_2_SPINS = 1_000_000_000n;

export interface Solution {
  /** The load after one tilt to the north. */
  part1: bigint;
  /** The load after 10^9 spins. */
  part2: bigint;
  /** The smallest tail and period. Reading the tail for the first time spins the platform again. */
  cycle: LazyCycle;
}

/** Solves both parts. Error messages call the text by `name`. */
export function solve(text: string, name: string = "input"): Solution {
  const grid = parseGrid(text, name);
  return budgetFor(grid, name).during((budget) => {
    const platform = new Platform(grid, budget);
    const part1 = BigInt(platform.northLoad);
    const loop = sparingPart1(
      () => prove(platform),
      () => part1,
    );
    const part2 = BigInt(loop.loadAfter(PART_2_SPINS));
    return { part1, part2, cycle: cycleOf(grid, loop, name) };
  });
}

/** Part 1 alone, which needs no proof. */
export function part1(text: string, name: string = "input"): bigint {
  return BigInt(new Platform(parseGrid(text, name)).northLoad);
}

/** The load after any number of spins. With 0 spins, it is the load of the platform as given. */
export function loadAfter(
  text: string,
  spins: bigint | number,
  name: string = "input",
): bigint {
  const [last, grid] = [parseSteps(spins), parseGrid(text, name)];
  if (last === 0n) return BigInt(load(grid));
  const reached = reach(grid, last, name);
  return BigInt(reached instanceof Platform ? reached.load : reached.loadAfter(last));
}

/** The platform after any number of spins, north first. */
export function gridAfter(
  text: string,
  spins: bigint | number,
  name: string = "input",
): Grid {
  const [last, grid] = [parseSteps(spins), parseGrid(text, name)];
  if (last === 0n) return grid;
  const reached = reach(grid, last, name);
  if (reached instanceof Platform) return gridOf(grid, reached.eastTops);
  return budgetFor(grid, name).during((budget) => reached.gridAfter(last, budget));
}

/** The loads after 0, 1, 2, … spins, for ever. */
export function* loadsBySpin(grid: Grid): Generator<number, never> {
  yield load(grid);
  for (const platform = new Platform(grid); ; platform.spin()) yield platform.load;
}

/** Work is counted in changes. A large platform gets fewer, because each takes longer there. */
export function budgetFor(grid: Grid, name: string, failure?: string): Budget {
  return new Budget(name, 1.5e9 / (1 + (grid.length * grid[0].length) / 1e6), failure);
}

/** Finds a proof that the platform repeats. Throws if the budget runs out first. */
export function prove(platform: Platform): Loop {
  const loop = firstProof(platform, Infinity);
  if (!loop) throw platform.budget.exhausted("work");
  return loop;
}

export function cycleOf(grid: Grid, loop: Loop, name: string): LazyCycle {
  const newBudget = budgetFor.bind(undefined, grid, name, "the tail was not found");
  return lazyCycle(loop.period, tailFinder(grid, loop, newBudget));
}

function firstProof(platform: Platform, last: number): Loop | undefined {
  for (const candidate of candidates(platform, last)) {
    const loop = proveLoop(platform, candidate);
    if (loop) return loop;
  }
  return undefined;
}

/** A proof that covers spin `last`, or a platform that has made exactly that many spins. */
function reach(grid: Grid, last: bigint, name: string): Loop | Platform {
  return budgetFor(grid, name).during((budget) => {
    const platform = new Platform(grid, budget);
    const loop = firstProof(platform, Number(last));
    if (loop && loop.start <= last) return loop;
    const notPast = platform.spins <= last ? platform : new Platform(grid, budget);
    return notPast.spinUntil(Number(last));
  });
}
