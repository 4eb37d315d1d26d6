import { expect, test } from "vitest";
import { day14 } from "../../src/core";
import { EXAMPLE } from "../../src/day14/example";
import { RIGHT_RULES, tiltBy } from "../../src/day14/mistakes/simulation";
import { SPIN_ORDER } from "../../src/day14/spin";
import { forAll, GRID } from "../helpers";
import { BUGS, solve } from "./buggy";
import { grids, plainTilt } from "./plain";

test("with no mistake, the rules are the puzzle's", () => {
  forAll(grids, (grid) => {
    for (const way of SPIN_ORDER)
      expect(tiltBy(RIGHT_RULES.roll, grid, way)).toEqual(plainTilt(grid, way));
  });
});

test("a mistake says where it leaves the truth", () => {
  const parting = (id) =>
    day14.diagnose(GRID, solve(GRID, BUGS[id])[1]).mistakes.find((it) => it.id === id).parting;
  const before = plainTilt(EXAMPLE, "north");
  expect(parting("spin-reversed")).toMatchObject({
    says: "Tilt 2 of spin 1 goes east, not west.",
    boards: [before, plainTilt(before, "west"), plainTilt(before, "east")].map((rows) => ({
      rows,
    })),
  });
  expect(parting("key-load").says).toMatch(/after 2 and 3 spins as equal, .* spin 5 is the first/);
});
