import { Grid } from "../../input/parse";
import { SPIN_ORDER } from "../spin";
import { tilt } from "../tilt";
import { Cell, cellsOf, rolls } from "./rolls";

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
