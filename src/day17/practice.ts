// The steps of day 17 that a reader writes in notebook 06.
import { dequal } from "dequal";
import fc from "fast-check";
import { findCycle, locate } from "../cycle";
import { cutDown } from "../diagnosis/boards";
import {
  Caller,
  Course,
  explainSkip,
  Fn,
  lessonOf,
  Mark,
  readRows,
  readWhole,
  shortly,
  threeBoards,
} from "../diagnosis/practice";
import { parseJets } from "../input/parse";
import { everyPattern } from "../input/samples";
import { Picture } from "../puzzle";
import { count, plural } from "../words";
import { Block, moved, Point } from "./block";
import { EXAMPLE } from "./example";
import { puzzle } from "./puzzle";
import { SHAPE_NAMES, SHAPES, spawn, WIDTH } from "./shapes";
import { heightAfter as provedHeightAfter } from "./solve";

export { SHAPES };
/** Its [x, y] cells. They are typed as lists, which is what TypeScript takes a reader's `[x, y]` for. */
export type Rock = readonly (readonly number[])[];

/** The tower between two rocks. */
export interface Moment {
  /** In # and ., with rows[0] on the floor. There is no empty row, so the length is the height. */
  readonly rows: readonly string[];
  /** How many rocks have fallen. */
  readonly rocks: number;
  /** The index of the next jet. */
  readonly jet: number;
}

export type Push = (rock: Rock, jet: string, rows: readonly string[]) => Rock;
export type Drop = (moment: Moment, jets: string) => Moment;
export type Key = (moment: Moment) => string;

export const EMPTY: Moment = Object.freeze({ rows: Object.freeze([]), rocks: 0, jet: 0 });

const N = 1_000_000_000_000;
const [BLANK, KEY_ROWS, ROCKS_FOR_A_KEY] = [".".repeat(WIDTH), 100, 700];

/** The shortest patterns that fool keys of more and more top rows, up to 400, and the columns' depths. */
const FOOLING = [
  ...[
    "<<<>>><",
    "<<>>>><",
    "<>><>><",
    "<<<<><>>",
    "<>><<<>>",
    "<><>>><><",
    ">>><><><<",
    "<<<>><>>>>>",
  ],
  ...[
    "<>>>>><<<>>",
    "<<>><>>><<>>",
    "<>><><>><>>><",
    "><>>>>><<<>><<",
    "<><<><><>>>>>>",
    "<<><>><><><>>>>",
    "<><><>>>><<><>>",
  ],
];

function fits(rock: Rock, rows: readonly string[]): boolean {
  return rock.every(([x, y]) => x >= 0 && x < WIDTH && y >= 0 && rows[y]?.[x] !== "#");
}

const push: Push = (rock, jet, rows) => {
  const there = moved(rock as Block, [jet === "<" ? -1 : 1, 0]);
  return fits(there, rows) ? there : rock;
};

function painted(rows: readonly string[], rock: Rock, symbol: string): string[] {
  const result = [...rows];
  for (const [x, y] of rock) {
    while (result.length <= y) result.push(BLANK);
    if (y >= 0 && x >= 0 && x < WIDTH)
      result[y] = result[y].slice(0, x) + symbol + result[y].slice(x + 1);
  }
  return result;
}

function drop(
  { rows, rocks, jet }: Moment,
  jets: string,
  pushOne: Push,
  gap: number = 0,
): Moment {
  for (let rock = spawn(rocks, rows.length + gap); ; rock = moved(rock, [0, -1])) {
    rock = pushOne(rock, jets[jet], rows) as Block;
    jet = (jet + 1) % jets.length;
    if (!fits(moved(rock, [0, -1]), rows))
      return { rows: painted(rows, rock, "#"), rocks: rocks + 1, jet };
  }
}

const dropOne: Drop = (moment, jets) => drop(moment, jets, push);

