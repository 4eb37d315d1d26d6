// How each step of day 17 is checked.
import fc from "fast-check";
import { parseJets } from "../../../input/parse";
import { lessonOf } from "../check";
import { explainSkip } from "../explain-skip";
import { Course } from "../lesson";
import { ROWS, WHOLE } from "../values";
import { count, plural } from "../../../common/words";
import { Block, moved, Point } from "../../../day17/block";
import { EXAMPLE } from "../../../day17/example";
import { puzzle } from "../../../diagnosis/day17/puzzle";
import { WIDTH } from "../../../day17/shapes";
import * as cases from "./cases";
import { KEY } from "./key";
import { boardOf, contrastMoments, shapeAfter, towers } from "./pictures";
import { build, drop, dropOne, EMPTY, key, OURS, painted, push } from "./steps";
import { Drop, Key, Moment, Push, repeatIn, Rock, skip } from "./steps";

const { N, PART_1_ROCKS } = cases;

const inOrder = (rock: Rock): Rock => [...rock].sort(([x, y], [u, v]) => y - v || x - u);

const MOMENT_RESULT = {
  returns: "a moment, as { rows, rocks, jet }",
  read(value: unknown): Moment | undefined {
    const given = Object(value) as Record<string, unknown>;
    const rows = ROWS.read(given.rows);
    const [rocks, jet] = [WHOLE.read(given.rocks), WHOLE.read(given.jet)];
    if (rows && rocks !== undefined && jet !== undefined) return { rows, rocks, jet };
  },
};

const PUSH = lessonOf<cases.PushArgs, Rock>({
  name: "push",
  ours: push,
  right: (...args) => inOrder(push(...args)),
  small: cases.pushes,
  large: cases.largePushes,
  returns: "a list of [x, y] cells",
  read(value) {
    const isCell = (it: unknown): it is Point =>
      Array.isArray(it) &&
      it.length === 2 &&
      it.every((n) => Number.isInteger(n) && Math.abs(n as number) < 1e6);
    if (Array.isArray(value) && value.every(isCell)) return inOrder(moved(value, [0, 0]));
  },
  contrast([rock, jet, rows], got, wanted) {
    const drawn = (cells: Rock): string[] => painted(rows, cells, "@");
    const moves = wanted[0][0] !== inOrder(rock)[0][0];
    const side = jet === "<" ? "left" : "right";
    const should = moves
      ? "should move by one column"
      : "is blocked, so it should stay where it is";
    const isOutside = got.some(([x, y]) => x < 0 || x >= WIDTH || y < 0);
    const outside = isOutside ? " Part of your rock is outside the chamber." : "";
    return {
      says: `A rock that is pushed to the ${side} ${should}.${outside}`,
      picture: towers(drawn(rock), drawn(got), drawn(wanted)),
    };
  },
  slips: {
    "Only the walls stop a push, and the rocks at rest do not.": (rock, jet) =>
      inOrder(push(rock, jet, [])),
    "The two jets are swapped.": (rock, jet, rows) =>
      inOrder(push(rock, jet === "<" ? ">" : "<", rows)),
    "Nothing stops a push.": (rock, jet) =>
      inOrder(moved(rock as Block, [jet === "<" ? -1 : 1, 0])),
  },
});

const DROP = lessonOf<[Moment, string], Moment>({
  name: "drop",
  needs: ["push"],
  ours: (moment: Moment, jets: string, pushOne: Push) => drop(moment, jets, pushOne),
  right: dropOne,
  small: (size) =>
    fc
      .tuple(fc.nat(size * size - 1), cases.patterns(size))
      .map(([rocks, jets]) => [OURS.build(jets, rocks), jets]),
  large: cases.largeDrops,
  ...MOMENT_RESULT,
  contrast([given], got, wanted) {
    const { says, picture } = contrastMoments(given, got, wanted);
    const depth =
      given.rows.length - wanted.rows.findIndex((row, y) => row !== given.rows[y]);
    const fall =
      depth > 0 ? `, and it should fall to ${plural(depth, "row")} below the top` : "";
    const rock = `Rock ${given.rocks + 1} is the ${shapeAfter(given.rocks)}`;
    return { says: `${rock}${fall}. ${says}`, picture };
  },
  slips: {
    "The rock gets one push too few: it appears a row too low, or falls before its first push.":
      (moment, jets) => drop(moment, jets, push, -1),
    "The rock appears a row too high.": (moment, jets) => drop(moment, jets, push, 1),
    "The moment that is returned still has the old jet index.": (moment, jets) => ({
      ...dropOne(moment, jets),
      jet: moment.jet,
    }),
    "The jet index does not go back to 0 after the last jet.": (moment, jets) => {
      let jet = moment.jet;
      return { ...drop(moment, jets, (...args) => (jet++, push(...args))), jet };
    },
  },
});

const BUILD = lessonOf<[string, number], Moment>({
  name: "build",
  needs: ["drop"],
  ours: build,
  right: OURS.build,
  small: (size) => fc.tuple(cases.patterns(size), fc.nat(3 * size)),
  large: () => [
    [EXAMPLE, 200],
    [cases.realSizedJets(), PART_1_ROCKS],
    // This tower is higher than any real one.
    ["<", PART_1_ROCKS],
  ],
  ...MOMENT_RESULT,
  givesAnswer: true,
  contrast: (_, got, wanted) => contrastMoments(EMPTY, got, wanted),
  slips: {
    "One rock too many is dropped.": (jets, rocks) => OURS.build(jets, rocks + 1),
    "One rock too few is dropped.": (jets, rocks) => OURS.build(jets, rocks - 1),
  },
});

const HEIGHT_AFTER = lessonOf<[string, number], number>({
  name: "heightAfter",
  needs: ["drop", "key"],
  ours: (jets: string, rocks: number, next: Drop, keyOf: Key) =>
    skip(repeatIn(jets, next, keyOf), rocks),
  right: OURS.heightAfter,
  small: cases.skips,
  large: () => [[cases.realSizedJets(), N]],
  ...WHOLE,
  givesAnswer: true,
  contrast([jets, rocks], got, wanted) {
    const { tail, period, heights } = repeatIn(jets, dropOne, key);
    const input =
      jets === EXAMPLE ? "the example" : `an input of ${count(jets.length)} jets`;
    const loop = `Our key first comes back after ${tail + period} rocks, at height ${heights[tail + period]}. It was first seen after ${tail} rocks, at height ${heights[tail]}.`;
    const boards = [tail, tail + period]
      .map((rocks) => boardOf(OURS.build(jets, rocks)))
      .map(({ title, rows }) => ({ title, rows: rows.slice(0, 8) }));
    return {
      says: `It gives ${got} for N = ${count(rocks)} on ${input}, where the height is ${wanted}. ${loop}`,
      picture: { boards, legend: "This is the top of the tower at those two moments." },
    };
  },
  explain: (theirs, [jets, rocks]) =>
    rocks === N ? explainSkip(puzzle, jets, (text) => theirs([text, N])) : [],
});

export const COURSE: Course = {
  puzzle,
  lessons: [PUSH, DROP, BUILD, KEY, HEIGHT_AFTER],
  parts: {
    1: (text, steps) =>
      MOMENT_RESULT.read(steps.build(parseJets(text), PART_1_ROCKS))?.rows.length,
    2: (text, steps) => steps.heightAfter(parseJets(text), N),
  },
};
