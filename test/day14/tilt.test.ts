import { expect, test } from "vitest";
import { flip, mirror, rollEast, tilt, transpose } from "../../src/day14/tilt";
import { forAll } from "../helpers";
import { grids, plainTilt } from "./plain";

test("rolls the write-up's row", () => {
  expect(rollEast(["##OO.O...#..O..#"])).toEqual(["##....OOO#....O#"]);
});

test("a rock stops at a cube, at another rock, or at the edge", () => {
  expect(rollEast(["O.#.", "O.O.", "O..."])).toEqual([".O#.", "..OO", "...O"]);
});

test("transposes, flips and mirrors a platform that is not square", () => {
  const grid = ["O.#", "..O"];
  expect(transpose(grid)).toEqual(["O.", "..", "#O"]);
  expect(flip(grid)).toEqual(["..O", "O.#"]);
  expect(mirror(grid)).toEqual(["#.O", "O.."]);
});

test.each([
  ["north", [".O.", "...", "..."]],
  ["west", ["...", "O..", "..."]],
  ["south", ["...", "...", ".O."]],
  ["east", ["...", "..O", "..."]],
])("a tilt %s rolls the middle rock to that edge", (direction, tilted) => {
  expect(tilt(["...", ".O.", "..."], direction)).toEqual(tilted);
});

test("tilts as rocks that are nudged one cell at a time do", () => {
  forAll(grids, (grid) => {
    for (const direction of ["north", "west", "south", "east"])
      expect(tilt(grid, direction)).toEqual(plainTilt(grid, direction));
  });
});
