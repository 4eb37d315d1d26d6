// How each step of day 14 is checked.
import fc from "fast-check";
import { cutDown, Picture } from "../../../common/boards";
import { Grid, parseGrid } from "../../../input/parse";
import { lessonOf } from "../check";
import { explainSkip } from "../explain-skip";
import { Course } from "../lesson";
import { ROWS, TEXT, threeBoards, whereTheyDiffer, WHOLE } from "../values";
import { count } from "../../../common/words";
import { load } from "../../../day14/load";
import { puzzle } from "../../../diagnosis/day14/puzzle";
import { gridAfter } from "../../../day14/engine/solve";
import { spin, SPIN_ORDER } from "../../../day14/spin";
import { Direction, flip, mirror, tilt, transpose } from "../../../day14/tilt";
import { grids, largeGrids, longRows, loopingGrids, N, rows, slowGrids } from "./cases";
import { loadAfter, Loop, loopOf, OURS, rollRow, Spin, Tilt, tiltWith } from "./steps";

const GRID_RESULT = {
  ...ROWS,
  contrast: ([grid]: [Grid, ...unknown[]], got: Grid, wanted: Grid) => ({
    says: whereTheyDiffer(got, wanted, "a cube") || "It has the wrong number of rows.",
    picture: threeBoards([grid, got, wanted]),
  }),
};
const LOAD_RESULT = { ...WHOLE, givesAnswer: true };

/** A spin whose tilts go in the directions that have these first letters. */
function spinIn(letters: string): Spin {
  const order = [...letters].flatMap((it) => SPIN_ORDER.filter((to) => to[0] === it));
  return (grid) => order.reduce(tilt, grid);
}

function pictureOf(grid: Grid): Picture {
  return cutDown([{ title: "given", rows: grid }], () => "This is the top left corner.");
}

const ROLL_ROW = lessonOf<[string], string>({
  name: "rollRow",
  ours: rollRow,
  right: rollRow,
  small: (size) => fc.tuple(rows(size + 1)),
  large: () => longRows().map((row) => [row]),
  ...TEXT,
  contrast: ([row], got, wanted) => GRID_RESULT.contrast([[row]], [got], [wanted]),
  slips: {
    "The rocks roll west.": (row) => tilt([row], "west")[0],
    "The whole row is sorted, so the cubes move too.": (row) => [...row].sort().join(""),
    "Each rock moves by one cell at most.": (row) => row.replaceAll("O.", ".O"),
    "The cubes are lost when the pieces of the row are joined.": (row) =>
      rollRow(row).replaceAll("#", ""),
  },
});

const TILT = lessonOf<[Grid, Direction], Grid>({
  name: "tilt",
  needs: ["rollRow"],
  ours: tiltWith,
  right: tilt,
  small: (size) => fc.tuple(grids(size), fc.constantFrom(...SPIN_ORDER)),
  large: () =>
    largeGrids().flatMap((grid) => SPIN_ORDER.map((to): [Grid, Direction] => [grid, to])),
  ...GRID_RESULT,
  slips: {
    "North and south are swapped.": (grid, to) => flip(tilt(flip(grid), to)),
    "East and west are swapped.": (grid, to) => mirror(tilt(mirror(grid), to)),
    "After a tilt north or south, the platform is not turned back.": (grid, to) =>
      to === "north" || to === "south" ? transpose(tilt(grid, to)) : tilt(grid, to),
  },
});

const LOAD = lessonOf<[Grid], number>({
  name: "load",
  ours: load,
  right: load,
  small: (size) => fc.tuple(grids(size)),
  large: () => largeGrids().map((grid) => [grid]),
  ...LOAD_RESULT,
  contrast: ([grid], got, wanted) => ({
    says: `It gives ${got} for a platform whose load is ${wanted}.`,
    picture: pictureOf(grid),
  }),
  slips: {
    "A rock in the southmost row weighs 0, and not 1.": (grid) => load(grid.slice(0, -1)),
    "The rows are counted from the north edge.": (grid) => load(flip(grid)),
    "The cubes are weighed too.": (grid) =>
      load(grid.map((row) => row.replaceAll("#", "O"))),
    "The platform is tilted north before it is weighed.": (grid) =>
      load(tilt(grid, "north")),
  },
});

