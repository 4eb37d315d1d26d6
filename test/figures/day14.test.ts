import fc from "fast-check";
import { expect, test } from "vitest";
import { findCycle, locate } from "../../src/cycle";
import { EXAMPLE } from "../../src/day14/example";
import { load } from "../../src/day14/load";
import { gridKey, spin } from "../../src/day14/spin";
import { movingGroups } from "../../src/day14/study/parts";
import { rockPaths } from "../../src/day14/study/rolls";
import { gridWithPeriods, staircase } from "../../src/day14/study/staircases";
import { tilt } from "../../src/day14/tilt";
import { board } from "../../src/figures/day14/board";
import * as figures from "../../src/figures/day14/index";
import { tiltByTiltFigure } from "../../src/figures/day14/spinning";
import { COLOUR } from "../../src/figures/figure";
import { layOut } from "../../src/figures/layout";
import { day14 } from "../../src/index";
import { randomGrid } from "../../src/input/samples";
import { grids } from "../day14/plain";
import { forAll } from "../helpers";
import { expectSensible, numbersIn } from "./sheet";

/** The cells in which a panel draws a round rock that has not just moved. */
const rocksIn = ({ body }) => [...body.matchAll(/M(\d+)\.5 (\d+)\.5h0/g)].map(([cell]) => cell);
const rocksOf = (grid) => rocksIn({ body: board(grid, 1) });

test.each([
  [1, 1],
  [1, 500],
  [500, 1],
  [300, 300],
])("draws a %i × %i platform within bounds", (height, width) => {
  const grid = randomGrid(height, width, 1).split("\n");
  for (const figure of [
    figures.rowFigure(grid[0]),
    figures.northTiltFigure(grid),
    figures.fourTiltsFigure(grid),
    figures.rowLoadsFigure(grid),
    figures.platformFigure(grid),
    figures.loadFigure(grid, day14.solve(gridKey(grid)).cycle),
    figures.changesFigure(grid, 50),
    figures.segmentsFigure(grid, 1),
    figures.groupsFigure(grid, movingGroups(grid)),
    figures.pathsFigure(grid, 100),
    figures.tiesFigure(grid, 1, 5),
    figures.bitsFigure(grid),
  ])
    expectSensible(figure);
});

test("a board has a dot for each round rock", () => {
  expect(rocksOf(["O#", ".O"])).toEqual(["M0.5 0.5h0", "M1.5 1.5h0"]);
});

test("captions name the state, the loads and the period that plain spins give", () => {
  const spins = fc.oneof(fc.nat(12).map(BigInt), fc.bigInt(0n, 10n ** 30n));
  forAll(fc.tuple(grids, spins), ([grid, n]) => {
    const orbit = findCycle(grid, spin, gridKey);
    const { tail, period, states } = orbit;
    const state = Number(locate(orbit, n).sameAs);

    const anySpin = figures.loadFigure(grid, orbit, n);
    expect(numbersIn(anySpin.caption)).toEqual([Number(n), state, load(states[state])]);
    expect(rocksIn(anySpin.panels[0])).toEqual(rocksOf(states[state]));
    expect(anySpin.panels[1].body).toContain(`fill="#ffffff">${state}</text>`);

    const spinning = figures.spinningFigure(orbit);
    const boxed = spinning.panels.filter(({ body }) => body.includes('stroke-width="3"'));
    expect(numbersIn(spinning.caption).slice(0, 2)).toEqual([tail + period, tail]);
    expect(boxed.map(({ body }) => />spin (\d+)</.exec(body)?.[1] ?? "0")).toEqual([
      `${tail}`,
      `${tail + period}`,
    ]);
    expect(rocksIn(boxed[1])).toEqual(rocksIn(boxed[0]));

    const tilted = figures.platformFigure(grid);
    expect(numbersIn(tilted.caption)).toEqual([load(grid), load(tilt(grid, "north"))]);

    const parts = figures.groupsFigure(grid, movingGroups(grid));
    expect(numbersIn(parts.caption).at(-1) ?? 1).toBe(period);
    [anySpin, spinning, tilted, parts].forEach(expectSensible);
  });
});

test.each([
  [0, 1, "state 0."],
  [96, 11, "state 98."],
  [7, 1_000_000, "state 1,000,000."],
  [7, 10n ** 40n, "state 1,000,000,000."],
])("marks where step N lands for n = %i, c = %i", (tail, period, state) => {
  const figure = figures.loopFigure({ tail, period }, 10n ** 9n);
  expectSensible(figure);
  expect(figure.caption).toContain(state);
});

test("plays an orbit's own order of tilts", () => {
  const order = ["north", "east", "south", "west"];
  const orbit = findCycle(EXAMPLE, (grid) => order.reduce(tilt, grid), gridKey);
  const { state } = figures.spinningFigure(orbit).live;
  expect(state.order).toEqual(order);
  expect(tiltByTiltFigure({ ...state, tilts: 2 }).caption).toContain(
    "Spin 1 has just tilted east.",
  );
});

test("does not call two states equal on a bad key's word", () => {
  const figure = figures.spinningFigure(findCycle(EXAMPLE, spin, (grid) => `${load(grid)}`));
  expect(figure).toMatchObject({
    caption: "Step 3 has the same key as step 2, but the two platforms are different.",
    live: undefined,
  });
});

