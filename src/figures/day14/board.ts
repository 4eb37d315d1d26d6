import { Cell, Roll } from "../../day14/study/rolls";
import { Direction } from "../../day14/tilt";
import { Grid } from "../../input/parse";
import { COLOUR } from "../figure";
import { circle, draw, element, line, outline, rect, Style } from "../svg";

/** A platform, with cells `size` wide. The rocks that `moves` brought to their place stand out. */
export function board(grid: Grid, size: number, moves: readonly Roll[] = []): string {
  const trail = { ...outline(COLOUR.orange, 0.25 * size), opacity: 0.4, "stroke-linecap": "round" };
  const moved = new Set(moves.map(({ to }) => String(to)));
  return draw(
    cubes(grid, size),
    moves.map(({ from, to }) => line(...middle(from, size), ...middle(to, size), trail)),
    rounds(grid, size, COLOUR.blue, moved),
    moves.map(({ from, to }) =>
      circle(...middle(to, size), 0.4 * size, {
        fill: COLOUR.orange,
        class: "rolling",
        style: `--from: ${size * (from[0] - to[0])}px, ${size * (from[1] - to[1])}px`,
      }),
    ),
  );
}

export function middle([x, y]: Cell, size: number): [number, number] {
  return [size * (x + 0.5), size * (y + 0.5)];
}

/** The ground and the cubes. */
export function cubes(grid: Grid, size: number, colour: string = COLOUR.grey): string {
  const [width, height] = [grid[0].length, grid.length];
  const runs = grid.map((row, y) =>
    [...row.matchAll(/#+/g)].map(({ 0: { length }, index = 0 }) => `M${index} ${y}.5h${length}`),
  );
  const rules = [
    grid.map((_, y) => `M0 ${y}h${width}`),
    [...grid[0]].map((_, x) => `M${x} 0v${height}`),
  ];
  return draw(
    rect(0, 0, size * width, size * height, { fill: COLOUR.ground }),
    size >= 20 ? strokes(draw(rules), size, outline(COLOUR.paper, 0.05)) : "",
    strokes(draw(runs), size, outline(colour, 1)),
  );
}

/** The round rocks, as one path of dots. */
export function rounds(grid: Grid, size: number, colour: string, except?: Set<string>): string {
  const dots = grid.map((row, y) =>
    [...row.matchAll(/O/g)].map(({ index: x = 0 }) =>
      except?.has(`${x},${y}`) ? "" : `M${x}.5 ${y}.5h0`,
    ),
  );
  return strokes(draw(dots), size, { ...outline(colour, 0.8), "stroke-linecap": "round" });
}

function strokes(d: string, size: number, style: Style): string {
  return d && element("path", { d, transform: `scale(${size})`, ...style });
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

/** Lies over a board whose cells can be clicked, and shows the keyboard's cursor. */
export function clickable(grid: Grid, size: number, cursor?: Cell): string {
  const [columns, rows] = [grid[0].length, grid.length];
  return draw(
    cursor ? rect(size * cursor[0], size * cursor[1], size, size, outline(COLOUR.red)) : "",
    rect(0, 0, size * columns, size * rows, {
      opacity: 0,
      "data-columns": columns,
      "data-rows": rows,
    }),
  );
}

/** The cell size at which a platform fits a square, in half units so that cells fall on pixels. */
export function fit(grid: Grid, side: number, most: number = 32): number {
  return Math.min(most, Math.floor((2 * side) / Math.max(grid[0].length, grid.length)) / 2);
}

/** The north-west corner of a large platform, and a sentence that says it was cut. */
export function corner(
  grid: Grid,
  side: number,
  verb: "shown" | "used",
): { shown: Grid; note: string } {
  const shown = grid.slice(0, side).map((row) => row.slice(0, side));
  const isWhole = grid.length <= side && grid[0].length <= side;
  const size = `${shown.length} × ${shown[0].length}`;
  return {
    shown,
    note: isWhole ? "" : ` Only the ${size} cells in the north-west corner are ${verb}.`,
  };
}
