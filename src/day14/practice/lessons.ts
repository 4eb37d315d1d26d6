// How each step of day 14 is checked.
import fc from "fast-check";
import { findCycle } from "../../cycle";
import { Grid, parseGrid } from "../../input/parse";
import { lessonOf } from "../../practice/check";
import { explainSkip } from "../../practice/explain-skip";
import { Course } from "../../practice/lesson";
import { readRows, readWhole, threeBoards } from "../../practice/values";
import { count } from "../../words";
import { load } from "../load";
import { puzzle } from "../puzzle";
import { gridKey, spin, SPIN_ORDER } from "../spin";
import { Direction, flip, mirror, tilt, transpose } from "../tilt";
import {
  FindLoop,
  loadAfter,
  loopOf,
  OURS,
  rollRow,
  Spin,
  spinIn,
  Tilt,
  tiltWith,
} from "./steps";

const N = 1_000_000_000;

const rows = (size: number): fc.Arbitrary<string> =>
  fc.string({
    unit: fc.constantFrom(".", "O", "#", ".", "O"),
    minLength: 1,
    maxLength: size,
    size: "max",
  });

/** Rows are cut or filled to the first one's width, so that a case shrinks well. */
const grids = (size: number): fc.Arbitrary<Grid> =>
  fc
    .array(rows(size), { minLength: 1, maxLength: size, size: "max" })
    .map((all) =>
      all.map((row) => row.slice(0, all[0].length).padEnd(all[0].length, ".")),
    );

const PROBES = (): Grid[] =>
  puzzle.probes.map(({ text }) => parseGrid(text)).sort((a, b) => a.length - b.length);

const platform = (grid: Grid): string => JSON.stringify(grid);
const alone = (grid: Grid): { boards: { title: string; rows: Grid }[] } => ({
  boards: [{ title: "went in", rows: grid }],
});
const gives = (got: number, wanted: number): string =>
  `it gives ${got}, and ${wanted} is wanted`;
const GRID_RESULT = { returns: "a list of strings", read: readRows };
const NUMBER_RESULT = { returns: "a whole number", read: readWhole };

