import { Cell, rolls } from "../../day14/study/rolls";
import { SPIN_ORDER } from "../../day14/spin";
import { staircase } from "../../day14/study/staircases";
import { tilt } from "../../day14/tilt";
import { COLOUR, Figure, plural } from "../figure";
import { arrow, at, draw, outline, text } from "../svg";
import { board, fit } from "./board";

const MOST_STAIRS = 8;

/** The rock's path in each spin of one lap. */
export function staircaseFigure(stairs: number): Figure {
  const period = Math.min(stairs, MOST_STAIRS);
  let grid = staircase(period);
  const size = fit(grid, 165);
  const pitch = size * grid.length + 34;
  const middle = ([x, y]: Cell): [number, number] => [size * (x + 0.5), size * (y + 0.5)];
  const panels = Array.from({ length: period }, (_, spin) => {
    const start = board(grid, size);
    const path = SPIN_ORDER.flatMap((side) => {
      const moves = rolls(grid, side);
      grid = tilt(grid, side);
      return moves.map(({ from, to }) =>
        arrow(...middle(from), ...middle(to), outline(COLOUR.red)),
      );
    });
    return at(
      4 + 182 * (spin % 4),
      22 + pitch * Math.floor(spin / 4),
      text(0, -13, `spin ${spin + 1}`),
      start,
      path,
    );
  });
  return {
    caption: `The rock goes down one stair a spin, and is back after ${plural(period, "spin")}.`,
    description:
      "The rock's path in each spin. In the last, it rolls along the north and west walls to the first stair.",
    height: pitch * Math.ceil(period / 4) - 8,
    body: draw(panels),
  };
}
