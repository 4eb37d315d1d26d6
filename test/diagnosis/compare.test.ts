import { expect, test } from "vitest";
import { day14, day17 } from "../../src/core";
import { Chamber } from "../../src/day17/chamber";
import { comparisonLines } from "../../src/diagnosis/comparison-lines";
import { GRID, JETS } from "../helpers";

const LOADS = [104, 87, 69, 69, 69, 65, 64, 65, 63, 68];
const ids = ({ mistakes }) => mistakes.map(({ id }) => id);
const numbered = (values, first) => values.map((value, i) => `${first + i}: ${value}`).join("\n");

function heights(jets, rocks) {
  const chamber = new Chamber(jets);
  return Array.from({ length: rocks }, (_, i) => chamber.dropUntil(i + 1).height);
}

test.each([
  ["with step 0", LOADS.join("\n"), 0n],
  ["without it", LOADS.slice(1).join("\n"), 1n],
  ["numbered, with step 0", numbered(LOADS, 0), 0n],
  ["with the first spin numbered 0", numbered(LOADS.slice(1), 0), 1n],
  ["that starts late", numbered(LOADS.slice(4), 4), 4n],
])("accepts a right trace %s", (_, trace, first) => {
  const comparison = day14.compare(GRID, trace);
  expect(comparison).toMatchObject({ first, last: 9n, difference: undefined });
  expect(comparisonLines(comparison)[0]).toMatch(/^The trace is right/);
});

test("finds the first difference, though later values agree again", () => {
  const comparison = day14.compare(GRID, "87\n69\n70\n69\n65");
  expect(comparison).toMatchObject({
    difference: { step: 3n, line: 3, right: 69n, theirs: 70n, count: 1 },
    mistakes: [],
  });
  expect(comparison.difference.scene).toEqual({
    kind: "spin",
    before: day14.gridAfter(GRID, 2),
    after: day14.gridAfter(GRID, 3),
  });
  expect(comparisonLines(comparison).join("\n")).toMatch(/--show --steps 2;/);
});

test("shows the rock at the first difference, with its jets and landing", () => {
  expect(comparisonLines(day17.compare(JETS, "[0, 1, 99]")).join("\n")).toContain(
    [
      "Rock 2 is the plus. Its jets are <><>, from jet 5 of the input on.",
      "It should come to rest (@) at row 2, column 3, counting from 1 at the lower left:",
      "  |...@...|",
      "  |..@@@..|",
      "  |...@...|",
      "  |..####.|",
      "  +-------+",
    ].join("\n"),
  );
});

test("names the mistake that has the trace", () => {
  const comparison = day17.compare(JETS, heights(`${JETS}<`, 300).join("\n"));
  expect(ids(comparison)).toContain("newline-left");
  expect(ids(comparison)).not.toContain("last-jet-lost");
});

test("does not take a first height of 0 for step 0 if a mistake explains it", () => {
  const comparison = day17.compare(JETS, String(heights(JETS, 50).map((height) => height - 1)));
  expect(comparison.difference).toMatchObject({ step: 1n, right: 1n, theirs: 0n });
  expect(ids(comparison)).toEqual(["top-row-number"]);
});

test("finds step 0 in a trace whose every value is wrong", () => {
  const comparison = day14.compare(GRID, LOADS.map((load) => load + 18).join("\n"));
  expect([comparison.first, ids(comparison)]).toEqual([0n, ["weights-from-2"]]);
});

test("says when the values are right and their numbers are off by one", () => {
  const comparison = day14.compare(GRID, numbered(LOADS, 1));
  expect(comparison.difference).toMatchObject({ step: 1n, shift: -1n });
  expect(comparisonLines(comparison)[2]).toMatch(/right for the spin before/);
});

test("checks a step after a skip", () => {
  const { difference } = day17.compare(JETS, "2022: 3068\n1000000000000: 1514285714289");
  expect(difference).toMatchObject({ step: 10n ** 12n, lastRight: 2022n, right: 1514285714288n });
});

const report = (comparison) => comparisonLines(comparison).join("\n");

test("blames no single rock when the trace leaves some out", () => {
  const said = report(day17.compare(JETS, "100: 999\n200: 1999"));
  expect(said).toContain("leaves out rocks 1 to 99");
  expect(said).not.toContain("Rock 100 is");
});

test("gives the trace's own number for a step, when it counts from 0", () => {
  expect(report(day17.compare(JETS, numbered([1, 4, 99], 0)))).toMatch(
    /at rock 3: .*\n.* which calls it rock 2\./,
  );
  for (const trace of [numbered([1, 4, 99], 1), "1\n4\n99"])
    expect(report(day17.compare(JETS, trace))).not.toContain("calls it");
});

test("a report longer than a screen ends with its verdict", () => {
  const lines = comparisonLines(day14.compare("O.\n".repeat(30), "[1, 2, 3]"));
  expect(lines.at(-1)).toBe(lines[0]);
});

test("names the mistakes that a right trace is too short to rule out", () => {
  expect(ids(day17.compare(JETS, String(heights(JETS, 5))))).toContain("newline-still");
  expect(ids(day17.compare(JETS, String(heights(JETS, 500))))).toEqual([]);
});
