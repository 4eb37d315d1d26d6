import { Grid } from "../input/parse";
import { load } from "./load";
import { gridKey } from "./spin";

export type Spin = (grid: Grid) => Grid;

/** The write-up's method from start to finish: the load after N spins. */
export function loadAfterSpins(grid: Grid, N: number, spin: Spin): number {
  const firstSeen = new Map<string, number>();
  const loads: number[] = [];
  for (let spins = 0; spins < N; spins++) {
    const n = firstSeen.get(gridKey(grid));
    if (n !== undefined) {
      const c = spins - n;
      return loads[n + ((N - n) % c)];
    }
    firstSeen.set(gridKey(grid), spins);
    loads.push(load(grid));
    grid = spin(grid);
  }
  return load(grid); // No state came back within N spins.
}