test("says when a rock is back, and when it is not", () => {
  expect(figures.pathsFigure(staircase(4), 4).caption).toContain("after 4 spins");
  expect(figures.pathsFigure(staircase(9), 9).caption).toContain("does not come back");
});

test("the first figure begins with the platform before any tilt", () => {
  expect(rocksIn(figures.fourTiltsFigure(EXAMPLE).panels[0])).toEqual(rocksOf(EXAMPLE));
});

test("the worked count names the cells that the south tilt both fills and leaves empty", () => {
  let varying = 0;
  forAll(grids, (whole) => {
    const grid = whole.slice(0, 8).map((row) => row.slice(0, 8));
    const y = grid.length >> 1;
    if (grid[y][0] === "#")
      return void expect(() => figures.countFigure(grid, [0, y], 4)).toThrow("free");
    const rows = [0, 1, 2, 3].map((spins) => {
      const state = Array.from({ length: spins }).reduce(spin, grid);
      return ["north", "west", "south"].reduce(tilt, state)[y].split("#")[0];
    });
    const ties = [...rows[0]].filter((cell, x) => rows.some((row) => row[x] !== cell)).length;
    const figure = figures.countFigure(grid, [0, y], 4);
    expect(numbersIn(figure.caption)).toEqual([ties, rows[0].length]);
    expectSensible(figure);
    varying += ties;
  });
  expect(varying).toBeGreaterThan(5);
});

const TWO = [".#..#..#", "...#....", "#.......", "......#.", "....#...", ".O#....O"];
const COLLIDING = [".##...#", "..#.#..", "......O", "......#", "#......", "..#.O#."];

test("a board has a disc for each rock, and none has the colour of a cube", () => {
  const boards = [
    ...figures.oneTieFigure(TWO).panels,
    ...figures.countFigure(TWO, [0, 3], 4).panels,
    figures.groupsFigure(TWO, movingGroups(TWO)).panels[0],
  ];
  for (const { body } of boards)
    expect(body.match(/(?<=<circle[^>]* fill=")[^"]*/g).sort()).toEqual([
      COLOUR.blue,
      COLOUR.orange,
    ]);
});

test("says where two rocks meet, and only if they do", () => {
  const saying = (words, { panels }) =>
    panels.flatMap(({ body }, i) => (body.includes(words) ? i + 1 : []));
  const colliding = figures.pathsFigure(COLLIDING, 6);
  expect(colliding.caption).toContain("blocks another in spin 3");
  expect(saying("blocks", colliding)).toEqual([3]);
  expect(saying("blue rock is back", colliding)).toEqual([3]);
  expect(saying("blue rock is NOT back", colliding)).toEqual([6]);
  expect(saying("blocks", figures.pathsFigure(TWO, 6))).toEqual([]);
  expect(saying("NOT", figures.pathsFigure(TWO, 6))).toEqual([]);
  // The blue rock enters an orange south segment from the west tilt, and leaves it for the east.
  const circles = ({ panels }) => panels.map(({ body }) => body.split('r="12"').length - 1);
  expect(circles(figures.tiesFigure(COLLIDING, 4))).toEqual([0, 1, 2, 1]);
  expect(circles(figures.tiesFigure(TWO, 7))).toEqual([0, 0, 0, 0]);
});

test("in the colliding platform both rocks come back, and later they swap places for ever", () => {
  const after = (spins) => rockPaths(COLLIDING, spins).map((path) => path.at(-1));
  // The proof starts after spin 1.
  expect([after(4)[0], after(3)[1]]).toEqual(after(1));
  expect(after(7)).toEqual(after(6).reverse());
  const { tail, period, states } = findCycle(COLLIDING, spin, gridKey);
  expect([tail, period]).toEqual([6, 1]);
  // A period of 6 from spin 1 would give a wrong load.
  expect(load(states[6])).not.toBe(load(states[1 + ((1e9 - 1) % 6)]));
});

test.each([
  ["thirteen rooms", gridWithPeriods([7, 9, 11, 13, 16, 17, 19, 23, 25, 29, 31, 37, 41]), 13],
  ["more rooms than dials", gridWithPeriods(Array(30).fill(3)), 16],
])("no letter touches a tie or another letter, with %s", (_, grid, letters) => {
  const { body } = figures.groupsFigure(grid, movingGroups(grid)).panels[0];
  const found = (pattern) => [...body.matchAll(pattern)].map((match) => match.slice(1).map(Number));
  const badges = found(/<circle cx="([\d.]+)" cy="([\d.]+)" r="([\d.]+)"/g);
  const ties = found(/M([\d.]+) (-?[\d.]+)l([\d.]+)/g).map(([x, top, r]) => [x, top + r, r]);
  expect([badges.length, ties.length > 200]).toEqual([letters, true]);
  const touches = (a, b) => a !== b && Math.hypot(a[0] - b[0], a[1] - b[1]) < a[2] + b[2] + 1.5;
  expect(badges.filter((a) => [...ties, ...badges].some((b) => touches(a, b)))).toEqual([]);
});

test("a platform with no moving group speaks of no tie and no dial", () => {
  const { svg } = layOut(figures.groupsFigure(["O.", ".#"], []));
  expect(svg).toContain("No group keeps moving.");
  expect(svg).not.toMatch(/\b(ties?|dials?|loop)\b/);
});