function build(jets: string, rocks: number, next: Drop): Moment {
  let moment = EMPTY;
  while (moment.rocks < rocks) moment = next(moment, jets);
  return moment;
}

const key: Key = ({ rows, rocks, jet }) =>
  `${rocks % SHAPES.length} ${jet} ${rows.slice(-KEY_ROWS).join("")}`;

/** The first two moments with the same key, and the heights up to the second. */
function repeatIn(
  jets: string,
  next: Drop,
  keyOf: Key,
): { tail: number; period: number; heights: number[] } {
  const heights: number[] = [];
  let moment = EMPTY;
  const { tail, period } = findCycle(
    0,
    (rocks) => rocks + 1,
    (rocks) => {
      if (rocks > 0) moment = next(moment, jets);
      heights.push(moment.rows.length);
      return keyOf(moment);
    },
  );
  return { tail, period, heights };
}

function skip(
  { tail, period, heights }: ReturnType<typeof repeatIn>,
  rocks: number,
): number {
  const { laps, sameAs } = locate({ tail, period }, rocks);
  return (
    heights[Number(sameAs)] + Number(laps) * (heights[tail + period] - heights[tail])
  );
}

/** These are the steps that `ours` offers, each ready to call. */
export const OURS = {
  push,
  drop: dropOne,
  build: (jets: string, rocks: number): Moment => build(jets, rocks, dropOne),
  key,
  heightAfter: (jets: string, rocks: number): number =>
    Number(provedHeightAfter(jets, rocks)),
};

/** Towers side by side, top first and level with each other, from a little under where they differ. */
function towers(
  ...all: [readonly string[], readonly string[], readonly string[]]
): Picture {
  const top = Math.min(Math.max(...all.map(({ length }) => length)), all[2].length + 8);
  const lowest = all[2].findIndex(
    (row, y) => row !== all[1][y] || row !== (all[0][y] ?? row),
  );
  const bottom = Math.max(
    0,
    top - 20,
    (lowest < 0 ? top : Math.min(lowest, all[0].length)) - 4,
  );
  const [given, got, wanted] = all.map((rows, i) =>
    Array.from(
      { length: top - bottom },
      (_, depth) => rows[top - 1 - depth] ?? (i ? "" : BLANK),
    ),
  );
  return {
    ...threeBoards(given, got, wanted),
    legend: `The lowest row shown is row ${bottom}.`,
  };
}

const patterns = (size: number): fc.Arbitrary<string> =>
  fc.string({
    unit: fc.constantFrom("<", ">"),
    minLength: 1,
    maxLength: size + 1,
    size: "max",
  });

function pushes(size: number): fc.Arbitrary<[Rock, string, string[]]> {
  const cells = fc.array(fc.tuple(fc.nat(WIDTH - 1), fc.nat(Math.min(size, 3))), {
    maxLength: 2 * size - 2,
  });
  const rocks = fc
    .tuple(fc.constantFrom(...SHAPES), fc.nat(WIDTH - 1), fc.nat(1))
    .map(([shape, x, y]) =>
      moved(shape, [Math.min(x, WIDTH - 1 - Math.max(...shape.map(([u]) => u))), y]),
    );
  return fc.tuple(rocks, fc.constantFrom("<", ">"), cells).map(([rock, jet, solid]) => [
    rock,
    jet,
    painted(
      [],
      solid.filter((cell) => !rock.some((it) => dequal(it, cell))),
      "#",
    ),
  ]);
}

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

function drawMoments(
  given: Moment,
  got: Moment,
  wanted: Moment,
): { says: string; picture: Picture } {
  const fields = (["rocks", "jet"] as const).filter(
    (field) => got[field] !== wanted[field],
  );
  const says = fields.map(
    (field) => `it gives ${field} ${got[field]}, and ${wanted[field]} is wanted`,
  );
  if (got.rows.length !== wanted.rows.length)
    says.push(
      `its tower has ${plural(got.rows.length, "row")}, and not ${wanted.rows.length}`,
    );
  return { says: says.join("; "), picture: towers(given.rows, got.rows, wanted.rows) };
}

