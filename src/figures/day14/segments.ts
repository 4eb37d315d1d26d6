import { rolls } from "../../day14/study/rolls";
import { spin } from "../../day14/spin";
import { tilt, transpose } from "../../day14/tilt";
import { Grid } from "../../input/parse";
import { plural } from "../../words";
import { across, COLOUR, Figure, Panel } from "../figure";
import { at, BOLD, CENTRED, circle, draw, outline, panel, QUIET, rect, text } from "../svg";
import { board, corner, cubes, edge, fit } from "./board";

/** The north tilt of one spin and of the next, as counts, and what their difference sends on. */
export function segmentsFigure(whole: Grid, spinNumber: number): Figure {
  const { shown: grid, note } = corner(whole, 12, "used");
  const start = Array.from({ length: spinNumber - 1 }).reduce<Grid>(spin, grid);
  const next = spin(start);
  const [earlier, later] = [start, next].map((state) => tilt(state, "north"));
  const size = fit(grid, 220, 24);
  const changed = later.flatMap((row, y) =>
    [...row].flatMap((cell, x) => (cell === earlier[y][x] ? [] : [{ x, y, isGain: cell === "O" }])),
  );
  const marks = changed.map(({ x, y, isGain }) =>
    at(
      size * (x + 0.5),
      size * (y + 0.5),
      circle(
        0,
        0,
        0.44 * size,
        isGain ? { fill: COLOUR.orange } : { ...outline(COLOUR.orange), fill: COLOUR.paper },
      ),
      text(0, 0, isGain ? "+" : "−", CENTRED, BOLD),
    ),
  );
  const rowSegments = grid.flatMap((row, y) =>
    [...row.matchAll(/[^#]+/g)]
      .filter(({ 0: { length }, index = 0 }) =>
        changed.some((c) => c.y === y && c.x >= index && c.x < index + length),
      )
      .map(({ 0: { length }, index = 0 }) =>
        rect(size * index + 1, size * y + 1, size * length - 2, size - 2, {
          ...outline(COLOUR.orange, 1),
          fill: COLOUR.paleOrange,
          rx: 4,
        }),
      ),
  );
  const third = (title: string, subtitle: string, drawn: string): Panel =>
    panel(
      across(3),
      48 + size * grid.length,
      at(4, 46, text(0, -38, title), text(0, -20, subtitle, QUIET), drawn),
    );
  const tilted = (state: Grid): string =>
    draw(board(state, size), counts(state, size), edge(state, size, "north"));
  const moved = rolls(next, "north").length;
  return {
    caption: `The north tilt of spin ${spinNumber + 1} moves ${plural(moved, "rock")}. Compared with spin ${spinNumber}, it changes ${plural(changed.length, "cell")}.${note}`,
    description:
      "Two boards show the count of each north segment, one spin apart. A third board marks the cells that have filled or emptied, and their west segments.",
    panels: [
      third(
        `north tilt of spin ${spinNumber}`,
        "each number is a segment's count",
        tilted(earlier),
      ),
      third(`north tilt of spin ${spinNumber + 1}`, "the counts one spin later", tilted(later)),
      third(
        "the changes for the west tilt",
        "a + and a − in one segment cancel",
        draw(cubes(grid, size), rowSegments, marks),
      ),
    ],
  };
}

/** Outlines each column segment, and writes its count on its last rock. */
function counts(grid: Grid, size: number): string[] {
  return transpose(grid).flatMap((column, x) =>
    [...column.matchAll(/[^#]+/g)].map(({ 0: segment, index = 0 }) => {
      const rocks = segment.lastIndexOf("O") + 1;
      return at(
        size * x,
        size * index,
        rect(1, 1, size - 2, size * segment.length - 2, { ...outline(COLOUR.line, 1), rx: 4 }),
        rocks > 0
          ? text(size / 2, size * (rocks - 0.5), rocks, CENTRED, BOLD, {
              fill: COLOUR.paper,
              "font-size": 11,
            })
          : "",
      );
    }),
  );
}
