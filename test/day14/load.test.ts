import { expect, test } from "vitest";
import { EXAMPLE } from "../../src/day14/example";
import { load, rowLoads } from "../../src/day14/load";
import { tilt } from "../../src/day14/tilt";

test("weighs each row by its distance from the south edge, and cubes not at all", () => {
  expect(rowLoads(["OO#", "#..", "O.."])).toEqual([6, 0, 1]);
  expect(load(["OO#", "#..", "O.."])).toBe(7);
});

test("counts rows, and not columns, on a platform that is not square", () => {
  expect(load(["O...."])).toBe(1);
  expect(load(["O", ".", ".", ".", "."])).toBe(5);
});

test("gives the example's part 1", () => {
  expect(load(tilt(EXAMPLE, "north"))).toBe(136);
});
