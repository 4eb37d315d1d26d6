import { Grid } from "../input/parse";
import { Direction, tilt } from "./tilt";

export const SPIN_ORDER: readonly Direction[] = ["north", "west", "south", "east"];
Object.freeze(SPIN_ORDER);

/** One spin: a tilt in each direction. */
export function spin(grid: Grid): Grid {
  return SPIN_ORDER.reduce(tilt, grid);
}

/** The key is the whole platform, so the same key always means the same future. */
export function gridKey(grid: Grid): string {
  return grid.join("\n");
}
