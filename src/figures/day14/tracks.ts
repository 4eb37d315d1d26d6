import { cross, range } from "d3-array";
import { Platform } from "../../day14/engine/platform";
import { SPIN_ORDER } from "../../day14/spin";
import { segmentsOf, watchGroups } from "../../day14/study/parts";
import { Cell, rockPaths } from "../../day14/study/rolls";
import { Segment, segmentAt } from "../../day14/study/segment";
import { Grid } from "../../input/parse";
import { plural } from "../../common/words";
import { across, COLOUR, Figure } from "../figure";
import { arrow, circle, outline } from "../svg";
import { corner, fit, middle } from "./board";
import { colourOf, Marks } from "./marks";

/** The colour of each segment that a rock uses in the first tilts. It is the first such rock's. */
export function segmentColours(grid: Grid, tilts: number): Map<string, string> {
  const paths = rockPaths(grid, Math.ceil(tilts / 4));
  const uses = cross(range(tilts), paths.keys(), (tilt, rock): [string, string] => [
    segmentAt(grid, paths[rock][tilt], SPIN_ORDER[tilt % 4]).name,
    colourOf(rock),
  ]);
  return new Map(uses.reverse());
}

/** The ties of spins 1 to `last`, tilt by tilt. Only saved copies of notebook 04 give both numbers. */
export function tiesFigure(whole: Grid, spins: number = 4, last: number = spins): Figure {
  const { shown: grid, note: cut } = corner(whole, 12, "used");
  const groups = watchGroups(new Platform(grid), last - 1).tiesOf.slice(1);
  const ties = groups.flat().map((tie) => ({ ...tie, ends: segmentsOf(grid, [tie]) }));
  const marks = new Marks(grid, fit(grid, across(4)));
  const [paths, colours] = [rockPaths(grid, last), segmentColours(grid, 4 * last + 1)];
  const colourAt = ({ name }: Segment): string => colours.get(name) ?? COLOUR.grey;
  const joining = ties.filter(({ ends }) => colourAt(ends[0]) !== colourAt(ends[1]));
  const panels = SPIN_ORDER.map((direction, i) => {
    const segments = segmentsOf(grid, ties).filter((it) => it.direction === direction);
    const own = ties.filter((tie) => tie.direction === direction);
    const rolls = cross(range(i, 4 * last, 4), paths.keys(), (tilt, rock) =>
      roll(paths[rock][tilt], paths[rock][tilt + 1], marks.size, colourOf(rock)),
    );
    const circled = joining.filter(({ ends }) => ends.some((it) => it.direction === direction));
    return marks.panel(
      across(4),
      `${"↑←↓→"[i]} ${direction} segments`,
      [direction === "east" ? "next: north again" : ""],
      segments.map((segment) => marks.band(segment, colourAt(segment))),
      own.map(({ cell, ends }) => marks.diamonds([cell], 0.7, colourAt(ends[0]), COLOUR.paper)),
      [...new Set(rolls)],
      circled.map(({ cell }) => circle(...middle(cell, marks.size), 12, outline(COLOUR.ink))),
    );
  });
  const apart = `Up to spin ${last}, the ties make ${plural(groups.length, "group")}.`;
  return {
    caption: (joining.length > 0 ? "Each circled tie joins segments of two colours." : apart) + cut,
    description: `Each tilt has a board, with its segments in the colours of their rocks. The rows of the platform are ${grid.join(" ")}`,
    legend: "A rock rolls from • to a tie ◇. On the next board, that cell is a •.",
    panels,
  };
}

/** A dot where a rock starts a tilt, and an arrow to the edge of the ◇ where it stops. */
function roll(from: Cell, to: Cell, size: number, colour: string): string {
  const start = middle(from, size);
  const [x, y] = middle(to, size).map((it, i) => it - 0.35 * size * Math.sign(it - start[i]));
  const shaft = String(from) === String(to) ? "" : arrow(...start, x, y, outline(colour, 1.5));
  return circle(...start, 3, { fill: colour }) + shaft;
}
