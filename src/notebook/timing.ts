// The write-ups' methods are written to be read, and some inputs would keep them busy for years.
// This file times those methods, and stops them if they take too long.
import { PART_2_SPINS, solve } from "../day14/engine/solve";
import { spin } from "../day14/spin";
import { findLoop, Spin } from "../day14/whole-method";
import { Chamber } from "../day17/chamber";
import { Timing } from "../figures/day14/speed";
import { parseGrid, Grid } from "../input/parse";
import { randomGrid } from "../input/samples";
import { withinLimits } from "./answers";
import { displayTiming } from "./host";

/** About one second of work. */
const MOST_CELLS_TIMED = 2_000_000;

// Readers' saved copies of notebooks 01 and 02 call the next three functions.
export function trySpins<Result>(work: (spin: Spin) => Result): Result | undefined {
  return withinLimits(() => work(spin))?.value;
}

export function tryChamber<Result>(
  jets: string,
  work: (it: Chamber) => Result,
): Result | undefined {
  return withinLimits(() => work(new Chamber(jets)))?.value;
}

export function tooSlow(notebook: "03" | "04"): void {
  console.log(
    `The write-up's method would take too long on this input. The last cell does not use that method. Notebook ${notebook} shows what it does instead.`,
  );
}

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
  const ms = bestTime(() => spin(grid), 25);
  const days = (ms * Number(PART_2_SPINS)) / 86_400_000;
  const round = (value: number): string =>
    value.toLocaleString("en", { maximumSignificantDigits: 2 });
  const text = `${name}: ${round(ms)} ms a spin, so 10^9 spins would take ${round(days)} days`;
  displayTiming(text);
}

/** Times both methods on random square platforms. The write-up's is left out where it would be slow. */
export function timeBySize(sides: readonly number[], seed: number): Timing[] {
  let isQuick = true;
  return sides.map((side) => {
    const text = randomGrid(side, side, seed);
    const engine = bestTime(() => solve(text), 50);
    if (isQuick) {
      const { tail, period } = solve(text).cycle;
      isQuick = (tail + Number(period)) * side * side <= MOST_CELLS_TIMED;
    }
    const byStates = (): unknown => findLoop(parseGrid(text), spin);
    return { side, engine, writeUp: isQuick ? bestTime(byStates, 100) : undefined };
  });
}
