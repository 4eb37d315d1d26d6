import { describe, expect, test } from "vitest";
import { day14, day17 } from "../../src/library";
import { linesWorthReading } from "../../src/diagnosis/printout";
import * as buggy14 from "./day14/buggy";
import * as buggy17 from "./day17/buggy";
import { remembered, tested } from "./programs";

let ticks = 0;
const noise = () => 100 + ((ticks += 7919) % 900);
const grouped = (number) => number.toLocaleString("en");

describe.each([
  ["day 14", day14.puzzle, remembered(buggy14.solve), 64],
  ["day 17", day17.puzzle, remembered(buggy17.solve), 1514285714288],
])("finding the answers to %s", (_, full, solve, example) => {
  // For speed, small inputs stand in for the real-sized ones, and no cause is looked for.
  const small = full.probes().filter(({ use }) => use === "small");
  const probes = small.slice(0, 6).map(({ text }, i) => ({ text, use: i < 3 ? "real" : "small" }));
  const puzzle = {
    ...full,
    mistakes: [],
    rareMistakes: [],
    formulas: () => [],
    probes: () => probes,
  };
  const steps = Number(full.targets[2]);
  const trace = (text, [a, b]) =>
    [...Array(9 + (text.length % 7)).keys()].map((i) => `step ${i}: ${i % 2 ? a : b}\n`).join("");
  const STYLES = {
    bare: [([a, b]) => `${a}\n${b}`],
    "on one line": [([a, b]) => `(${a}, ${b})`],
    lettered: [([a, b]) => `A: ${a}\nB: ${b}`],
    "with timings": [
      ([a, b]) =>
        `-- Day 14 (2023) --\nPart one: ${a} (${noise()} ms)\nPart two: ${b} [1.5s]\nTook ${noise()}`,
    ],
    "after a timing": [([a, b]) => `Part 1 took 3ms: ${a}\nPart 2 took ${noise()}ms: ${b}`],
    "in colour": [
      ([a, b]) => `\x1b[2J\x1b[1;32mp1\x1b[0m=\x1b[33m${a}\x1b[0m \x1b[1mp2=${b}\x1b[0m`,
    ],
    "under headings": [
      ([a, b], text) =>
        `== Part 1 ==\nAnswer: ${a}\n== Part 2 ==\nloop of ${text.length % 13} found\nAnswer: ${b}`,
    ],
    "in sentences": [
      ([a, b]) => `After 2022 rocks it weighs ${a}\nAfter ${steps} steps it is ${b} tall`,
    ],
    "after a count": [([a, b]) => `Part 1: ${a}\nPart 2: load after spinning ${steps} times: ${b}`],
    "after the example": [
      ([a, b]) => `Part 1: 136\nPart 2: ${example}\nPart 1: ${a}\nPart 2: ${b}`,
    ],
    "before the example": [([a, b]) => `${a}\n${b}\n${example}`],
    "after a right trace": [(answers, text) => `${trace(text, solve(text))}${answers.join("\n")}`],
    grouped: [([a, b]) => `Part 1 answer ${grouped(a)}\nPart 2 answer ${grouped(b)}`],
    "as floats": [([a, b]) => `silver ${a}.0\ngold ${b.toExponential()}`],
    "as JSON": [([a, b]) => JSON.stringify({ day: 14, part1: a, part2: `${b}` })],
    "after a digest": [([a, b]) => `state 9f${a}e0c${b}\nQ1 ${a}\nQ2 ${b}`],
    "after a remark": [([a, b]) => `Part 1: ${a}\nPart 2: loop found at ${a % 9}\nPart 2: ${b}`],
    "with remarks that come and go": [
      ([a, b]) => `Part 1: ${a}\nPart 2: ${b}${a % 3 ? "" : " (a long loop)"}`,
    ],
    "under an old label": [([, b]) => `Part 1: ${b}`, [2]],
    "part 2 first": [([a, b]) => `Part 2: ${b}\nPart 1: ${a}`],
    "and then asserting": [
      (answers) => ({ stdout: answers.join("\n"), stderr: "AssertionError: 7 != 96105", end: 1 }),
    ],
    "and then waiting": [
      (answers) => ({ stdout: `${answers.join("\n")}\nPress a key`, end: "time" }),
    ],
    "under an old banner": [([, b]) => `=== PART 1 ===\nresult ${b}`, [2]],
    "part 2 alone": [([, b], text) => `${text.length % 9} ${text.length % 5}\nResult: ${b}`, [2]],
    "part 1 alone": [
      ([a], text) => `read ${text.length % 11} lines\n${a}\nelapsed ${noise()}`,
      [1],
    ],
  };

  test.each(Object.entries(STYLES))("%s", (_, [print, parts = [1, 2]]) => {
    const run = (wrong) =>
      tested(puzzle, (text) =>
        print(
          solve(text).map((it, i) => it + Number(i + 1 === wrong)),
          text,
        ),
      );
    expect(run(0)).toMatchObject({ status: "passes", parts });
    for (const part of parts) expect(run(part)).toMatchObject({ status: "fails", blamed: [part] });
  });

  test.each([
    ["nothing", () => "", /no clear answer[^]*Nothing was printed[^]*FEEDING/],
    [
      "a wrong number, and then the right one",
      ([a, b]) => `${a}\nanswer ${b + 1}\nlast ${b}`,
      /answer \d+\nlast/,
    ],
    [
      "a typed-in part 2, and nothing else",
      () => `${example + 1000}`,
      /the same for every input[^]*FEEDING/,
    ],
    [
      "a remark under a label",
      ([a]) => `Part 1: ${a}\nPart 2: loop found at ${a % 7}`,
      /loop found/,
    ],
    [
      "a right number, and then another",
      ([a, b]) => `${a}\nat first ${b}\nat last ${b + 1}`,
      /at first \d+\nat last/,
    ],
    [
      "a wrong answer like the lines of a right trace",
      ([a, b]) => [...Array(9).fill(b), a, b + 1].join("\n"),
      /in doubt/,
    ],
    [
      "a wrong number with no label, beside a part 2 that has one",
      ([a, b]) => `${Math.round(a * 1.1)}\nPart 2: ${b}`,
      /If your program answers part 1, print "Part 1: "/,
    ],
    ["a constant with no label", ([a]) => `A: ${a}\nB: 0`, /B: 0/],
    ["one answer whatever the input", () => "Part 2: 96105", /the same for every input[^]*FEEDING/],
    [
      "part 1, and then crashes",
      ([a]) => ({ stdout: `${a}`, stderr: "EOFError", end: 1 }),
      /crashes before it answers part 2[^]*EOFError(?![^]*FEEDING)/,
    ],
  ])("cannot tell about a program that prints %s", (_, print, said) => {
    const { status, text } = tested(puzzle, (text) => print(solve(text)));
    expect([status, text]).toEqual(["unsure", expect.stringMatching(said)]);
  });

  test("does not suspect the feeding of a program whose output changes with the input", () => {
    const { status, text } = tested(puzzle, (text) => `got ${solve(text)[0] % 11}`);
    expect([status, text]).toEqual(["unsure", expect.stringMatching(/Print "Part 1: "/)]);
    expect(text).not.toContain("FEEDING");
  });

  test("fails a program if each number that could be its part 2 is wrong", () => {
    const print = ([a, b]) => `${a}\nso far ${b - 1}\nin the end ${b + 1}`;
    const { blamed, text } = tested(puzzle, (text) => print(solve(text)));
    expect([blamed, text]).toEqual([[2], expect.stringMatching(/only wrong numbers[^]*so far/)]);
    expect(text).not.toMatch(/no answer to part 2|Your program gives/i);
  });

  test("fails a wrong part 2 although part 1 is unclear, and does not list that as a fault", () => {
    const print = ([a, b]) => `first ${a}\nthen ${a + 1}\nPart 2: ${b + 1}`;
    const { blamed, text } = tested(puzzle, (text) => print(solve(text)));
    expect([blamed, text]).toEqual([[2], expect.stringContaining("no answer to part 1")]);
    expect(text).not.toContain("It also");
  });

  test("does not pass over a part 2 that is a fraction", () => {
    const large = { ...puzzle, probes: full.probes };
    const print = (text) => `${full.solve(text).part1}\n${full.solve(text).part2}.25`;
    expect(tested(large, print)).toMatchObject({ status: "fails", blamed: [2] });
  });

  test.each([
    ["crashes", 1, /crashes before it answers part 2/],
    ["gives up", 0, /ends with no answer to part 2/],
  ])("a bare part 1 is not taken for part 2 when the program then %s", (_, end, said) => {
    const { blamed, text } = tested(puzzle, (text) =>
      text.replaceAll("\r", "") === probes[1].text.trim()
        ? { stdout: `${solve(text)[0]}`, end }
        : solve(text).join("\n"),
    );
    expect([blamed, text]).toEqual([[2], expect.stringMatching(said)]);
    expect(text).not.toMatch(/wrong answer/);
  });

  test.each([
    [([a]) => `Part 1: ${a}\nPart 2 took 140ms: 0`, /the same number for every input/],
    [([a]) => `Part 1: ${a}\nPart 2: undefined`, /no whole number for part 2(?![^]*Print "Part)/],
    [([a]) => `Part 1: ${a}\nPart 2: ${a}`, /wrong answer to part 2/],
  ])("fails %s", (print, said) => {
    const { blamed, text } = tested(puzzle, (text) => print(solve(text)));
    expect([blamed, text]).toEqual([[2], expect.stringMatching(said)]);
  });
});

describe("on day 17, with inputs of the real size", () => {
  const puzzle = { ...day17.puzzle, mistakes: [], rareMistakes: [], formulas: () => [] };
  const [solve, facts] = [buggy17.solve, buggy17.facts].map(remembered);
  const lap = (jets, { tail, period } = facts(jets)) =>
    `from rock ${tail + period}, each ${period} rocks add ${Math.round(1.55 * period)} rows\n${1e12 - period} to go`;
  const ms = (jets) => 1600 + (facts(jets).period % 300);

  test.each([
    ["a lap between its answers", ([a, b], jets) => `${a}\n${lap(jets)}\n${b}`, "passes", [1, 2]],
    ["a lap, and part 2 alone", ([, b], jets) => `${lap(jets)}\n${b}`, "passes", [2]],
    [
      "a lap, and a wrong part 1",
      ([a, b], jets) => `${a + 1}\n${lap(jets)}\n${b}`,
      "fails",
      [1, 2],
    ],
    ["part 2 and a bare time", ([, b], jets) => `${b}\n${ms(jets)}`, "unsure", [2]],
    [
      "a label, part 2 and a bare time",
      ([, b], jets) => `Part 2: ${b}\n${ms(jets)}`,
      "passes",
      [2],
    ],
    [
      "a part 1 that is a little off on real inputs, and 0 on small ones",
      ([a, b], jets) => `height ${jets.length > 9000 ? a + 1 : 0}\nPart 2: ${b}`,
      "unsure",
      [2],
    ],
  ])("a program that prints %s", (_, print, status, parts) => {
    expect(tested(puzzle, (jets) => print(solve(jets), jets))).toMatchObject({ status, parts });
  });

  test.each([
    [2022, 1],
    [3000, 17],
  ])("is not said to give two answers because its build prints %d", (number, builds) => {
    const { status, text, orders } = tested(puzzle, (jets, _, files) => {
      const stderr = files.isBuilt ? "" : `Compiling day17 (/aoc/${number})`;
      files.isBuilt = true;
      return { stdout: solve(jets).join("\n"), stderr };
    });
    expect([status, orders.filter((it) => it.isFresh).length]).toEqual(["passes", builds]);
    expect(text).not.toContain("two different");
  });
});

test("of a long printout, few lines are kept, and a lone one in the middle is among them", () => {
  const flood = (word) => Array.from({ length: 5000 }, (_, i) => `${word} ${i}\n`).join("");
  const lines = linesWorthReading(`${flood("step")}the tower is 3068\n${flood("step")}`);
  expect([lines.length, lines[3]]).toEqual([7, "the tower is 3068"]);
});
