import { expect, test } from "vitest";
import { day14, day17 } from "../../src/core";
import { Chamber } from "../../src/day17/chamber";
import { comparisonReport } from "../../src/diagnosis/compare";
import { reportText } from "../../src/diagnosis/report";
import { samples } from "../../src/input/samples";
import { PUZZLES } from "../../src/puzzles";
import { ADVICE, GRID, JETS } from "../helpers";

const LOADS = [104, 87, 69, 69, 69, 65, 64, 65, 63, 68];
const ids = ({ mistakes }) => mistakes.map(({ id }) => id);
const numbered = (values, first) => values.map((value, i) => `${first + i}: ${value}`).join("\n");
const heights = (jets, rocks) => new Chamber(jets).dropUntil(rocks).heights.slice(1);

function report(comparison, columns = 1000) {
  const puzzle = PUZZLES.find(({ day }) => day === comparison.day);
  return reportText(comparisonReport(comparison, puzzle, ADVICE), columns);
}

test.each([
  ["with step 0", LOADS.join("\n"), 0n],
  ["without it", LOADS.slice(1).join("\n"), 1n],
  ["numbered, with step 0", numbered(LOADS, 0), 0n],
  ["with the first spin numbered 0", numbered(LOADS.slice(1), 0), 1n],
  ["with the start numbered 1", numbered(LOADS, 1), 0n],
  ["that starts late", numbered(LOADS.slice(4), 4), 4n],
])("accepts a right trace %s", (_, trace, first) => {
  const comparison = day14.compare(GRID, trace);
  expect(comparison).toMatchObject({ first, last: 9n, difference: undefined });
  expect(report(comparison)).toMatch(/^The trace is right\.\n\nRead as /);
});

test("finds the first difference, though later values agree again", () => {
  const comparison = day14.compare(GRID, "87\n69\n70\n69\n65");
  expect(comparison).toMatchObject({
    difference: { step: 3n, line: 3, right: 69n, theirs: 70n, count: 1 },
    mistakes: [],
  });
  expect(comparison.difference.scene.boards.map(({ rows }) => rows)).toEqual(
    [2, 3].map((spins) => day14.gridAfter(GRID, spins)),
  );
  expect(report(comparison)).toContain("STATE 3");
});

test("shows the rock at the first difference, with its jets and landing", () => {
  const said = report(day17.compare(JETS, "[0, 1, 99]"));
  expect(said).toContain(
    "Rock 2, the plus, should be pushed by <><>, from jet 5 on, and rest at row 1, column 2.",
  );
  expect(said).toContain(["...@...", "..@@@..", "...@...", "..####."].join("\n  "));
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

test("names the mistake in a trace whose every value is wrong", () => {
  const comparison = day14.compare(GRID, LOADS.map((load) => load + 18).join("\n"));
  expect(ids(comparison)).toEqual(["weights-from-2"]);
});

test("checks a step after a skip, and does not give the answer away", () => {
  const comparison = day17.compare(JETS, "2022: 3068\n1000000000000: 1514285714289");
  const right = 1514285714288n;
  expect(comparison.difference).toMatchObject({ step: 10n ** 12n, lastRight: 2022n, right });
  expect(report(comparison)).toContain("1514285714289, which is too high");
  expect(report(comparison)).not.toContain(`${right}`);
});

test("blames no single rock when the trace leaves some out", () => {
  const said = report(day17.compare(JETS, "100: 150\n200: 299"));
  expect(said).toContain("leaves out rocks 1 to 99");
  expect(said).not.toContain("Rock 100");
});

test("gives the trace's own number for a step, when it counts from 0", () => {
  expect(report(day17.compare(JETS, numbered([1, 4, 7], 0)))).toMatch(
    /at rock 3: [^]* it calls rock 1 rock 0/,
  );
  for (const trace of [numbered([1, 4, 7], 1), "1\n4\n7"])
    expect(report(day17.compare(JETS, trace))).not.toContain("it calls");
});

test("a report on a full-size platform fits a screen, at any width", () => {
  const text = samples()["day14.txt"];
  const trace = [1, 2, 3].map((spins) => day14.loadAfter(text, spins) + BigInt(spins === 3));
  const comparison = day14.compare(text, trace.join("\n"));
  for (const columns of [50, 80]) {
    const lines = report(comparison, columns).split("\n");
    expect(lines.length).toBeLessThanOrEqual(35);
    expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(columns);
  }
});

test("names the mistakes that a right trace is too short to rule out", () => {
  expect(ids(day17.compare(JETS, String(heights(JETS, 5))))).toContain("newline-still");
  expect(ids(day17.compare(JETS, String(heights(JETS, 500))))).toEqual([]);
});
