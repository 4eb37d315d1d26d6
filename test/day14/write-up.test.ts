import { expect, test } from "vitest";
import { findCycle } from "../../src/cycle";
import { EXAMPLE } from "../../src/day14/example";
import { load, rowLoads } from "../../src/day14/load";
import { gridKey, spin, SPIN_ORDER } from "../../src/day14/spin";
import { changeHistory, loadHistory } from "../../src/day14/study/passing-changes";
import { loadsByChanges } from "../../src/day14/study/passing-changes";
import { rollEast, tilt } from "../../src/day14/tilt";
import { loadAfterSpins } from "../../src/day14/whole-method";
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

test("the whole method, and passing on changes, give the loads of plain spins", () => {
  forAll(
    grids,
    (grid) => {
      let state = grid;
      const loads = Array.from({ length: 14 }, () => load((state = spin(state))));
      expect(loads.map((_, i) => loadAfterSpins(grid, i + 1, spin))).toEqual(loads);
      expect(loadsByChanges(grid, 14)).toEqual(loads);
      expect(loadHistory(grid, 14).slice(1)).toEqual(loads);
    },
    40,
  );
});

test("from the second spin on, the work can only shrink", () => {
  forAll(grids, (grid) => {
    const work = changeHistory(grid, 30).slice(1);
    expect(work).toEqual([...work].sort((a, b) => b - a));
  });
});
