import { Grid } from "../input/parse";
import { load } from "./load";
import { gridKey } from "./spin";

/** The way to the first repeat. `states[i]` is the platform after i spins. */
export interface Trail {
  tail: number;
  period: number;
  states: Grid[];
}

/** Spins the platform until a state comes up for the second time. */
export function findLoop(grid: Grid, spin: (grid: Grid) => Grid): Trail {
  const states: Grid[] = [];
  const firstSeen = new Map<string, number>();
  while (true) {
    const key = gridKey(grid);
    const tail = firstSeen.get(key);
    if (tail !== undefined) return { tail, period: states.length - tail, states };
    firstSeen.set(key, states.length);
    states.push(grid);
    grid = spin(grid);
  }
}

/** The platform after N spins. It is always one of those that we have stored. */
export function stateAfter({ tail: n, period: c, states }: Trail, N: number): Grid {
  if (N < n) return states[N];
  const r = (N - n) % c;
  return states[n + r];
}

export type Spin = (grid: Grid) => Grid;

/** The write-up's method from start to finish: the load after N spins. */
export function loadAfterSpins(grid: Grid, N: number, spin: Spin): number {
  return load(stateAfter(findLoop(grid, spin), N));
}
