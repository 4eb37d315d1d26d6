import { rolls } from "../../day14/study/rolls";
import { SPIN_ORDER } from "../../day14/spin";
import { staircase } from "../../day14/study/staircases";
import { tilt } from "../../day14/tilt";
import { across, COLOUR, Figure, plural } from "../figure";
import { arrow, at, outline, panel, text } from "../svg";
import { board, fit, middle } from "./board";

const MOST_STAIRS = 8;

/** The rock's path in each spin of one lap. */
export function staircaseFigure(stairs: number): Figure {
  const period = Math.min(stairs, MOST_STAIRS);
  let grid = staircase(period);
  const size = fit(grid, 165);
  const panels = Array.from({ length: period }, (_, spin) => {
    const start = board(grid, size);
    const path = SPIN_ORDER.flatMap((side) => {
      const moves = rolls(grid, side);
      grid = tilt(grid, side);
      return moves.map(({ from, to }) =>
        arrow(...middle(from, size), ...middle(to, size), outline(COLOUR.red)),
      );
    });
    return panel(
      across(4),
      22 + size * grid.length,
      at(0, 22, text(0, -13, `spin ${spin + 1}`), start, path),
    );
  });
  return {
    caption: `The rock goes down one stair a spin, and is back after ${plural(period, "spin")}.`,
    description:
      "The rock's path in each spin. In the last, it rolls along the north and west walls to the first stair.",
    panels,
  };
}