/** A key is right if the skip that it leads to is. One that passes the example may still be fooled. */
function checkKey(theirs: Fn, call: Caller): Mark {
  for (const jets of [EXAMPLE, ...[1, 2, 3, 4].flatMap(everyPattern), ...FOOLING]) {
    const isExample = jets === EXAMPLE;
    const moments = [EMPTY];
    while (moments.length < (jets.length > 4 ? ROCKS_FOR_A_KEY : 100))
      moments.push(dropOne(moments[moments.length - 1], jets));
    const keysOf = (all: Moment[]): unknown[] =>
      all.map((moment) => (theirs as Key)(moment));
    const result = call(keysOf, [moments], 3);
    if ("fault" in result)
      return { isRight: false, says: `${result.fault}, on the jets ${jets}.` };
    const keys = result.value as unknown[];
    const odd = keys.findIndex((it) => typeof it !== "string");
    if (odd >= 0)
      return {
        isRight: false,
        says: `returns ${shortly(keys[odd])}, and not a string, after ${plural(odd, "rock")} of the jets ${jets}.`,
      };
    if (new Set(keys).size === keys.length) {
      if (!isExample) continue;
      const says = `has not come back after ${ROCKS_FOR_A_KEY} rocks of the example, whose tower repeats every 35. Leave out whatever only grows, such as the number of rocks, and keep at most a few hundred rows.`;
      return { isRight: false, says };
    }
    const repeat = repeatIn(
      jets,
      ({ rocks }) => moments[rocks + 1],
      ({ rocks }) => keys[rocks] as string,
    );
    const [got, wanted] = [skip(repeat, N), OURS.heightAfter(jets, N)];
    if (got === wanted) continue;
    const pair = [moments[repeat.tail], moments[repeat.tail + repeat.period]];
    const fooled = `It takes the moments after ${pair[0].rocks} and ${pair[1].rocks} rocks for equal, and so gives ${got} for ${wanted}. ${unlikeness(pair)}`;
    const boards = pair.map(({ rocks, rows }) => ({
      title: `after ${rocks}`,
      rows: [...rows].reverse(),
    }));
    const picture = cutDown(
      boards,
      (depth) => `From ${plural(depth, "row")} under the top.`,
    );
    if (isExample)
      return {
        isRight: false,
        says: `is wrong for the example. ${fooled}`,
        picture,
      };
    return {
      isRight: true,
      says: `passes the example, so you can go on with it. But the jets ${jets} fool it. ${fooled}`,
      picture,
      link: WINDOW_PROOF,
    };
  }
  return {
    isRight: true,
    says: "passes the example, and none of our jets fools it. That is no proof.",
    link: WINDOW_PROOF,
  };
}

/** What a key would have to hold, to tell two moments apart. */
function unlikeness([a, b]: Moment[]): string {
  const [first, second] = [a, b].map(({ rocks }) => SHAPE_NAMES[rocks % SHAPES.length]);
  if (first !== second)
    return `But the ${first} comes next at one, and the ${second} at the other.`;
  if (a.jet !== b.jet)
    return `But the next jet's index is ${a.jet} at one, and ${b.jet} at the other.`;
  let alike = 0;
  while (a.rows.at(-1 - alike) === b.rows.at(-1 - alike)) alike++;
  return alike > 0
    ? `They are alike for ${plural(alike, "row")} from the top, and differ below that.`
    : "But even their top rows differ.";
}

const WINDOW_PROOF = {
  words: "The window proof finds out how many rows are enough.",
  href: "02-falling-rocks.ipynb#How-many-rows-are-enough?",
};

const FAIR = (): string[] =>
  puzzle
    .probes()
    .flatMap(({ text, use, trait }) => (trait || use !== "small" ? [] : text))
    .sort((a, b) => a.length - b.length);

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
