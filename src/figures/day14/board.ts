import { cellsOf, Roll } from "../../day14/study/rolls";
import { Direction } from "../../day14/tilt";
import { Grid } from "../../input/parse";
import { COLOUR } from "../figure";
import { circle, draw, line, outline, rect } from "../svg";

/** A platform, with cells `size` wide. The rocks that `moves` brought to their place stand out. */
export function board(grid: Grid, size: number, moves: readonly Roll[] = []): string {
  const middle = (index: number): number => (index + 0.5) * size;
  const trail = { ...outline(COLOUR.orange, 0.25 * size), opacity: 0.4, "stroke-linecap": "round" };
  return draw(
    cubes(grid, size, COLOUR.grey, COLOUR.ground),
    moves.map(({ from, to }) =>
      line(middle(from[0]), middle(from[1]), middle(to[0]), middle(to[1]), trail),
    ),
    cellsOf(grid, "O").map(([x, y]) =>
      circle(middle(x), middle(y), 0.4 * size, { fill: COLOUR.blue }),
    ),
    moves.map(({ to: [x, y] }) =>
      circle(middle(x), middle(y), 0.44 * size, { fill: COLOUR.orange }),
    ),
  );
}

export function cubes(grid: Grid, size: number, fill: string, ground: string): string {
  return draw(
    rect(0, 0, size * grid[0].length, size * grid.length, { fill: ground }),
    cellsOf(grid, "#").map(([x, y]) => rect(size * x, size * y, size, size, { fill })),
  );
}

/** A bar along one edge of a board. */
export function edge(grid: Grid, size: number, side: Direction): string {
  const [right, bottom] = [size * grid[0].length, size * grid.length];
  const bars: Record<Direction, [number, number, number, number]> = {
    north: [0, -5, right, 4],
    south: [0, bottom + 1, right, 4],
    west: [-5, 0, 4, bottom],
    east: [right + 1, 0, 4, bottom],
  };
  return rect(...bars[side], { fill: COLOUR.ink });
}

/** The cell size at which a platform fits a box, in half units so that cells fall on pixels. */
export function fit(grid: Grid, width: number, height: number = width): number {
  return Math.min(24, Math.floor(2 * Math.min(width / grid[0].length, height / grid.length)) / 2);
}

/** As much of the north-west corner as can be told apart, and words to say so. */
export function corner(grid: Grid, side: number): { shown: Grid; note: string } {
  const shown = grid.slice(0, side).map((row) => row.slice(0, side));
  const isWhole = grid.length <= side && grid[0].length <= side;
  return {
    shown,
    note: isWhole ? "" : ` Shown: the north-west ${shown.length} × ${shown[0].length}.`,
  };
}
