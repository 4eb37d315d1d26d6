import { expect, test } from "vitest";
import { parseTrace } from "../../src/input/trace";

const pairs = (text) => parseTrace(text).map(({ step, value }) => `${step}:${value}`);

test.each([
  "1\n4\n1006\n",
  "\uFEFF  1\r\n\r\n  4 \r\n1006",
  "1\r4\r1006",
  "height\n1\n4\n1,006\n",
  "Day 17, my run\n1\n# rock 2\n4\n1006\nPart 1: 3068\ndone",
  "height: 1\nheight: 4\nheight: 1,006",
  "\x1b[33m1\x1b[39m\n\x1b[33m4\x1b[39m\n\x1b[33m1006\x1b[39m",
  "1.0\n4.000000\n1.006000000000000000e+03",
  '"1"\n"4"\n"1,006"',
  "1,\n4,\n1006,",
  "[1, 4, 1006]",
  "[1,4,1006]",
  "[1 4 1006]",
  "[ 1n, 4n, 1_006n ]",
  "1, 4, 1,006",
  "1,4,1006",
  "1 4 1006",
  "heights = [1, 4,\n  1006]",
  "heights: 1 4 1006",
  "[\n    1,\n    4,\n    1006,\n]",
  "array([   1,    4,\n   1006], dtype=int64)",
  "[np.int64(1), np.int64(4), np.int64(1006)]",
  "Int32Array(3) [ 1, 4, 1006 ]",
  '{"heights": [1, 4, 1006]}',
  "(1, 4, 1006)",
])("reads the values alone from %j", (text) => {
  expect(pairs(text)).toEqual(["0:1", "1:4", "2:1006"]);
});

test.each([
  "rock 1: 1\nrock 2: 4\nrock 1000: 1506",
  "Rock #1 -> 1\nRock #2 -> 4\nRock #1,000 -> 1,506",
  "#1: 1\n#2: 4\n#1000: 1506",
  "After 1 rock, 1 row\nAfter 2 rocks, 4 rows\nAfter 1000 rocks, 1506 rows",
  "height 1 after rock 1\nheight 4 after rock 2\nheight 1506 after rock 1000",
  "1 1\n2\t4\n1000   1506",
  "1-1\n2-4\n1000-1506",
  "rock,height\n1,1\n2,4\n1000,1506",
  'rock,height\n1,1\n2,4\n"1,000","1,506"',
  "height;rock\n1;1\n4;2\n1506;1000",
  "rock,jet,height\n1,4,1\n2,8,4\n1000,3,1506",
  "rock=1 jet=4 height=1\nrock=2 jet=8 height=4\nrock=1000 jet=3 height=1506",
  "[1] 1\n[2] 4\n[1000] 1506",
  "(1, 1)\n(2, 4)\n(1000, 1506)",
  "[(1, 1), (2, 4), (1000, 1506)]",
  "[[1,1],[2,4],[1000,1506]]",
  "[\n [1, 1],\n [2, 4],\n [1000, 1506]\n]",
  JSON.stringify(
    [1, 2, 1000].map((rock, i) => ({ rock, height: [1, 4, 1506][i] })),
    null,
    2,
  ),
  "{1: 1, 2: 4, 1000: 1506}",
  '{"rock":1,"height":1}\n{"rock":2,"height":4}\n{"rock":1000,"height":1506}',
  '[{"height":1,"rock":1},{"height":4,"rock":2},{"height":1506,"rock":1000}]',
  "rock 1: 1\n|..####.|\nrock 2: 4\n|...#...|\nrock 1000: 1506",
])("reads steps and values from %j", (text) => {
  expect(pairs(text)).toEqual(["1:1", "2:4", "1000:1506"]);
});

test.each([
  ["7", ["0:7"]],
  ["loaded 40 jets\nrock 1: 1\nrock 2: 4", ["1:1", "2:4"]],
  ["jets: 40\n1\n4", ["0:1", "1:4"]],
  ["rock 12: 34", ["12:34"]],
  ["-1\n0", ["0:-1", "1:0"]],
  ["96,105\n96,094", ["0:96105", "1:96094"]],
  ["[100,200,\n300,400]", ["0:100", "1:200", "2:300", "3:400"]],
])("reads %j", (text, expected) => {
  expect(pairs(text)).toEqual(expected);
});

test("keeps each value's line", () => {
  expect(parseTrace("title\n\n[1, 4,\n6]").map(({ line }) => line)).toEqual([3, 3, 4]);
  expect(parseTrace("[(1, 1),\n(2, 4), (3, 6)]").map(({ line }) => line)).toEqual([1, 2, 2]);
});

test.each([
  ["", /^mine: holds no numbers/],
  ["1,104\n2,100", /line 1: "1,104" could be one number, or a step and a value/],
  ["12 34", /line 1: "12 34" could be one step or two/],
  ["1 4 1\n2 8 4", /line 1: cannot tell the step and the value/],
  ["1\nNone\n6", /line 2: "None" is not like "1" on line 1/],
  ["40\nrock 1: 1\nrock 2: 4", /line 1: "40" is not like "rock 1: 1" on line 2/],
  ["rock 1: None\nrock 2: 4\nrock 3: 6", /line 1: "rock 1: None" is not like/],
  ["[1, NaN, 6]", /line 1: "NaN" is not like "1"/],
  ["rock 1: 1\nloop of 35 from 28", /line 2: "loop of 35 from 28" is not like "rock 1: 1"/],
  ["1: 1\n2: 4\n1: 1", /line 3: step 1 follows step 2/],
  ["1\n4.5", /line 2: "4.5" is not a whole number/],
  ["96.105\n96.094", /line 1: "96.105" could be a fraction or thousands/],
  ["[\n 1, 4,\n ... 1922 more items\n]", /line 3: values were left out/],
  ["[1 4 6 ... 3066 3068]", /line 1: values were left out/],
  [`1\n${"9".repeat(600)}`, /line 2: "9{40}…" is too long/],
])("refuses %j with the cause", (text, message) => {
  expect(() => parseTrace(text, "mine")).toThrow(message);
});

test("refuses more than a million values", () => {
  expect(() => parseTrace("1\n".repeat(1_000_001))).toThrow(/line 1000001: more than the limit/);
});
