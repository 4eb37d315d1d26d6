import fc from "fast-check";
import { inspect } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { commonPeriod, findCycle, locate } from "../../../src/cycle";
import * as search from "../../../src/day14/engine/search";
import { load } from "../../../src/day14/load";
import { gridAfter, loadsBySpin } from "../../../src/day14/engine/solve";
import { movingGroups } from "../../../src/day14/study/parts";
import { rolls } from "../../../src/day14/study/rolls";
import { gridKey, spin } from "../../../src/day14/spin";
import { gridWithPeriods, staircase } from "../../../src/day14/study/staircases";
import { tilt } from "../../../src/day14/tilt";
import { day14 } from "../../../src/index";
import { randomGrid } from "../../../src/input/samples";
import { forAll, GRID } from "../../helpers";
import { grids } from "../plain";

const HUGE = [10n ** 9n, 10n ** 12n, 2n ** 53n + 1n, 10n ** 30n];

function expectSameAsWriteUp(grid, steps = () => []) {
  const text = gridKey(grid);
  const orbit = findCycle(grid, spin, gridKey);
  const gridAt = (n) => orbit.states[Number(locate(orbit, n).sameAs)];
  const loadAt = (n) => BigInt(load(gridAt(n)));
  expect(day14.solve(text)).toEqual({
    part1: BigInt(load(tilt(grid, "north"))),
    part2: loadAt(1e9),
    cycle: { tail: orbit.tail, period: BigInt(orbit.period) },
  });
  for (const n of [...steps(orbit), ...HUGE])
    expect([day14.loadAfter(text, n), gridAfter(text, n)]).toEqual([loadAt(n), gridAt(n)]);
}

test("answers the example", () => {
  expect(day14.solve(GRID)).toEqual({ part1: 136n, part2: 64n, cycle: { tail: 3, period: 7n } });
});

test("prints the tail, though it is found late", () => {
  expect(inspect(day14.solve(GRID).cycle)).toBe("{ tail: 3, period: 7n }");
});

test("agrees with the write-up's method at every step to the third lap, and far beyond", () => {
  forAll(grids, (grid) =>
    expectSameAsWriteUp(grid, ({ tail, period }) => [
      ...Array(tail + 3 * period + 1).keys(),
      tail + 1000 * period,
    ]),
  );
});

test.each(["O", ".", "#", ".O", "OO\nOO", "##\n##"])("answers the platform %j", (text) => {
  expectSameAsWriteUp(text.split("\n"), () => [0, 1, 2]);
});

test.each([
  [1, 300],
  [300, 1],
  [9, 127],
  [9, 128],
  [129, 9],
])("answers a %i × %i platform", (height, width) => {
  expectSameAsWriteUp(randomGrid(height, width, 1).split("\n"));
});

test("spins a 180 × 180 platform as the write-up does", () => {
  const text = randomGrid(180, 180, 1);
  const later = Array(20).fill(0).reduce(spin, text.split("\n"));
  expect(day14.loadAfter(text, 20)).toBe(BigInt(load(later)));
});

test("weighs a load beyond 32 bits", () => {
  expect(day14.solve("O\n".repeat(100_000))).toMatchObject({
    part1: 5_000_050_000n,
    part2: 5_000_050_000n,
  });
});

test("finds the smallest tail and period when only the parts repeat soon", () => {
  const rooms = gridWithPeriods([7, 9, 11]);
  const width = rooms[0].length;
  const grid = [...rooms, "#".repeat(width), ...randomGrid(12, width, 3).split("\n")];
  expectSameAsWriteUp(grid, () => [511, 512, 513, 640, 641, 650, 700]);
});

test("builds and solves a platform with any periods", () => {
  forAll(
    fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1, maxLength: 8 }),
    (periods) => {
      const grid = gridWithPeriods(periods);
      expect(day14.solve(gridKey(grid)).cycle).toEqual({ tail: 0, period: commonPeriod(periods) });
      expect(
        movingGroups(grid)
          .map(({ period }) => period)
          .sort(),
      ).toEqual(periods.filter((p) => p > 1).sort());
    },
    25,
  );
});

test("is exact when the period passes 2^53", () => {
  const periods = [7, 9, 11, 13, 16, 17, 19, 23, 25, 29, 31, 37, 41];
  const grid = gridWithPeriods(periods);
  expect(day14.solve(gridKey(grid)).cycle.period).toBe(36_510_031_623_265_200n);
  // Each stair that a rock has gone down takes 1 off the load.
  for (const n of HUGE)
    expect(day14.loadAfter(gridKey(grid), n)).toBe(
      periods.reduce((sum, p) => sum - (n % BigInt(p)), BigInt(load(grid))),
    );
});

test("gives the platform itself when the period passes 2^53", () => {
  const text = gridKey(gridWithPeriods([7, 9, 11, 13, 16, 17, 19, 23, 25, 29, 31, 37, 41]));
  const far = gridAfter(text, 10n ** 30n);
  expect(BigInt(load(far))).toBe(day14.loadAfter(text, 10n ** 30n));
  expect(spin(far)).toEqual(gridAfter(text, 10n ** 30n + 1n));
});

test("starts again when the search has made one spin too many", () => {
  const spy = vi.spyOn(search, "candidates").mockImplementation((platform, last) => {
    while (platform.spins <= last) platform.spin();
    return [].values();
  });
  onTestFinished(() => spy.mockRestore());
  expect(day14.loadAfter(GRID, 1)).toBe(87n);
});

test("lists the loads spin by spin", () => {
  const [a, b, c] = loadsBySpin(GRID.split("\n"));
  expect([a, b, c]).toEqual([104, 87, 69]);
});

test("proves one part whose period is longer than the first search", () => {
  expect(day14.solve(gridKey(staircase(600))).cycle).toEqual({ tail: 0, period: 600n });
});

test("refuses periods that make no platform", () => {
  for (const periods of [[], [0], [1.5], [1e6]])
    expect(() => gridWithPeriods(periods)).toThrow(/periods/);
});

test("tells which rocks a tilt moves, even into a cell that another has left", () => {
  expect(rolls(["OO.#O"], "east")).toEqual([
    { from: [0, 0], to: [1, 0] },
    { from: [1, 0], to: [2, 0] },
  ]);
});
