// How each step of day 17 is checked.
import fc from "fast-check";
import { parseJets } from "../../input/parse";
import { lessonOf } from "../../practice/check";
import { explainSkip } from "../../practice/explain-skip";
import { Course } from "../../practice/lesson";
import { readRows, readWhole } from "../../practice/values";
import { count, plural } from "../../words";
import { Block, moved, Point } from "../block";
import { EXAMPLE } from "../example";
import { puzzle } from "../puzzle";
import { SHAPE_NAMES, SHAPES, WIDTH } from "../shapes";
import { FAIR, N, patterns, pushes } from "./cases";
import { checkKey } from "./key";
import { drawMoments, towers } from "./pictures";
import {
  build,
  drop,
  Drop,
  dropOne,
  EMPTY,
  key,
  Key,
  Moment,
  OURS,
  painted,
  push,
  Push,
  repeatIn,
  Rock,
  skip,
} from "./steps";

const inOrder = (rock: Rock): Rock => [...rock].sort(([x, y], [u, v]) => y - v || x - u);

const MOMENT_RESULT = {
  returns: "a moment: { rows, rocks, jet }",
  read(value: unknown): Moment | undefined {
    const given = Object(value) as Record<string, unknown>;
    const [rows, rocks, jet] = [
      readRows(given.rows),
      readWhole(given.rocks),
      readWhole(given.jet),
    ];
    return rows && rocks !== undefined && jet !== undefined
      ? { rows, rocks, jet }
      : undefined;
  },
};

export const COURSE: Course = {
  puzzle,
  parts: {
    1: (text, steps) =>
      MOMENT_RESULT.read(steps.build(parseJets(text), 2022))?.rows.length,
    2: (text, steps) => steps.heightAfter(parseJets(text), N),
  },
  lessons: [
    lessonOf<[Rock, string, string[]], Rock>({
      name: "push",
      ours: push,
      right: (...args) => inOrder(push(...args)),
      cases: pushes,
      returns: "a list of [x, y] cells",
      read(value) {
        const isCell = (it: unknown): it is Point =>
          Array.isArray(it) &&
          it.length === 2 &&
          it.every((n) => Number.isInteger(n) && Math.abs(n as number) < 1000);
        return Array.isArray(value) && value.every(isCell)
          ? inOrder(moved(value, [0, 0]))
          : undefined;
      },
      describe: ([rock, jet, rows]) =>
        `for the jet ${jet} on the rock ${JSON.stringify(rock)}, with the rows ${JSON.stringify(rows)}`,
      draw([rock, , rows], got, wanted) {
        const [given, theirs, right] = [rock, got, wanted].map((it) =>
          painted(rows, it, "@"),
        );
        const isOutside = got.some(([x, y]) => x < 0 || x >= WIDTH || y < 0);
        return {
          says: isOutside ? "it leaves part of the rock outside the chamber" : "",
          picture: towers(given, theirs, right),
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
    }),
    lessonOf<[Moment, string], Moment>({
      name: "drop",
      needs: ["push"],
      ours: (moment: Moment, jets: string, pushOne: Push) => drop(moment, jets, pushOne),
      right: dropOne,
      cases: (size) =>
        fc
          .tuple(fc.nat(size * size - 1), patterns(size))
          .map(([rocks, jets]) => [OURS.build(jets, rocks), jets]),
      ...MOMENT_RESULT,
      describe: ([{ rocks, jet }, jets]) =>
        `for rock ${rocks + 1}, the ${SHAPE_NAMES[rocks % SHAPES.length]}, with the jets ${jets} from index ${jet}`,
      draw: ([given], got, wanted) => drawMoments(given, got, wanted),
      slips: {
        "The rock gets one push too few: it appears a row too low, or falls before its first push.":
          (moment, jets) => drop(moment, jets, push, -1),
        "The rock appears a row too high.": (moment, jets) => drop(moment, jets, push, 1),
        "The index of the next jet is not handed on.": (moment, jets) => ({
          ...dropOne(moment, jets),
          jet: moment.jet,
        }),
        "The index of the next jet is not taken modulo the number of jets.": (
          moment,
          jets,
        ) => {
          let jet = moment.jet;
          return { ...drop(moment, jets, (...args) => (jet++, push(...args))), jet };
        },
      },
    }),
    lessonOf<[string, number], Moment>({
      name: "build",
      needs: ["drop"],
      ours: build,
      right: OURS.build,
      cases: (size) => fc.tuple(patterns(size), fc.nat(3 * size)),
      seconds: 2, // It may drop 2022 rocks whatever it is asked.
      ...MOMENT_RESULT,
      describe: ([jets, rocks]) => `for ${plural(rocks, "rock")} with the jets ${jets}`,
      draw: (_, got, wanted) => drawMoments(EMPTY, got, wanted),
      slips: {
        "It drops one rock too many.": (jets, rocks) => OURS.build(jets, rocks + 1),
        "It drops one rock too few.": (jets, rocks) => OURS.build(jets, rocks - 1),
      },
    }),
    { name: "key", arity: 1, needs: [], ours: key, check: checkKey },
    lessonOf<[string, number], number>({
      name: "heightAfter",
      needs: ["drop", "key"],
      ours: (jets: string, rocks: number, next: Drop, keyOf: Key) =>
        skip(repeatIn(jets, next, keyOf), rocks),
      right: OURS.heightAfter,
      cases: () => [
        ...[EXAMPLE, ...FAIR()].map((jets): [string, number] => [jets, N]),
        // These counts leave no rock over after the skip, or just a few.
        ...[EXAMPLE, ...FAIR()].flatMap((jets) => {
          const { tail, period } = repeatIn(jets, dropOne, key);
          return SHAPES.map((_, more): [string, number] => [
            jets,
            tail + 3 * period + more,
          ]);
        }),
      ],
      seconds: 2,
      returns: "a whole number",
      read: readWhole,
      describe: ([jets, rocks]) =>
        `for N = ${count(rocks)} on ${jets === EXAMPLE ? "the example" : `${jets.length} jets that begin ${jets.slice(0, 12)}`}`,
      draw([jets], got, wanted) {
        const { tail, period, heights } = repeatIn(jets, dropOne, key);
        const loop = `Our key first comes back after ${tail + period} rocks, at height ${heights[tail + period]}. It was first seen after ${tail}, at height ${heights[tail]}`;
        const boards = [tail, tail + period].map((rocks) => ({
          title: `after ${rocks}`,
          rows: OURS.build(jets, rocks).rows.slice(-8).reverse(),
        }));
        return {
          says: `it gives ${got}, and ${wanted} is wanted. ${loop}`,
          picture: { boards, legend: "The top of the tower at those two moments." },
        };
      },
      explain: (theirs) => explainSkip(puzzle, (jets) => theirs([jets, N])),
    }),
  ],
};
