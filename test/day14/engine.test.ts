import { expect, test } from "vitest";
import { Budget } from "../../src/budget";
import { Platform } from "../../src/day14/engine/platform";
import { gridOf } from "../../src/day14/engine/segments";
import { findTail } from "../../src/day14/engine/tail";
import { EXAMPLE } from "../../src/day14/example";
import { load } from "../../src/day14/load";
import { prove } from "../../src/day14/solve";
import { spin } from "../../src/day14/spin";
import { staircase } from "../../src/day14/study/staircases";
import { forAll } from "../helpers";
import { grids } from "./plain";

test("the tops describe the same platform as the strings, spin after spin", () => {
  forAll(grids, (start) => {
    const platform = new Platform(start);
    for (let grid = spin(start); platform.spins < 12; platform.spin(), grid = spin(grid)) {
      expect(gridOf(start, platform.eastTops)).toEqual(grid);
      expect(platform.load).toBe(load(grid));
    }
  });
});

test("a hash that always collides costs only time", () => {
  const platform = new Platform(EXAMPLE);
  Object.defineProperty(platform, "hash", { get: () => 0, set: () => {} });
  const loop = prove(platform);
  expect([loop.period, loop.loadAfter(10n ** 9n)]).toEqual([7n, 64]);
});

test("the search and the tail each stop at their budget", () => {
  expect(() => prove(new Platform(staircase(600), new Budget("mine.txt", 5000)))).toThrow(
    "mine.txt: no repeat was proved within the budget of work",
  );
  // These two never meet.
  expect(() => findTail(staircase(3), spin(staircase(3)), new Budget("mine.txt", 5000))).toThrow(
    "budget of work",
  );
});
