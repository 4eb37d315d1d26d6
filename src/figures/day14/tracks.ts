import { range, sort } from "d3-array";
import { Platform } from "../../day14/engine/platform";
import { SPIN_ORDER } from "../../day14/spin";
import { segmentsOf, Tie, watchGroups } from "../../day14/study/parts";
import { Cell, rockPaths } from "../../day14/study/rolls";
import { nextTilt, STEPS } from "../../day14/study/segment";
import { Direction, tilt } from "../../day14/tilt";
import { RockloopError } from "../../error";
import { Grid } from "../../input/parse";
import { plural } from "../../words";
import { across, COLOUR, Figure, Panel, SERIES } from "../figure";
import { arrow, Drawing, at, draw, outline, panel, rect, text } from "../svg";
import { corner, cubes, fit, middle, rounds } from "./board";

export const TRACKS_LEGEND =
  "Each arrow is a segment, and points the way that its tilt goes. Each dot is a tie.";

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

/** The ties of each group in spins 1 to `last`, in the order of the rocks that `pathsFigure` colours. */
export function groupsSeen(grid: Grid, last: number): Tie[][] {
  const afterOneSpin = rockPaths(grid, 1).map((path) => String(path.at(-1)));
  const firstRock = (ties: readonly Tie[]): number =>
    afterOneSpin.findIndex((at) =>
      ties.some(({ cell, direction }) => direction === "east" && String(cell) === at),
    );
  return sort(watchGroups(new Platform(grid), last - 1).tiesOf.slice(1), firstRock);
}

/** The ties that appear from spin 1 up to each of some later spins, and the groups that they make. */
export function tiesFigure(whole: Grid, ...lastSpins: number[]): Figure {
  const { shown: grid, note } = corner(whole, 12, "used");
  const size = fit(grid, across(2), 44);
  const seen = lastSpins.map((last) => ({ last, groups: groupsSeen(grid, last) }));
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
        tracks(grid, size, groups.flat().filter(isNew), COLOUR.ink),
        first.map((ties, i) => tracks(grid, size, ties, SERIES[i % SERIES.length])),
      ),
    ),
  );
  const findings = seen.map(
    ({ last, groups }) => `Up to spin ${last}, the ties make ${plural(groups.length, "group")}.`,
  );
  return {
    caption: findings.join(" ") + note,
    description: `The rows of the platform, from north to south, are ${grid.join(" ")}`,
    legend: seen.length > 1 ? "The new ties are black." : TRACKS_LEGEND,
    panels,
  };
}

/** The spins over which one rock is followed, after the first. */
const SPINS_FOLLOWED = 12;

/** Finds the rock that makes the fewest ties, and lists them in the order in which it makes them. */
function shortestTrack(grid: Grid): { rock: number; ties: (Tie & { spin: number })[] } {
  const all = watchGroups(new Platform(grid), SPINS_FOLLOWED).tiesOf.flat();
  const nameOf = ({ cell, direction }: Tie): string => `${String(cell)} ${direction}`;
  const followed = rockPaths(grid, SPINS_FOLLOWED + 1).map((path, rock) => {
    const unseen = new Set(all.map(nameOf));
    const stops = path
      .slice(1)
      .map((cell, i) => ({ cell, direction: SPIN_ORDER[i % 4], spin: 1 + (i >> 2) }));
    return { rock, ties: stops.filter((stop) => unseen.delete(nameOf(stop))) };
  });
  const [track] = sort(
    followed.filter(({ ties }) => ties.length > 0),
    ({ ties }) => ties.length,
  );
  if (!track) throw new RockloopError("input", "this platform has no tie to draw");
  return track;
}

function third(grid: Grid, title: string, drawn: (size: number) => Drawing): Panel {
  const size = fit(grid, across(3), 44);
  const board = at(0, 22, cubes(grid, size, COLOUR.line), drawn(size));
  return panel(across(3), 22 + size * grid.length, text(0, 9, title), board);
}

/** One cell, full after a tilt of one spin and empty after that of another, and the tie that it is. */
export function oneTieFigure(whole: Grid): Figure {
  const { shown: grid, note } = corner(whole, 12, "used");
  const { rock, ties } = shortestTrack(grid);
  const lengthOf = (tie: Tie): number =>
    Math.min(...segmentsOf(grid, [tie]).map(({ cells }) => cells.length));
  const [tie] = sort(ties, (it) => -lengthOf(it));
  const {
    cell: [x, y],
    direction,
  } = tie;
  const after = (spin: number): Grid =>
    Array.from(
      { length: 4 * (spin - 1) + SPIN_ORDER.indexOf(direction) + 1 },
      (_, i) => SPIN_ORDER[i % 4],
    ).reduce(tilt, grid);
  const other = range(SPINS_FOLLOWED + 1, 0, -1).reduce((best, spin) =>
    after(spin)[y][x] !== "O" ? spin : best,
  );
  const box = (size: number): string => rect(size * x, size * y, size, size, outline(COLOUR.red));
  const states = [tie.spin, other].map((spin, i) =>
    third(grid, `spin ${spin}, tilted ${direction}: ${i ? "empty" : "full"}`, (size) => [
      rounds(after(spin), size, COLOUR.grey),
      box(size),
    ]),
  );
  const colour = SERIES[rock % SERIES.length];
  return {
    caption: `The ${direction} tilt fills the boxed cell in one spin, but not in another. So that cell ties its ${direction} segment to its ${nextTilt(direction)} segment.${note}`,
    description: `The cell in row ${y}, column ${x} is full in spin ${tie.spin}, and empty in spin ${other}.`,
    legend: TRACKS_LEGEND,
    panels: [
      ...states,
      third(grid, "the tie", (size) => [box(size), tracks(grid, size, [tie], colour)]),
    ],
  };
}

/** One rock's ties: the first two, the first four, and all of them. */
export function trackFigure(whole: Grid): Figure {
  const { shown: grid, note } = corner(whole, 12, "used");
  const { rock, ties } = shortestTrack(grid);
  const panels = [2, 4, ties.length].map((wanted) => {
    const some = ties.slice(0, wanted);
    return third(grid, plural(some.length, "tie"), (size) =>
      tracks(grid, size, some, SERIES[rock % SERIES.length]),
    );
  });
  return {
    caption: `Each tie leads to the next segment. This rock's whole track has ${plural(ties.length, "tie")}.${note}`,
    description: `The rock rolls ${ties.map(({ cell: [x, y], direction }) => `${direction} to row ${y}, column ${x}`).join(", then ")}.`,
    panels,
  };
}
