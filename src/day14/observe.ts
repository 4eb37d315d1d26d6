// What the notebooks want to know about a platform, beyond its answers.
import { Budget } from "../budget";
import { Grid } from "../input/parse";
import { findParts, forEachTie, watchRanges } from "./engine/parts";
import { Platform } from "./engine/platform";
import { Loop, proveLoop } from "./engine/proof";
import { findLoop } from "./engine/search";
import { load } from "./load";
import { mostChanges } from "./solve";
import { Direction, tilt } from "./tilt";

export type Cell = readonly [x: number, y: number];

export interface Roll {
  from: Cell;
  to: Cell;
}

/** Which rocks a tilt moves, and where to. Rocks never overtake, so they keep their order. */
export function rolls(grid: Grid, direction: Direction): Roll[] {
  const [before, after] = [grid, tilt(grid, direction)].map((rows) => {
    const rocks = cellsOf(rows, "O");
    return direction === "north" || direction === "south"
      ? rocks.sort(([a], [b]) => a - b)
      : rocks;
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
    return Array.from({ length: spins }, (_, i) => {
      if (i > 0) platform.spin();
      return read(platform);
    });
  });
}

export interface MovingPart {
  period: number;
  /** The cells that are full in some spins and empty in others. */
  cells: Cell[];
}

/** The independent parts that keep moving for ever, found once the tail is over. */
export function movingParts(grid: Grid): MovingPart[] {
  return new Budget("Finding the parts", 3 * mostChanges(grid)).during((budget) => {
    const platform = new Platform(grid, budget);
    const { loads } = findLoop(platform, Infinity) as Loop;
    const longest = loads.reduce((most, { length }) => Math.max(most, length), 1);
    const ranges = watchRanges(platform, longest);
    const parts = findParts(platform.segments, ranges);
    const loop = proveLoop(platform, parts, longest) as Loop;
    const found = loop.loads.map(({ length }): MovingPart => ({
      period: length,
      cells: [],
    }));
    const { stride } = platform.segments;
    forEachTie(platform.segments, ranges, (segment, _, cell) =>
      found[parts.partOf[segment]].cells.push([cell % stride, Math.floor(cell / stride)]),
    );
    return found.filter(({ period }) => period > 1);
  });
}
