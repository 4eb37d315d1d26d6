import { expect, test } from "vitest";
import { puzzleFor } from "../src/puzzles";
import { GRID, JETS } from "./helpers";

test("tells the days' inputs apart", () => {
  const texts = [GRID, "\uFEFF  o\r\n", JETS, "\n<\n"];
  expect(texts.map((text) => puzzleFor({ text, name: "" }).day)).toEqual([
    "day14",
    "day14",
    "day17",
    "day17",
  ]);
});

test.each([
  [" \n", /the input is empty; .*day 14.*day 17/],
  ["\nhello", /^mine, line 2, column 1: this is no day's input/],
  [`My input\n${GRID}`, /line 1, column 1: expected O, # or \./],
  ["<<>>x<", /line 1, column 5: expected < or >/],
])("refuses %j with the cause", (text, message) => {
  expect(() => puzzleFor({ text, name: "mine" })).toThrow(message);
});
