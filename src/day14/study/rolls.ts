// What tilts do to single rocks, and in which order they come.
import { Orbit } from "../../cycle";
import { Grid } from "../../input/parse";
import { gridKey, SPIN_ORDER } from "../spin";
import { Direction, tilt } from "../tilt";

export type Cell = readonly [x: number, y: number];

export interface Roll {
  from: Cell;
  to: Cell;
}

/** Which rocks a tilt moves, and where to. Rocks never overtake, so they keep their order. */
export function rolls(grid: Grid, direction: Direction): Roll[] {
  const isVertical = direction === "north" || direction === "south";
  const [before, after] = [grid, tilt(grid, direction)].map((rows) => {
    const rocks = cellsOf(rows, "O");
    return isVertical ? rocks.sort(([a], [b]) => a - b) : rocks;
  });
  return before
    .map((from, i) => ({ from, to: after[i] }))
    .filter(({ from, to }) => String(from) !== String(to));
}

export function cellsOf(grid: Grid, symbol: string): Cell[] {
  return grid.flatMap((row, y) =>
    [...row].flatMap((cell, x): Cell[] => (cell === symbol ? [[x, y]] : [])),
  );
}

export function withCell(grid: Grid, [x, y]: Cell, symbol: string): Grid {
  return grid.map((row, i) =>
    i === y ? row.slice(0, x) + symbol + row.slice(x + 1) : row,
  );
}

/** For each rock, its cell at the start and after each tilt of some spins. */
export function rockPaths(grid: Grid, spins: number): Cell[][] {
  const paths = cellsOf(grid, "O").map((cell) => [cell]);
  for (let tilts = 0; tilts < SPIN_ORDER.length * spins; tilts++) {
    const side = SPIN_ORDER[tilts % SPIN_ORDER.length];
    const moves = new Map(rolls(grid, side).map(({ from, to }) => [String(from), to]));
    for (const path of paths) path.push(moves.get(String(path[tilts])) ?? path[tilts]);
    grid = tilt(grid, side);
  }
  return paths;
}

/** Where each rock is after one tilt of one spin. */
export function rocksAfter(grid: Grid, spin: number, direction: Direction): Cell[] {
  const tilts = SPIN_ORDER.length * (spin - 1) + SPIN_ORDER.indexOf(direction) + 1;
  return rockPaths(grid, spin).map((path) => path[tilts]);
}

export function isAmong([x, y]: Cell, cells: readonly Cell[]): boolean {
  return cells.some(([u, v]) => u === x && v === y);
}

/** The order of the four tilts that takes each state of an orbit to the next, if one does. */
export function orderOf({ states }: Orbit<Grid>): readonly Direction[] | undefined {
  // If there is only one state, we only know that it leads to itself.
  const later = states.length > 1 ? states.slice(1) : states;
  return orderings(SPIN_ORDER).find((order) =>
    later.every((state, i) => gridKey(order.reduce(tilt, states[i])) === gridKey(state)),
  );
}

/** Whether the last state really leads back to the loop's start. With a bad key, it may not. */
export function closes(
  { states, tail }: Orbit<Grid>,
  order: readonly Direction[],
): boolean {
  return gridKey(order.reduce(tilt, states[states.length - 1])) === gridKey(states[tail]);
}

function orderings<Item>(items: readonly Item[]): Item[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    orderings(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}
