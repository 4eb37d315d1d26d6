// Programs are functions here, from an input to what they print.
import { describe, expect, test } from "vitest";
import { findCycle } from "../../src/cycle";
import { day14, day17 } from "../../src/core";
import { load } from "../../src/day14/load";
import { gridKey, spin } from "../../src/day14/spin";
import { tilt } from "../../src/day14/tilt";
import { Chamber } from "../../src/day17/chamber";
import { Tower } from "../../src/day17/engine/tower";
import { shortcut } from "../../src/day17/shortcut";
import { Examination } from "../../src/diagnosis/examine";
import { reportText } from "../../src/diagnosis/report";
import { verdictReport } from "../../src/diagnosis/verdict";
import { samples } from "../../src/input/samples";
import * as buggy14 from "../day14/buggy";
import * as buggy17 from "../day17/buggy";

const [N, M] = [1e9, 1e12];
const labelled = ([part1, part2]) => `Part 1: ${part1}\nPart 2: ${part2}`;

function examine(puzzle, program, own?) {
  const examination = new Examination(puzzle, own && { name: "mine.txt", text: own });
  for (let next; (next = examination.next);) {
    const done = program(next.text.trim(), next.probe);
    examination.record(next, typeof done === "string" ? { printed: done } : done);
  }
  const { verdict } = examination;
  const report = verdictReport(verdict, puzzle, { trace: "compare it" }, "FEEDING");
  return { ...verdict, text: reportText(report, 1000), screen: reportText(report).split("\n") };
}

function remembered(solve) {
  const known = new Map();
  return (text) => known.get(text) ?? known.set(text, solve(text)).get(text);
}
const orbitOf = remembered((text) => findCycle(text.split("\n"), spin, gridKey));

/** A right program, but for the spin that it weighs. */
function weighing(pick, weigh = load) {
  return (text) => {
    const { tail: n, period: c, states } = orbitOf(text);
    const at = (spins) => states[spins < n ? spins : n + ((spins - n) % c)];
    return labelled([load(tilt(states[0], "north")), weigh(at(pick(n, c, states)))]);
  };
}

