import { expect, test } from "vitest";
import { day14, day17 } from "../../src/library";
import { Chamber } from "../../src/day17/chamber";
import { compare } from "../../src/diagnosis/library";
import { readTrace } from "../../src/diagnosis/trace";
import { traceReport } from "../../src/diagnosis/wording";
import { reportText } from "../../src/diagnosis/report";
import { samples } from "../../src/input/samples";
import { ADVICE, GRID, JETS } from "../helpers";

const LOADS = [104, 87, 69, 69, 69, 65, 64, 65, 63, 68];
const ids = ({ mistakes }) => mistakes.map(({ id }) => id);
const numbered = (values, first) => values.map((value, i) => `${first + i}: ${value}`).join("\n");
const heights = (jets, rocks) => new Chamber(jets).dropUntil(rocks).heights.slice(1);

/** A trace's comparison, with its report. */
function compared({ puzzle }, text, trace, columns = 1000) {
  const input = puzzle.open({ name: "input", text });
  const comparison = compare(
    puzzle,
    input,
    readTrace(puzzle, input, { name: "trace", text: trace }),
  );
  return {
    ...comparison,
    said: reportText(traceReport(comparison, input, puzzle, ADVICE), columns),
  };
}

test.each([
  ["with step 0", LOADS.join("\n"), 0n],
  ["without it", LOADS.slice(1).join("\n"), 1n],
  ["numbered, with step 0", numbered(LOADS, 0), 0n],
  ["with the first spin numbered 0", numbered(LOADS.slice(1), 0), 1n],
  ["that starts late", numbered(LOADS.slice(4), 4), 4n],
])("accepts a right trace %s", (_, trace, first) => {
  const comparison = compared(day14, GRID, trace);
  expect(comparison).toMatchObject({ first, last: 9n, difference: undefined });
  expect(comparison.said).toMatch(/^The trace is right\.\n\nWe read /);
});

test("finds the first difference, though later values agree again", () => {
  const comparison = compared(day14, GRID, "87\n69\n70\n69\n65");
  expect(comparison).toMatchObject({
    difference: { step: 3n, line: 3, right: 69n, theirs: 70n, count: 1 },
    mistakes: [],
  });
  expect(comparison.difference.scene.boards.map(({ rows }) => rows)).toEqual(
    [2, 3].map((spins) => day14.gridAfter(GRID, spins)),
  );
  expect(comparison.said).toContain("STATE 3");
});

test("shows the rock at the first difference, with its jets and landing", () => {
  const said = compared(day17, JETS, "[0, 1, 99]").said;
  expect(said).toContain(
    "Rock 2, the plus, should be pushed by <><>, from jet 5 on, and rest at row 1, column 2.",
  );
  expect(said).toContain(["...@...", "..@@@..", "...@...", "..####."].join("\n  "));
});

test("names the mistake that has the trace", () => {
  const comparison = compared(day17, JETS, heights(`${JETS}<`, 300).join("\n"));
  expect(ids(comparison)).toContain("newline-left");
  expect(ids(comparison)).not.toContain("last-jet-lost");
  expect(comparison.said).toMatch(/exactly that of .*newline-left/);
});

test("blames no mistake for a short trace, and shows the rock instead", () => {
  const { mistakes, said } = compared(day17, JETS, String(heights(JETS, 9).map((it) => it - 1)));
  expect(mistakes).toMatchObject([{ id: "top-row-number", likely: false }]);
  expect(said).toMatch(/^(?![^]*top-row-number)[^]*Rock 1, the bar/);
});

test("refuses a trace whose every value is right for the next step", () => {
  const all = heights(JETS, 100);
  const trace = [2, 12, 22, 32, 42].map((rock) => `rock ${rock} height ${all[rock]}`).join("\n");
  expect(() => day17.compare(JETS, trace)).toThrow("right for the rock after the one");
});

test("reads a plain list of three numbers", () => {
  expect(day17.compare(JETS, "[2, 6, 9]")).toMatchObject({ count: 3, difference: { step: 1n } });
});

test("does not take a first height of 0 for step 0 if a mistake explains it", () => {
  const comparison = compared(day17, JETS, String(heights(JETS, 50).map((height) => height - 1)));
  expect(comparison.difference).toMatchObject({ step: 1n, right: 1n, theirs: 0n });
  expect(ids(comparison)).toEqual(["top-row-number"]);
});

test("names the mistake in a trace whose every value is wrong", () => {
  const comparison = compared(day14, GRID, LOADS.map((load) => load + 18).join("\n"));
  expect(ids(comparison)).toEqual(["weights-from-2"]);
});

test("checks a step after a skip, and does not give the answer away", () => {
  const comparison = compared(day17, JETS, "2022: 3068\n1000000000000: 1514285714289");
  const right = 1514285714288n;
  expect(comparison.difference).toMatchObject({ step: 10n ** 12n, lastRight: 2022n, right });
  expect(comparison.said).toContain("1514285714289, which is too high");
  expect(comparison.said).not.toContain(`${right}`);
});

test("blames no single rock when the trace leaves some out", () => {
  const said = compared(day17, JETS, "100: 150\n200: 299").said;
  expect(said).toContain("leaves out rocks 1 to 99");
  expect(said).not.toContain("Rock 100");
});

test("gives the trace's own number for a step, when it counts from 0", () => {
  expect(compared(day17, JETS, numbered([1, 4, 7], 0)).said).toMatch(
    /at rock 3: [^]* is the rock, counted from 0/,
  );
  for (const trace of [numbered([1, 4, 7], 1), "1\n4\n7"])
    expect(compared(day17, JETS, trace).said).not.toContain("counted from 0");
});

test("a report on a full-size platform fits a screen, at any width", () => {
  const text = samples()["day14.txt"];
  const trace = [1, 2, 3].map((spins) => day14.loadAfter(text, spins) + BigInt(spins === 3));
  for (const columns of [50, 80]) {
    const lines = compared(day14, text, trace.join("\n"), columns).said.split("\n");
    expect(lines.length).toBeLessThanOrEqual(35);
    expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(columns);
  }
});

test("names the mistakes that a right trace is too short to rule out", () => {
  expect(ids(day17.compare(JETS, String(heights(JETS, 5))))).toContain("newline-still");
  expect(ids(day17.compare(JETS, String(heights(JETS, 500))))).toEqual([]);
});

test("keeps back a right value that is also an answer", () => {
  // The load after spin 6 is that after spin 1,000,000,000.
  const { said } = compared(day14, GRID, "87\n69\n69\n69\n65\n66");
  expect(said).toContain("at spin 6: your load is 66, which is too high");
  expect(said).not.toMatch(/\b64\b/);
});
