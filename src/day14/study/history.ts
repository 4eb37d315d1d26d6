import { Budget } from "../../budget";
import { Grid } from "../../input/parse";
import { Platform } from "../engine/platform";
import { load } from "../load";

/** The load after 0, 1, … `spins` spins. */
export function loadHistory(grid: Grid, spins: number): number[] {
  return [load(grid), ...eachSpin(grid, spins, (platform) => platform.load)];
}

/** How many changes spins 1, 2, … `spins` handle. The first handles every rock, four times. */
export function changeHistory(grid: Grid, spins: number): number[] {
  return eachSpin(grid, spins, ({ spins, taken, segments }) =>
    spins === 1 ? 4 * segments.rounds : taken,
  );
}

function eachSpin(
  grid: Grid,
  spins: number,
  read: (platform: Platform) => number,
): number[] {
  return new Budget("Spinning").during((budget) => {
    const platform = new Platform(grid, budget);
    return Array.from({ length: spins }, (_, i) => read(platform.spinUntil(i + 1)));
  });
}
