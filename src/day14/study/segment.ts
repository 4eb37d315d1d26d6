import { Grid } from "../../input/parse";
import { SPIN_ORDER } from "../spin";
import { Direction } from "../tilt";
import { Cell } from "./rolls";

export const STEPS: Record<Direction, Cell> = {
  north: [0, -1],
  west: [-1, 0],
  south: [0, 1],
  east: [1, 0],
};

/** A stretch between cubes or edges, as one tilt sees it. */
export interface Segment {
  direction: Direction;
  /** The cells, in the order in which they fill. */
  cells: Cell[];
  /** Two segments have the same name if they have the same stretch and the same tilt. */
  name: string;
}

/** The segment in which a rock at `cell` rolls. */
export function segmentAt(grid: Grid, [x, y]: Cell, direction: Direction): Segment {
  const [dx, dy] = STEPS[direction];
  const isOpen = (u: number, v: number): boolean => (grid[v]?.[u] ?? "#") !== "#";
  while (isOpen(x + dx, y + dy)) [x, y] = [x + dx, y + dy];
  const cells: Cell[] = [];
  for (; isOpen(x, y); [x, y] = [x - dx, y - dy]) cells.push([x, y]);
  return { direction, cells, name: `${direction} to ${String(cells[0])}` };
}

export function nextTilt(direction: Direction): Direction {
  return SPIN_ORDER[(SPIN_ORDER.indexOf(direction) + 1) % SPIN_ORDER.length];
}
