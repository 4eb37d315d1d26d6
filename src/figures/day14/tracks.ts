import { sort } from "d3-array";
import { Platform } from "../../day14/engine/platform";
import { segmentsOf, Tie, watchParts } from "../../day14/study/parts";
import { rockPaths } from "../../day14/study/paths";
import { Cell } from "../../day14/study/rolls";
import { nextTilt, STEPS } from "../../day14/study/segment";
import { Direction } from "../../day14/tilt";
import { Grid } from "../../input/parse";
import { across, COLOUR, Figure, plural, SERIES } from "../figure";
import { arrow, at, draw, outline, panel, rect, text } from "../svg";
import { corner, cubes, fit, middle, rounds } from "./board";

export const TRACKS_LEGEND = "Arrow: a segment, in its tilt's direction. Dot: a tie.";

/** Some ties, and the segments that they join. Opposite tilts keep to opposite sides of a cell. */
export function tracks(grid: Grid, size: number, ties: readonly Tie[], colour: string): string {
  const inLanes = (cell: Cell, ...directions: Direction[]): [number, number] =>
    directions.reduce(
      ([x, y], direction) => {
        const [dx, dy] = STEPS[direction];
        return [x + 0.24 * size * dy, y - 0.24 * size * dx];
      },
      middle(cell, size),
    );
  const segments = segmentsOf(grid, ties).map(({ cells, direction }) => {
    const [dx, dy] = STEPS[direction].map((step) => step * size);
    const [[x1, y1], [x2, y2]] = [cells[cells.length - 1], cells[0]].map((cell) =>
      inLanes(cell, direction),
    );
    return arrow(x1 - 0.4 * dx, y1 - 0.4 * dy, x2 + 0.1 * dx, y2 + 0.1 * dy, outline(colour, 1.5));
  });
  const dots = ties.map(({ cell, direction }) => {
    const [x, y] = inLanes(cell, direction, nextTilt(direction));
    return rect(x - 4, y - 4, 8, 8, {
      fill: colour,
      rx: 4,
      stroke: COLOUR.paper,
      "stroke-width": 1,
    });
  });
  return draw(segments, dots);
}

/** The ties that show from spin 1 up to each of some later spins, and the groups that they make. */
export function tiesFigure(whole: Grid, ...lastSpins: number[]): Figure {
  const { shown: grid, note } = corner(whole, 12, "used");
  const size = fit(grid, across(2), 44);
  // Each group takes the colour that `pathsFigure` gives the first rock in it.
  const afterOneSpin = rockPaths(grid, 1).map((path) => String(path.at(-1)));
  const firstRock = (ties: readonly Tie[]): number =>
    afterOneSpin.findIndex((at) =>
      ties.some(({ cell, direction }) => direction === "east" && String(cell) === at),
    );
  const seen = lastSpins.map((last) => ({
    last,
    groups: sort(watchParts(new Platform(grid), last - 1).tiesOf.slice(1), firstRock),
  }));
  const first = seen[0].groups;
  const known = new Set(first.flat().map((tie) => JSON.stringify(tie)));
  const isNew = (tie: Tie): boolean => !known.has(JSON.stringify(tie));
  const panels = seen.map(({ last, groups }) =>
    panel(
      across(2),
      22 + size * grid.length,
      text(0, 9, `spins 1 to ${last}: ${plural(groups.flat().length, "tie")}`),
      at(
        0,
        22,
        cubes(grid, size, COLOUR.line),
        rounds(grid, size, COLOUR.paleGrey),
        tracks(grid, size, groups.flat().filter(isNew), COLOUR.ink),
        first.map((ties, i) => tracks(grid, size, ties, SERIES[i % SERIES.length])),
      ),
    ),
  );
  const findings = seen.map(
    ({ last, groups }) => `${plural(groups.length, "group")} up to spin ${last}`,
  );
  return {
    caption: `The ties join the segments into ${findings.join(", and ")}.${note}`,
    description: `The platform, north first: ${grid.join(" ")}`,
    legend: `${TRACKS_LEGEND} Pale discs: where the rocks start.${seen.length > 1 ? " Black: the later ties." : ""}`,
    panels,
  };
}
