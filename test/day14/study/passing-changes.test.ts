import { expect, test } from "vitest";
import { load } from "../../../src/day14/load";
import { spin } from "../../../src/day14/spin";
import {
  changeHistory,
  loadHistory,
  loadsByChanges,
} from "../../../src/day14/study/passing-changes";
import { forAll } from "../../helpers";
import { grids } from "../plain";

test("passing on changes gives the loads of plain spins", () => {
  forAll(
    grids,
    (grid) => {
      let state = grid;
      const loads = Array.from({ length: 14 }, () => load((state = spin(state))));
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
