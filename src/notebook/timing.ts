import { findCycle } from "../cycle";
import { PART_2_SPINS, solve } from "../day14/solve";
import { gridKey, spin } from "../day14/spin";
import { Timing } from "../figures/day14/speed";
import { parseGrid, Grid } from "../input/parse";
import { randomGrid } from "../input/samples";
import { displayTiming } from "./host";
import { trySpins } from "./time-limits";

/** The shortest time of one call, in milliseconds, over as many calls as fit in `budget`. */
export function bestTime(action: () => unknown, budget: number = 200): number {
  let best = Infinity;
  const end = performance.now() + budget;
  do {
    const start = performance.now();
    let [calls, elapsed] = [0, 0];
    // A browser's clock is coarse, and may not move during one call.
    for (; elapsed === 0; elapsed = performance.now() - start, calls++) action();
    best = Math.min(best, elapsed / calls);
  } while (performance.now() < end);
  return best;
}

/** Times one spin, and prints what all of part 2's spins would take. */
export function estimateSpins(name: string, grid: Grid): void {
  const ms = bestTime(() => spin(grid), 40);
  const days = (ms * Number(PART_2_SPINS)) / 86_400_000;
  const round = (value: number): string =>
    value.toLocaleString("en", { maximumSignificantDigits: 2 });
  const text = `${name}: ${round(ms)} ms a spin, so 10^9 spins would take ${round(days)} days`;
  displayTiming(text);
}

/** Times both methods on random square platforms. The write-up's stops once it has had to give up. */
export function timeBySize(sides: readonly number[], seed: number): Timing[] {
  let finished = true;
  return sides.map((side) => {
    const text = randomGrid(side, side, seed);
    const engine = bestTime(() => solve(text), 100);
    if (!finished) return { side, engine };
    const writeUp = bestTime(() => {
      finished = trySpins((step) => findCycle(parseGrid(text), step, gridKey)) !== undefined;
    }, 400);
    return { side, engine, writeUp: finished ? writeUp : undefined };
  });
}
