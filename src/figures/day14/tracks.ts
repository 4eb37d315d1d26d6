import { sort } from "d3-array";
import { Platform } from "../../day14/engine/platform";
import { SPIN_ORDER } from "../../day14/spin";
import { segmentsOf, Tie, watchGroups } from "../../day14/study/parts";
import { rockPaths } from "../../day14/study/rolls";
import { nextTilt, Segment } from "../../day14/study/segment";
import { Grid } from "../../input/parse";
import { plural } from "../../common/words";
import { across, COLOUR, Figure } from "../figure";
import { circle, note, outline, panel } from "../svg";
import { corner, fit, middle } from "./board";
import { colourOf, Marks } from "./marks";

/** The ties of each group in spins 1 to `last`, in the order of the rocks that `pathsFigure` colours. */
export function groupsSeen(grid: Grid, last: number): Tie[][] {
  const afterOneSpin = rockPaths(grid, 1).map((path) => String(path.at(-1)));
  const firstRock = (ties: readonly Tie[]): number =>
    afterOneSpin.findIndex((at) =>
      ties.some(({ cell, direction }) => direction === "east" && String(cell) === at),
    );
  return sort(watchGroups(new Platform(grid), last - 1).tiesOf.slice(1), firstRock);
}

/** The groups of spins 1 to `first`, tilt by tilt, and how the ties up to spin `last` extend them. */
export function tiesFigure(whole: Grid, first: number = 4, last: number = first): Figure {
  const { shown: grid, note: cut } = corner(whole, 12, "used");
  const [early, late] = [first, last].map((spins) => groupsSeen(grid, spins));
  const ties = late.flat().map((tie) => ({ ...tie, ends: segmentsOf(grid, [tie]) }));
  const colours = new Map(
    early.flatMap((group, i) => segmentsOf(grid, group).map(({ name }) => [name, colourOf(i)])),
  );
  // A new segment takes the colour of the tie that leads to it.
  for (const [name, colour] of colours)
    for (const { ends } of ties)
      if (ends[0].name === name && !colours.has(ends[1].name)) colours.set(ends[1].name, colour);
  const colourAt = ({ name }: Segment): string => colours.get(name) ?? COLOUR.grey;
  const marks = new Marks(grid, fit(grid, across(4)));
  const panels = SPIN_ORDER.map((direction, i) => {
    const segments = segmentsOf(grid, ties).filter((it) => it.direction === direction);
    const own = ties.filter((tie) => tie.direction === direction);
    const arriving = ties.filter((tie) => nextTilt(tie.direction) === direction);
    const joining = arriving.filter(({ ends }) => colourAt(ends[0]) !== colourAt(ends[1]));
    return marks.panel(
      across(4),
      `${"↑←↓→"[i]} ${direction} segments`,
      [joining.length > 0 ? "the circled tie joins two groups" : "no tie joins two groups"],
      segments.map((segment) => marks.band(segment, colourAt(segment))),
      arriving.map(({ cell, ends }) =>
        marks.diamonds([cell], 0.7, colourAt(ends[0]), COLOUR.paper),
      ),
      own.map(({ cell, ends }) => marks.diamonds([cell], 0.36, colourAt(ends[0]))),
      joining.map(({ cell }) => circle(...middle(cell, marks.size), 17, outline(COLOUR.red, 3))),
    );
  });
  const key =
    "Each band is a segment, in the colour of its group.\n◆ is a tie of this tilt. On the next board, the same tie is ◇.";
  const finding = (spins: number, { length }: Tie[][]): string =>
    `Up to spin ${spins}, the ties make ${plural(length, "group")}.`;
  return {
    caption: [...new Set([finding(first, early), finding(last, late)])].join(" ") + cut,
    description: `Each tilt has a board, with its segments in the colours of their groups. The rows of the platform are ${grid.join(" ")}`,
    panels: [...panels, panel(across(2), 26, note(0, 8, key))],
  };
}
