// The engine's method in a readable form, and measurements of the engine itself, spin by spin.
import { Budget } from "../../common/budget";
import { Grid } from "../../input/parse";
import { Platform } from "../engine/platform";
import { load } from "../load";
import { SPIN_ORDER } from "../spin";
import { Direction } from "../tilt";
import { Cell, cellsOf } from "./rolls";
import { segmentAt } from "./segment";

/** A cell that has filled (1) or emptied (-1) since the same tilt of the spin before. */
export interface Change {
  cell: Cell;
  by: number;
}

/** For each segment's name, how many rocks the segment held after its last tilt. */
export type Counts = Map<string, number>;

/** One tilt. It takes the changes of the tilt before, and returns its own changes. */
export function passOn(
  grid: Grid,
  counts: Counts,
  changes: Change[],
  to: Direction,
): Change[] {
  const touched = new Map<string, { cells: Cell[]; before: number }>();
  for (const { cell, by } of changes) {
    const { name, cells } = segmentAt(grid, cell, to);
    const before = counts.get(name) ?? 0;
    if (!touched.has(name)) touched.set(name, { cells, before });
    counts.set(name, before + by); // A gain and a loss cancel here.
  }
  return [...touched].flatMap(([name, { cells, before }]) => {
    const after = counts.get(name) ?? 0;
    // Only the cells between the old count and the new count have changed.
    const top = cells.slice(Math.min(before, after), Math.max(before, after));
    return top.map((cell) => ({ cell, by: Math.sign(after - before) }));
  });
}

/** The load after each of the first `spins` spins. */
export function loadsByChanges(grid: Grid, spins: number): number[] {
  const counts: Counts = new Map();
  const rocks = (by: number): Change[] =>
    cellsOf(grid, "O").map((cell) => ({ cell, by }));
  let changes = rocks(1); // In spin 1, every rock is a gain.
  let load = 0;
  return Array.from({ length: spins }, (_, spin) => {
    // Spin 2 starts from the result of spin 1, so the input's rocks are now losses.
    if (spin === 1) changes = changes.concat(rocks(-1));
    for (const to of SPIN_ORDER) changes = passOn(grid, counts, changes, to);
    for (const { cell, by } of changes) load += by * (grid.length - cell[1]);
    return load;
  });
}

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
