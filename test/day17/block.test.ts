import { expect, test } from "vitest";
import { moved, OFFSETS } from "../../src/day17/block";

// prettier-ignore
test.each([
  ["<", [[1, 3], [2, 3]]],
  [">", [[3, 3], [4, 3]]],
  ["down", [[2, 2], [3, 2]]],
])("the move %s shifts each point by one cell, and leaves the first block as it was", (move, there) => {
  const block = [[2, 3], [3, 3]];
  expect(moved(block, OFFSETS[move])).toEqual(there);
  expect(block).toEqual([[2, 3], [3, 3]]);
});

test("a move knows nothing of the walls", () => {
  expect(moved([[0, 0]], OFFSETS["<"])).toEqual([[-1, 0]]);
});