export const COURSE: Course = {
  puzzle,
  parts: {
    1: (text, steps) => steps.load(steps.tilt(parseGrid(text), "north")),
    2: (text, steps) => steps.loadAfter(parseGrid(text), N),
  },
  lessons: [
    lessonOf<[string], string>({
      name: "rollRow",
      ours: rollRow,
      right: rollRow,
      cases: (size) => fc.tuple(rows(size + 1)),
      returns: "a string",
      read: (value) => (typeof value === "string" ? value : undefined),
      describe: ([row]) => `for "${row}"`,
      draw: ([row], got, wanted) => ({ picture: threeBoards([row], [got], [wanted]) }),
      slips: {
        "The rocks roll west.": (row) => tilt([row], "west")[0],
        "The whole row is sorted, so the cubes move too.": (row) =>
          [...row].sort().join(""),
        "Each rock moves by one cell at most.": (row) => row.replaceAll("O.", ".O"),
        "The cubes are lost when the stretches are joined.": (row) =>
          rollRow(row).replaceAll("#", ""),
      },
    }),
    lessonOf<[Grid, Direction], Grid>({
      name: "tilt",
      needs: ["rollRow"],
      ours: tiltWith,
      right: tilt,
      cases: (size) => fc.tuple(grids(size), fc.constantFrom(...SPIN_ORDER)),
      ...GRID_RESULT,
      describe: ([grid, direction]) => `for a tilt ${direction} of ${platform(grid)}`,
      draw: ([grid], got, wanted) => ({ picture: threeBoards(grid, got, wanted) }),
      slips: {
        "North and south are swapped.": (grid, to) => flip(tilt(flip(grid), to)),
        "East and west are swapped.": (grid, to) => mirror(tilt(mirror(grid), to)),
        "After a tilt north or south, the platform is left transposed.": (grid, to) =>
          to === "north" || to === "south" ? transpose(tilt(grid, to)) : tilt(grid, to),
      },
    }),
    lessonOf<[Grid], number>({
      name: "load",
      ours: load,
      right: load,
      cases: (size) => fc.tuple(grids(size)),
      ...NUMBER_RESULT,
      describe: ([grid]) => `for ${platform(grid)}`,
      draw: ([grid], got, wanted) => ({ says: gives(got, wanted), picture: alone(grid) }),
      slips: {
        "The southmost row weighs 0, and not 1.": (grid) => load(grid.slice(0, -1)),
        "The rows are counted from the north edge.": (grid) => load(flip(grid)),
        "The cubes are weighed too.": (grid) =>
          load(grid.map((row) => row.replaceAll("#", "O"))),
        "The platform is tilted north before it is weighed.": (grid) =>
          load(tilt(grid, "north")),
      },
    }),
    lessonOf<[Grid], Grid>({
      name: "spin",
      needs: ["tilt"],
      ours: (grid: Grid, tiltOne: Tilt) => spinIn(SPIN_ORDER, tiltOne)(grid),
      right: spin,
      cases: (size) => fc.tuple(grids(size)),
      ...GRID_RESULT,
      describe: ([grid]) => `for ${platform(grid)}`,
      draw: ([grid], got, wanted) => ({ picture: threeBoards(grid, got, wanted) }),
      slips: {
        "It goes round the other way: north, east, south, west.": spinIn([
          "north",
          "east",
          "south",
          "west",
        ]),
        "It tilts north, south, west and east, in that order.": spinIn([
          "north",
          "south",
          "west",
          "east",
        ]),
        "Each tilt starts from the first platform, so only the last one counts.": spinIn([
          "east",
        ]),
      },
    }),
    lessonOf<[Grid], ReturnType<FindLoop>>({
      name: "findLoop",
      needs: ["spin"],
      ours: (grid: Grid, step: Spin) => loopOf(grid, step),
      right: (grid) => loopOf(grid),
      // Few small platforms have a period above 1.
      cases: (size) => fc.tuple(size < 9 ? grids(size) : fc.constantFrom(...PROBES())),
      seconds: 1,
      returns: "a tail and a period",
      read(value) {
        const { tail, period } = Object(value) as Record<string, unknown>;
        const [n, c] = [readWhole(tail), readWhole(period)];
        return n === undefined || c === undefined ? undefined : { tail: n, period: c };
      },
      describe: ([grid]) => `for ${platform(grid)}`,
      draw([grid], got, { tail, period }) {
        const { states } = findCycle(grid, spin, gridKey);
        const boards = [...states, states[tail]].map((rows, i) => ({
          title: `spin ${i}`,
          rows,
        }));
        const says = `it gives tail ${got.tail} and period ${got.period}, but spin ${tail + period} is the first to equal an earlier one, spin ${tail}`;
        return {
          says,
          picture: {
            boards:
              boards.length > 8
                ? [boards[0], boards[tail], boards[tail + period]]
                : boards,
            isCompared: false,
          },
        };
      },
      slips: {
        "Two platforms are taken for equal when their loads are.": (grid) =>
          loopOf(grid, spin, (it) => `${load(it)}`),
        "It counts the spins from the first one on, and not from the platform as given.":
          (grid) => loopOf(spin(grid)),
        "The tail is never 0. Is the platform as given not stored, or is a stored 0 taken for not seen?":
          (grid) => ({
            ...loopOf(grid),
            tail: Math.max(1, loopOf(grid).tail),
          }),
        "The period is the spin at which a state comes back, with the tail not taken off.":
          (grid) => {
            const { tail, period } = loopOf(grid);
            return { tail, period: tail + period };
          },
      },
    }),
    lessonOf<[Grid, number], number>({
      name: "loadAfter",
      needs: ["findLoop", "spin", "load"],
      ours: loadAfter,
      right: OURS.loadAfter,
      cases: () =>
        [N, 1003].flatMap((spins) =>
          PROBES().map((grid): [Grid, number] => [grid, spins]),
        ),
      seconds: 1,
      ...NUMBER_RESULT,
      describe: ([grid, spins]) => `for N = ${count(spins)} on ${platform(grid)}`,
      draw([grid], got, wanted) {
        const { tail, period } = loopOf(grid);
        return {
          says: `${gives(got, wanted)}. The tail is ${tail}, and the period ${period}`,
          picture: alone(grid),
        };
      },
      explain: (theirs) => explainSkip(puzzle, (text) => theirs([parseGrid(text), N])),
    }),
  ],
};