describe("the probes are fair", () => {
  test("day 14's are square, have a tail and a period, and have rocks on every edge", () => {
    const orbits = day14.puzzle.probes.map(({ text }) => orbitOf(text));
    for (const {
      tail,
      period,
      states: [grid],
    } of orbits) {
      expect([tail >= 3, period >= 3, grid.length]).toEqual([true, true, grid[0].length]);
      const edges = [
        grid[0],
        grid.at(-1),
        ...[0, -1].map((x) => grid.map((row) => row.at(x)).join("")),
      ];
      for (const edge of edges) expect(edge).toMatch(/O.*#|#.*O/);
    }
    const distinct = orbits.map(({ states }) => new Set(states.map(load)).size === states.length);
    expect(distinct).toEqual([...Array(12).fill(true), ...Array(5).fill(false)]);
  });

  test("day 17's have what their traps say, and the others have neither", () => {
    for (const { text, trap = "" } of day17.puzzle.probes) {
      const { blocks, heights } = new Chamber(text).dropUntil(600);
      const fall = Math.max(
        ...blocks.map((block, i) => heights[i] - Math.min(...block.map(([, y]) => y))),
      );
      const isFooled = shortcut(new Tower(text), BigInt(M)).height !== day17.solve(text).part2;
      expect(fall > 40 || (fall > 30 && "between")).toBe(trap.includes("deep fall"));
      if (!trap.includes("deep fall")) expect(isFooled).toBe(trap.includes("false repeat"));
      expect([2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31].filter((p) => text.length % p === 0)).toEqual(
        [],
      );
    }
  });
});

describe.each([
  [day14.puzzle, remembered(buggy14.solve)],
  [day17.puzzle, remembered(buggy17.solve)],
])("finding the answers to $0.day", (full, solve) => {
  const puzzle = { ...full, mistakes: [], probes: full.probes.slice(0, 5) };
  const debug = (text, [a, b]) =>
    [...Array(text.length % 7).keys()]
      .map((i) => `step ${i}: ${i % 2 ? a + i : b - i - 1}\n`)
      .join("");
  const STYLES = {
    bare: [([a, b]) => `${a}\n${b}`],
    "on one line": [([a, b]) => `(${a}, ${b})`],
    "without a space": [([a, b]) => `${a},${b}`],
    "with timings": [
      ([a, b], text) =>
        `--- Day 14 (2023) ---\nPart one: ${a} (${text.length} ms)\nPart two: ${b} [1.5s]\nTook 61`,
    ],
    "in colour": [
      ([a, b]) => `\x1b[2J\x1b[1;32mp1\x1b[0m=\x1b[33m${a}\x1b[0m \x1b[1mp2=${b}\x1b[0m`,
    ],
    "under headings": [
      ([a, b], text) =>
        `== Part 1 ==\nAnswer: ${a}\n== Part 2 ==\nloop of ${text.length % 13} found\nAnswer: ${b}`,
    ],
    "after both headings": [([a, b]) => `Running part 1...\nRunning part 2...\n${a}\n${b}`],
    "in sentences": [
      ([a, b]) => `After 2022 rocks it weighs ${a}\nAfter 1000000000 cycles there are ${b} units`,
    ],
    "after the example": [([a, b]) => `Part 1: 136\nPart 2: 64\nPart 1: ${a}\nPart 2: ${b}`],
    "after debug lines": [(answers, text) => `${debug(text, answers)}${answers.join("\n")}`],
    grouped: [([a, b]) => `A = ${a.toLocaleString("en")}\nB = ${b.toLocaleString("en")}`],
    "as floats": [([a, b]) => `silver ${a}.0\ngold ${b.toExponential()}`],
    "as JSON": [([a, b]) => JSON.stringify({ day: 14, part1: a, part2: `${b}` })],
    "part 2 first": [([a, b]) => `Part 2: ${b}\nPart 1: ${a}`],
    "label last": [([a, b]) => `${a} is the answer to part 1\n${b} is the answer to part 2`],
    "part 2 alone": [(answers, text) => `${debug(text, answers)}Result: ${answers[1]}`, [2]],
    "part 1 alone": [([a], text) => `read ${text.length % 11} lines\n${a}`, [1]],
  };

  test.each(Object.entries(STYLES))("%s", (_, [print, parts = [1, 2]]) => {
    const run = (slip) =>
      examine(puzzle, (text) =>
        print(
          solve(text).map((it, i) => it + slip(i + 1)),
          text,
        ),
      );
    const right = run(() => 0);
    expect([right.passed, right.checked.map(({ part }) => part)]).toEqual([true, parts]);
    const last = parts.at(-1);
    for (const slip of [(part) => Number(part === last), () => 1]) {
      const { failure } = run(slip);
      const wanted = solve(failure.input.trim())[failure.part - 1];
      expect([failure.right, failure.theirs]).toEqual([BigInt(wanted), BigInt(wanted + 1)]);
      expect(failure.part).toBe(parts.find(slip));
    }
  });

  test.each([
    [
      "nothing",
      () => "",
      /printed no answer that could be found[^]*printed nothing[^]*We looked for[^]*FEEDING/,
    ],
    [
      "no number for a part",
      ([a]) => `Part 1: ${a}\nPart 2: None`,
      /no answer to part 2[^]*Part 2: None/,
    ],
    [
      "the right number only on the way",
      ([a, b]) => `${a}\nbefore the fix: ${b}\n${b + 1}`,
      /Look at part 2/,
    ],
    [
      "nonsense for part 2",
      ([a]) => `${a}\n0`,
      /Look at part 2[^]*same part 2 for every input(?![^]*FEEDING)/,
    ],
    ["part 1 twice", ([a]) => `Part 1: ${a}\nPart 2: ${a}`, /Look at part 2/],
    [
      "one answer whatever the input",
      () => "Part 2: 96105",
      /same answer to every input[^]*FEEDING/,
    ],
  ])("a program that prints %s does not pass", (_, print, said) => {
    const { passed, text } = examine(puzzle, (text) => print(solve(text)));
    expect([passed, text]).toEqual([false, expect.stringMatching(said)]);
  });
});

describe("day 14", () => {
  test.each([
    [
      (n, c) => n - 1 + ((N - n + 1) % c),
      /It weighs a spin that is still in the tail, whenever the remainder is c − 1\./,
    ],
    [
      (n, c) => n + ((N - n) % c) - Number((N - n) % c === 0),
      /the spin before the one wanted, whenever the remainder is 0\./,
    ],
    [(n, c) => n + ((N - n + 2) % c), /the spin 2 after the one wanted, going round the loop\./],
    [(n, c) => n + ((N - n) % (c + 1)), /one spin longer .* spin = n \+ \(N − n\) mod \(c \+ 1\),/],
    [(n, c) => (N - n) % c, /does not add the tail back/],
    [(n) => n, /never makes the spins that are left over/],
    [() => 1, /always weighs spin 1\./],
    [(n, c) => n + ((c * c) % (n + 1)), /some spin's load\. So the spinning is right/],
  ])("says what %s does, and blames no known mistake", (pick, said) => {
    const { text, mistakes, screen } = examine(day14.puzzle, weighing(pick));
    expect([text, mistakes]).toEqual([expect.stringMatching(said), []]);
    expect(text).toMatch(/spin wanted +spin weighed/);
    expect(screen.length).toBeLessThanOrEqual(40);
  });

  test("gives the smallest failing input, and stops once the slip is plain", () => {
    const { failure, runs, mistakes } = examine(
      day14.puzzle,
      weighing(() => N + 1),
    );
    expect(failure.input).toMatch(/^([O#.]{6}\n){6}$/);
    expect([runs, mistakes.map(({ id }) => id)]).toEqual([8, ["one-spin-more"]]);
  });

  test("of several variants that fit, it says which one it describes", () => {
    const { screen } = examine(
      day14.puzzle,
      weighing(() => 1e12),
    );
    expect(screen).toContainEqual(expect.stringMatching(/^ {2}Here: +As the first of those: /));
  });

  test("tells a loop found from loads, and a tilt before the weighing", () => {
    const byLoads = (n, c, states) => {
      const { tail, period } = findCycle(
        0,
        (i) => i + 1,
        (i) => `${load(states[i] ?? states[n])}`,
      );
      return tail + ((N - 1 - tail) % period) + Number(period === c && tail === n);
    };
    expect(examine(day14.puzzle, weighing(byLoads)).text).toContain("find its loop from the loads");
    const tilted = weighing(
      (n) => n,
      (grid) => load(tilt(grid, "north")),
    );
    expect(examine(day14.puzzle, tilted).text).toMatch(
      /tilts north once more .* never makes the spins/,
    );
  });

  test("blames no formula that does not give the reader's own answer, and keeps the right one back", () => {
    const own = samples()["day14.txt"];
    const program = (text, probe) => (probe ? weighing((n) => n)(text) : labelled([105710, 88000]));
    const { text } = examine(day14.puzzle, program, own);
    expect(text).toContain("On mine.txt, part 2 is too low.");
    expect(text).not.toMatch(/Every answer fits|88,?821/);
  });

  test("an overflow on the reader's input alone is read, and named", () => {
    const right = weighing(() => N);
    const wrapped = [...Int16Array.of(105710, 88821)].map((it) => it.toLocaleString("en"));
    const program = (text, probe) => (probe ? right(text) : labelled(wrapped));
    const { text } = examine(day14.puzzle, program, samples()["day14.txt"]);
    expect(text).toMatch(/right on all 17 small inputs[^]*part 1's answer in 16 bits/);
  });

  test("a crash ends the test, but for the reader's own input", () => {
    const crash = { printed: "IndexError: 99", trouble: "crashed, with exit status 1" };
    const own = samples()["day14.txt"];
    const verdict = examine(
      day14.puzzle,
      (_, probe) => (probe ? crash : labelled([105710, 88821])),
      own,
    );
    expect(verdict).toMatchObject({ passed: false, runs: 1 });
    expect(verdict.text).toMatch(
      /^Your program fails: .* crashed, .* such as its size\.[^]*IndexError: 99/,
    );
  });
});

describe("day 17", () => {
  const towerOf = remembered((jets) => new Tower(jets).dropUntil(20_000));
  /** Skips from rock 5000 by a lap of its own choosing, with the right one to hand. */
  const skipping = (choose) => (jets) => {
    const { heights } = towerOf(jets);
    const rise = (rocks) => heights[5000 + rocks] - heights[5000];
    const right = Number(day17.solve(jets).cycle.period);
    const {
      period = right,
      growth = rise(period),
      target = M,
      rows = 0,
    } = choose(right, rise, jets);
    const laps = Math.floor((target - 5000) / period);
    return labelled([
      heights[2022],
      heights[5000 + ((target - 5000) % period)] + laps * growth + rows,
    ]);
  };

  test.each([
    [() => ({ target: M + 3 }), /always drops 3 rocks too many\./],
    [() => ({ rows: 2 }), /always counts 2 rows too many\./],
    [(period) => ({ target: M - period }), /exactly 1 lap too few/],
    [(period, rise) => ({ growth: rise(period) - 2 }), /right period, and 2 rows too few/],
    [() => ({ period: 1733 }), /same period for every input: 1,733 rocks/],
    [(_, __, jets) => ({ period: 5 * jets.length }), /5 × the number of jets/],
    [(period) => ({ target: M - (period % 37) - 11 }), /rocks left over after the skip/],
  ])("says what %s does, and blames no known mistake", (choose, said) => {
    const { text, mistakes } = examine(day17.puzzle, skipping(choose));
    expect([text, mistakes]).toEqual([expect.stringMatching(said), []]);
  });

  test("a part 1 that is only sometimes right is found beside part 2, with no label", () => {
    const { failure } = examine(day17.puzzle, (jets) => {
      const part1 = towerOf(jets).heights[2022] + Number(jets.length < 830);
      return `Tower after 2022 rocks: ${part1}\nTower after ${M} rocks: ${day17.solve(jets).part2}`;
    });
    expect([failure.part, failure.theirs - failure.right]).toEqual([1, 1n]);
  });

  const guessing = (jets) => `${shortcut(new Tower(jets), BigInt(M)).height}`;

  test("a failure on a trap is a weakness, and no more", () => {
    const { passed, failure, text } = examine(day17.puzzle, guessing);
    expect([passed, failure]).toEqual([true, undefined]);
    expect(text).toMatch(/^Your program passes: part 2 is right[^]*A weakness: .* a false repeat/);
    expect(text).toContain("No answer to part 1 was seen");
  });

  test("it is the cause if the reader's own input fails too", () => {
    const { passed, failure, mistakes, text } = examine(
      day17.puzzle,
      guessing,
      samples()["day17.txt"],
    );
    expect([passed, failure.input.length]).toEqual([false, 350]);
    expect(mistakes.map(({ id }) => id)).toContain("key-top-row");
    expect(text).not.toMatch(/1,?515,?882,?352,?961/);
  });

  test("each probe ends as the reader's own file does", () => {
    const endOf = (text) => new Examination(day17.puzzle, { name: "", text }).next.text.slice(-2);
    expect(["<>\r\n", "<>"].map(endOf)).toEqual(["\r\n", expect.stringMatching(/[<>]{2}/)]);
  });
});
