import { expect, test } from "vitest";
import { gridKey, spin } from "../../src/day14/spin";
import { forAll } from "../helpers";
import { grids, plainTilt } from "./plain";

test("takes a lone rock to the south-east corner", () => {
  expect(spin([".O.", "...", "..."])).toEqual(["...", "...", "..O"]);
});

test("tilts north, west, south and east, in that order", () => {
  forAll(grids, (grid) => {
    expect(spin(grid)).toEqual(["north", "west", "south", "east"].reduce(plainTilt, grid));
  });
});

test("two platforms with the same load have different keys", () => {
  expect(gridKey(["O.", ".."])).not.toBe(gridKey([".O", ".."]));
  expect(gridKey(["O.", ".."])).toBe(gridKey(["O.", ".."]));
});