const SPIN = lessonOf<[Grid], Grid>({
  name: "spin",
  needs: ["tilt"],
  ours: (grid: Grid, tiltOne: Tilt) =>
    SPIN_ORDER.reduce((it, to) => tiltOne(it, to), grid),
  right: spin,
  small: (size) => fc.tuple(grids(size)),
  large: () => largeGrids().map((grid) => [grid]),
  ...GRID_RESULT,
  slips: {
    "The spin goes the other way round: north, east, south, west.": spinIn("nesw"),
    "The tilts come in the order north, south, west, east.": spinIn("nswe"),
    "Each tilt starts from the first platform, so only the last counts.": spinIn("e"),
  },
});

const FIND_LOOP = lessonOf<[Grid], Loop>({
  name: "findLoop",
  needs: ["spin"],
  ours: (grid: Grid, step: Spin) => loopOf(grid, step),
  right: OURS.findLoop,
  small: (size) => fc.tuple(size < 9 ? grids(size) : fc.constantFrom(...loopingGrids())),
  large: () => slowGrids().map((grid) => [grid]),
  returns: "two whole numbers, as { tail, period }",
  read(value) {
    const { tail, period } = Object(value) as Record<string, unknown>;
    const [n, c] = [WHOLE.read(tail), WHOLE.read(period)];
    return n === undefined || c === undefined ? undefined : { tail: n, period: c };
  },
  contrast([grid], got, { tail, period }) {
    const end = tail + period;
    const shown = end < 8 ? [...Array(end + 1).keys()] : [...new Set([0, tail, end])];
    const boards = shown.map((spins) => ({
      title: `spin ${spins}`,
      rows: gridAfter(grid.join("\n"), spins),
    }));
    const picture = cutDown(boards, () => "Only a part of the platform is shown.");
    return {
      says: `It gives a tail of ${got.tail} and a period of ${got.period}. But spin ${end} is the first to equal an earlier one, spin ${tail}, so the tail is ${tail} and the period is ${period}.`,
      picture: { ...picture, isCompared: false },
    };
  },
  slips: {
    "Two platforms are treated as equal when their loads are equal.": (grid) =>
      loopOf(grid, OURS.spin, (it) => `${load(it)}`),
    "The count starts after the first spin, and not at the platform as given.": (grid) =>
      loopOf(spin(grid)),
    "The tail is never 0. Do you store the platform as given? Do you mistake a stored 0 for “not seen”?":
      (grid) => ({ ...loopOf(grid), tail: Math.max(1, loopOf(grid).tail) }),
    "The period is the number of the spin at which a platform comes back, with the tail not taken off.":
      (grid) => ({ ...loopOf(grid), period: loopOf(grid).tail + loopOf(grid).period }),
  },
});

const LOAD_AFTER = lessonOf<[Grid, number], number>({
  name: "loadAfter",
  needs: ["findLoop", "spin", "load"],
  ours: loadAfter,
  right: OURS.loadAfter,
  // These counts leave every remainder.
  small: () =>
    [N, 1000, 1001, 1002, 1003, 1004, 1005, 1006].flatMap((spins) =>
      loopingGrids().map((grid): [Grid, number] => [grid, spins]),
    ),
  large: () => slowGrids().map((grid) => [grid, N]),
  ...LOAD_RESULT,
  contrast([grid, spins], got, wanted) {
    const { tail, period } = OURS.findLoop(grid);
    return {
      says: `It gives ${got} for N = ${count(spins)}, where the load is ${wanted}. This platform's tail is ${tail}, and its period is ${period}.`,
      picture: pictureOf(grid),
    };
  },
  explain(theirs, [grid, spins]) {
    const answer = (text: string): number | undefined => theirs([parseGrid(text), N]);
    return spins === N ? explainSkip(puzzle, grid.join("\n"), answer) : [];
  },
});

export const COURSE: Course = {
  puzzle,
  lessons: [ROLL_ROW, TILT, LOAD, SPIN, FIND_LOOP, LOAD_AFTER],
  parts: {
    1: (text, steps) => steps.load(steps.tilt(parseGrid(text), "north")),
    2: (text, steps) => steps.loadAfter(parseGrid(text), N),
  },
};
