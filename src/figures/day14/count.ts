import { extent, range } from "d3-array";
import { SPIN_ORDER } from "../../day14/spin";
import { segmentsOf } from "../../day14/study/parts";
import { Cell } from "../../day14/study/rolls";
import { segmentAt } from "../../day14/study/segment";
import { tilt } from "../../day14/tilt";
import { RockloopError } from "../../error";
import { Grid } from "../../input/parse";
import { plural } from "../../words";
import { across, COLOUR, Figure, SERIES } from "../figure";
import { at, BOLD, CENTRED, circle, outline, panel, QUIET, rect, RIGHT, SMALL, text } from "../svg";
import { corner, cubes, fit, middle } from "./board";
import { groupsSeen } from "./tracks";

const LEFT = 82;

/** One east segment, and whether the south piles of spins 1 to `lastSpin` reach each of its cells. */
export function countFigure(whole: Grid, [x, y]: Cell, lastSpin: number): Figure {
  const { shown: grid, note } = corner(whole, 8, "used");
  if ((grid[y]?.[x] ?? "#") === "#")
    throw new RockloopError("input", `no segment has column ${x}, row ${y}; choose a free cell`);
  let state = grid;
  const tiltedSouth = range(lastSpin).map(() => {
    const south = SPIN_ORDER.slice(0, -1).reduce(tilt, state);
    state = tilt(south, "east");
    return south;
  });
  const groups = groupsSeen(grid, lastSpin).map((ties) => segmentsOf(grid, ties));
  const boxed = segmentAt(grid, [x, y], "east").cells.reverse();
  const piles = boxed.map((cell) => {
    const { cells, name } = segmentAt(grid, cell, "south");
    const countIn = (rows: Grid): number => cells.filter(([u, v]) => rows[v][u] === "O").length;
    const [low = 0, high = 0] = extent(tiltedSouth, countIn);
    const needed = cells[0][1] - y + 1;
    const group = groups.findIndex((segments) => segments.some((it) => it.name === name));
    const colour = group < 0 ? COLOUR.grey : SERIES[group % SERIES.length];
    const seen = low < high ? `${low}–${high}` : `${low}`;
    return { cells, high, needed, seen, colour, isTie: low < needed && needed <= high };
  });
  const size = fit(grid, across(2) - LEFT, 44);
  const rowY = (row: number): number => size * grid.length + 14 + 18 * row;
  const drawn = piles.map(({ cells, high, needed, seen, colour, isTie }) => {
    const [column, highest] = cells[cells.length - 1];
    const centre = size * (column + 0.5);
    const style = { ...outline(colour, 1.5), rx: 8 };
    return [
      rect(size * column + 3, size * highest + 3, size - 6, size * cells.length - 6, style),
      cells
        .slice(0, high)
        .map((cell) => circle(...middle(cell, size), 0.34 * size, { fill: colour })),
      isTie ? text(centre, size * (y + 0.5), "tie", CENTRED, SMALL, BOLD) : "",
      [column, needed, seen].map((value, row) =>
        text(centre, rowY(row), value, CENTRED, SMALL, isTie ? BOLD : {}),
      ),
    ];
  });
  const picture = at(
    LEFT,
    2,
    cubes(grid, size, COLOUR.line),
    drawn,
    rect(size * boxed[0][0], size * y, size * boxed.length, size, outline(COLOUR.ink, 2.5)),
    text(-6, size * (y + 0.5), "east segment", RIGHT, SMALL),
    ["column", "count needed", "range"].map((name, row) => text(-4, rowY(row), name, RIGHT, QUIET)),
  );
  const ties = piles.filter(({ isTie }) => isTie).length;
  return {
    caption: `While the south counts stay in range, ${ties} of the ${plural(boxed.length, "boxed cell")} can change.${note}`,
    description: `From west to east, the cells need south counts of ${piles.map(({ needed }) => needed).join(", ")}. The ranges of those counts are ${piles.map(({ seen }) => seen).join(", ")}.`,
    legend:
      "Each rounded outline is a south segment, in the colour of its group. Its discs mark the cells in which a rock can stop. They need not all be full at the same time.",
    panels: [panel(across(2), rowY(3), picture)],
  };
}
