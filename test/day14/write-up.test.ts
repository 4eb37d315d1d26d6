import { expect, test } from "vitest";
import { findCycle } from "../../src/cycle";
import { EXAMPLE } from "../../src/day14/example";
import { load, rowLoads } from "../../src/day14/load";
import { gridKey, spin, SPIN_ORDER } from "../../src/day14/spin";
import { rollEast, tilt } from "../../src/day14/tilt";
import { forAll } from "../helpers";
import { grids, plainTilt } from "./plain";

test("rolls the write-up's row", () => {
  expect(rollEast(["##OO.O...#..O..#"])).toEqual(["##....OOO#....O#"]);
});

test("tilts as rocks that are nudged one cell at a time do", () => {
  forAll(grids, (grid) => {
    for (const direction of SPIN_ORDER)
      expect(tilt(grid, direction)).toEqual(plainTilt(grid, direction));
  });
});

test("weighs each row by its distance from the south edge", () => {
  expect(rowLoads(["OO#", "#..", "O.."])).toEqual([6, 0, 1]);
  expect(load(tilt(EXAMPLE, "north"))).toBe(136);
});

test("finds the example's loop, which equal loads would have hidden", () => {
  const { tail, period, states } = findCycle(EXAMPLE, spin, gridKey);
  expect([tail, period]).toEqual([3, 7]);
  expect(states.map(load)).toEqual([104, 87, 69, 69, 69, 65, 64, 65, 63, 68]);
});
