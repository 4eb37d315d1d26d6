import { Grid } from "../input/parse";

/** A round rock weighs 1 in the southmost row, and 1 more for each row further north. */
export function rowLoads(grid: Grid): number[] {
  return grid.map((row, y) => row.replace(/[^O]/g, "").length * (grid.length - y));
}

/** The load on the north edge. */
export function load(grid: Grid): number {
  return rowLoads(grid).reduce((sum, rowLoad) => sum + rowLoad, 0);
}
