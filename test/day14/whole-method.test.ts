import { expect, test } from "vitest";
import { EXAMPLE } from "../../src/day14/example";
import { load } from "../../src/day14/load";
import { spin } from "../../src/day14/spin";
import { findLoop, loadAfterSpins, stateAfter } from "../../src/day14/whole-method";
import { forAll } from "../helpers";
import { grids } from "./plain";

test("finds the example's loop, which equal loads would have hidden", () => {
  const { tail, period, states } = findLoop(EXAMPLE, spin);
  expect([tail, period]).toEqual([3, 7]);
  expect(states.map(load)).toEqual([104, 87, 69, 69, 69, 65, 64, 65, 63, 68]);
});

test("gives the example's part 2", () => {
  expect(loadAfterSpins(EXAMPLE, 1e9, spin)).toBe(64);
});

test("lands where plain spins do: in the tail, on the loop's first state, and laps later", () => {
  forAll(
    grids,
    (grid) => {
      const trail = findLoop(grid, spin);
      for (let N = 0; N <= trail.tail + 3 * trail.period; N++, grid = spin(grid))
        expect(stateAfter(trail, N)).toEqual(grid);
    },
    40,
  );
});
