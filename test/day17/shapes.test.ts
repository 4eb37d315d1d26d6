import { expect, test } from "vitest";
import { shape, SHAPES, spawn } from "../../src/day17/shapes";

const points = (block) => block.map(String).sort();

test("the last row of a drawing is y = 0", () => {
  expect(points(shape(".#", "##"))).toEqual(["0,0", "1,0", "1,1"]);
});

test("the five shapes cover 4, 5, 5, 4 and 4 points", () => {
  expect(SHAPES.map(({ length }) => length)).toEqual([4, 5, 5, 4, 4]);
});

test("the bar appears two columns from the left wall, and three rows above the tower", () => {
  expect(points(spawn(0, 0))).toEqual(["2,3", "3,3", "4,3", "5,3"]);
});

test("after five rocks, the bar comes again", () => {
  expect(points(spawn(5, 9))).toEqual(["2,12", "3,12", "4,12", "5,12"]);
});
