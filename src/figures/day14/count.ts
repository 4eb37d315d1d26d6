// How the cells that one tilt fills decide a count of the next tilt.
import { greatest, range } from "d3-array";
import { segmentsOf } from "../../day14/study/parts";
import { Cell, isAmong, rocksAfter } from "../../day14/study/rolls";
import { Segment, segmentAt } from "../../day14/study/segment";
import { RockloopError } from "../../common/error";
import { Grid } from "../../input/parse";
import { plural } from "../../common/words";
import { across, COLOUR, Figure } from "../figure";
import { at, CENTRED, note, outline, rect, RIGHT, SMALL, text, UPWARDS } from "../svg";
import { corner, fit, middle } from "./board";
import { colourOf, Marks } from "./marks";
import { segmentColours } from "./tracks";

function countIn({ cells }: Segment, rocks: readonly Cell[]): number {
  return cells.filter((cell) => isAmong(cell, rocks)).length;
}

/** A cell that the east tilt fills in spin 1 but not in spin 2, and the two segments that it ties. */
export function oneTieFigure(whole: Grid): Figure {
  const { shown: grid, note: cut } = corner(whole, 12, "used");
  const spins = [1, 2].map((spin) => rocksAfter(grid, spin, "east"));
  const emptied = spins[0].filter((cell) => !isAmong(cell, spins[1]));
  const cell = greatest(emptied, (it) => segmentAt(grid, it, "east").cells.length);
  if (!cell) throw new RockloopError("input", "the first two spins leave no tie to draw");
  const segments = segmentsOf(grid, [{ cell, direction: "east" }]);
  const marks = new Marks(grid, fit(grid, across(2), 36));
  const [west, top] = [segments[0].cells[segments[0].cells.length - 1], segments[1].cells[0]];
  const steady = segments[0].cells.find((it) => isAmong(it, spins[0]) === isAmong(it, spins[1]));
  const names = [
    steady ? note(...middle(steady, marks.size), "not\na tie", CENTRED) : "",
    text(...middle(west, marks.size), "east segment", SMALL),
    at(...middle(top, marks.size), text(12, 0, "north segment", SMALL, RIGHT, UPWARDS)),
  ];
  const panels = spins.map((rocks, i) => {
    const [east, north] = segments.map((segment) => plural(countIn(segment, rocks), "rock"));
    return marks.panel(
      across(2),
      `spin ${i + 1}, tilted east: the tie ◇ is ${i ? "empty" : "full"}`,
      [`The east segment has ${east},`, `so the north segment gets ${north}.`],
      segments.map((segment) => marks.band(segment, COLOUR.orange)),
      names,
      marks.diamonds([cell], 1.1, COLOUR.ink, COLOUR.paper),
      rocks.map((rock, i) => marks.disc(rock, colourOf(i))),
    );
  });
  return {
    caption: `The marked cell changes, so it ties its east segment to its north segment.${cut}`,
    description: `The cell in row ${cell[1]}, column ${cell[0]} is full in spin 1, and empty in spin 2.`,
    panels,
  };
}

/** One east segment in the spin after `lastSpin`, and in the last spin that gave it the same count. */
export function countFigure(whole: Grid, [x, y]: Cell, lastSpin: number): Figure {
  const { shown: grid, note: cut } = corner(whole, 8, "used");
  if ((grid[y]?.[x] ?? "#") === "#")
    throw new RockloopError("input", `no segment has column ${x}, row ${y}; choose a free cell`);
  const [boxed, size] = [segmentAt(grid, [x, y], "east"), fit(grid, across(2), 40)];
  const spins = range(1, lastSpin + 2).map((spin) => rocksAfter(grid, spin, "south"));
  const counts = spins.map((rocks) => countIn(boxed, rocks));
  const [marks, colours] = [new Marks(grid, size), segmentColours(grid, 4 * lastSpin)];
  const timesFull = (cell: Cell): number =>
    spins.slice(0, -1).filter((rocks) => isAmong(cell, rocks)).length;
  const ties = boxed.cells.filter((cell) => timesFull(cell) % lastSpin > 0);
  const columns = boxed.cells.map((cell) => {
    const south = segmentAt(grid, cell, "south");
    const label = ties.includes(cell) ? "" : `always\n${timesFull(cell) > 0 ? "full" : "empty"}`;
    const band = marks.band(south, colours.get(south.name) ?? COLOUR.line);
    return [band, note(...middle(cell, size), label, CENTRED, { "font-size": 10 })];
  });
  const [width, right] = [size * boxed.cells.length, size * (boxed.cells[0][0] + 1)];
  const earlier = Math.max(0, counts.lastIndexOf(counts[lastSpin], -2));
  const panels = [earlier, lastSpin].map((i) =>
    marks.panel(
      across(2),
      `spin ${i + 1} (${i < lastSpin ? "" : "not "}watched), tilted south`,
      [
        `The boxed east segment gets ${plural(counts[i], "rock")}.`,
        "Only a tie ◇ can change that count.",
      ],
      [columns, marks.diamonds(ties, 1.1, COLOUR.ink, COLOUR.paper)],
      spins[i].map((rock, i) => marks.disc(rock, colourOf(i))),
      rect(right - width, size * y, width, size, outline(COLOUR.ink, 2.5)),
    ),
  );
  return {
    caption: `With the south counts that we have seen, ${ties.length} of the ${plural(boxed.cells.length, "boxed cell")} can change.${cut}`,
    description: `The boxed segment's count is ${counts[earlier]} in spin ${earlier + 1}, and ${counts[lastSpin]} in spin ${lastSpin + 1}.`,
    legend: "Each band is a south segment, in the colour of the first rock to use it.",
    panels,
  };
}
