// Our version of each step of day 14 that a reader writes in notebook 06.
import { findCycle, locate } from "../../cycle";
import { Grid } from "../../input/parse";
import { load } from "../load";
import { gridKey, spin } from "../spin";
import { Direction, flip, mirror, rollEast, tilt, transpose } from "../tilt";
import { Spin } from "../whole-method";

export type { Direction, Grid };
export type RollRow = (row: string) => string;
export type Tilt = (grid: Grid, direction: Direction) => Grid;
export type Load = (grid: Grid) => number;
export type { Spin };
export type FindLoop = (grid: Grid) => { tail: number; period: number };

export const rollRow: RollRow = (row) => rollEast([row])[0];

export function tiltWith(grid: Grid, direction: Direction, roll: RollRow): Grid {
  const east = (rows: Grid): Grid => rows.map((row) => roll(row));
  if (direction === "north") return flip(tiltWith(flip(grid), "south", roll));
  if (direction === "south") return transpose(east(transpose(grid)));
  return direction === "west" ? mirror(east(mirror(grid))) : east(grid);
}

export function spinIn(order: readonly Direction[], tiltOne: Tilt = tilt): Spin {
  return (grid) => order.reduce((rows, direction) => tiltOne(rows, direction), grid);
}

export function loopOf(
  grid: Grid,
  step: Spin = spin,
  key = gridKey,
): ReturnType<FindLoop> {
  const { tail, period } = findCycle(grid, step, key);
  return { tail, period };
}

export function loadAfter(
  grid: Grid,
  spins: number,
  findLoop: FindLoop,
  step: Spin,
  weigh: Load,
): number {
  for (let left = locate(findLoop(grid), spins).sameAs; left > 0; left--)
    grid = step(grid);
  return weigh(grid);
}

/** These are the steps that `ours` offers, each ready to call. */
export const OURS = {
  rollRow,
  tilt,
  load,
  spin,
  findLoop: ((grid) => loopOf(grid)) as FindLoop,
  loadAfter: (grid: Grid, spins: number): number =>
    loadAfter(grid, spins, loopOf, spin, load),
};
