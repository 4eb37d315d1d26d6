import { Grid } from "../../input/parse";
import { Direction, tilt } from "../tilt";

export type Cell = readonly [x: number, y: number];

export interface Roll {
  from: Cell;
  to: Cell;
}

/** Which rocks a tilt moves, and where to. Rocks never overtake, so they keep their order. */
export function rolls(grid: Grid, direction: Direction): Roll[] {
  const [before, after] = [grid, tilt(grid, direction)].map((rows) => {
    const rocks = cellsOf(rows, "O");
    return isVertical(direction) ? rocks.sort(([a], [b]) => a - b) : rocks;
  });
  return before
    .map((from, i) => ({ from, to: after[i] }))
    .filter(({ from, to }) => String(from) !== String(to));
}

function isVertical(direction: Direction): boolean {
  return direction === "north" || direction === "south";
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
