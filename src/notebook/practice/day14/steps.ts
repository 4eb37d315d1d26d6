// Our version of each step of day 14 that a reader writes in notebook 06.
import { findCycle, locate } from "../../../cycle";
import { Grid } from "../../../input/parse";
import { load } from "../../../day14/load";
import * as engine from "../../../day14/engine/solve";
import { gridKey } from "../../../day14/spin";
import { Direction, flip, mirror, rollEast, tilt, transpose } from "../../../day14/tilt";
import { Spin } from "../../../day14/whole-method";

export type { Direction, Grid, Spin };
export type RollRow = (row: string) => string;
export type Tilt = (grid: Grid, direction: Direction) => Grid;
export type Load = (grid: Grid) => number;
export type Loop = { tail: number; period: number };
export type FindLoop = (grid: Grid) => Loop;

export const rollRow: RollRow = (row) => rollEast([row])[0];

export function tiltWith(grid: Grid, direction: Direction, roll: RollRow): Grid {
  const east = (rows: Grid): Grid => rows.map((row) => roll(row));
  if (direction === "north") return flip(tiltWith(flip(grid), "south", roll));
  if (direction === "south") return transpose(east(transpose(grid)));
  return direction === "west" ? mirror(east(mirror(grid))) : east(grid);
}

/** The engine spins a real platform many times faster than the readable steps do. */
const quickSpin: Spin = (grid) => [
  ...engine.gridAfter(grid.join("\n"), 1, "the grid given to spin"),
];

export function loopOf(grid: Grid, step: Spin = quickSpin, key = gridKey): Loop {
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

/** The steps that `ours` offers. They need no earlier step passed to them. */
export const OURS = {
  rollRow,
  tilt,
  load,
  spin: quickSpin,
  findLoop: (grid: Grid): Loop => {
    const { cycle } = engine.solve(grid.join("\n"), "the grid given to findLoop");
    return { tail: cycle.tail, period: Number(cycle.period) };
  },
  loadAfter: (grid: Grid, spins: number): number =>
    Number(engine.loadAfter(grid.join("\n"), spins)),
};
