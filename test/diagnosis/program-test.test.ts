import { describe, expect, test } from "vitest";
import { day14, day17 } from "../../src/library";
import { Tower } from "../../src/day17/engine/tower";
import { samples } from "../../src/input/samples";
import * as buggy14 from "./day14/buggy";
import * as buggy17 from "./day17/buggy";
import { labelled, remembered, tested } from "./programs";

const [N, M] = [1e9, 1e12];
const [PLATFORM, JETS] = Object.values(samples());
const fail = (message) => {
  throw new RangeError(message);
};
/** Matches a number, however its digits are grouped. */
const digitsOf = (number) => new RegExp(`(?<!\\d)${[...`${number}`].join("[,_ .']?")}(?!\\d)`);

describe("day 14", () => {
  const orbitOf = remembered((text) => buggy14.orbit(text));

  /** A right program, but for the spin that it weighs. */
  const weighing = (pick) => (text) => {
    const { tail: n, period: c, loads, sums, part1 } = orbitOf(text);
    const spins = pick(n, c, { loads, sums, size: text.indexOf("\n") });
    return labelled([part1, loads[spins < n ? spins : n + ((spins - n) % c)]]);
  };
  const right = weighing(() => N);

  /** The spin that is weighed by a program whose key is one of these numbers. */
  function keyedOn(keys, tail) {
    const end = [...keys, keys[tail]].findIndex((key, i) => keys.indexOf(key) < i);
    const start = keys.indexOf(keys[end] ?? keys[tail]);
    return start + ((N - start) % (end - start));
  }

  test("our inputs are square, and have the traits that they are said to have", () => {
    for (const { text, use, trait } of day14.puzzle.probes()) {
      const { tail, period, loads } = orbitOf(text);
      const rows = text.split("\n");
      expect([tail >= 3, period >= 3, rows.length]).toEqual([true, true, rows[0].length]);
      expect(rows.length === 100).toBe(
        use === "real" || use === "rare" || (use === "extra" && !trait),
      );
      if (rows.length === 100 || use === "medium" || trait === "sums") continue;
      expect([tail > 60, period > 12]).toEqual([trait === "tail", trait === "period"]);
      if (trait !== "tail") expect(new Set(loads).size < loads.length).toBe(trait === "loads");
      if (trait === "first" || trait === "last")
        expect((N - tail) % period).toBe(trait === "first" ? 0 : period - 1);
    }
  });

  test.each([
    [(n, c) => n - 1 + ((N - n + 1) % c), /subtracts 1 after the % and not before it/],
    [(n, c) => n + ((N - n + 2) % c), /2 spins too late/],
    [(n, c) => n + ((N - n) % (c + 1)), /one spin longer than it is/],
    [(n, c) => n + ((N - n) % (n + c)), /spin at which a platform comes back for the period/],
    [(n, c) => (N - n) % c, /does not add the tail back/],
    [(n, c) => n + c, /never makes the spins that are left over/],
    [() => 1000, /On all \d+ inputs .* after 1,000 spins, whatever the input/],
    [() => N + 1, /one-spin-more/],
    [(n, c, { sums }) => keyedOn(sums, n), /key-sum[^]*y × width \+ x/],
    [
      (n, c, { loads }) => keyedOn(loads, n) + Number(new Set(loads).size < loads.length),
      /two different platforms have the same load/,
    ],
    [
      (n) => (n > 100 ? fail("no loop") : N),
      /tail before the loop is 109 or more spins long, and on none of the \d+ others\. Your input is not/,
    ],
    [
      (n, c) => ((N - n) % c === 0 ? fail("index") : N),
      /the remainder, .* is 0, and on none of [^]*right spin +your spin/,
    ],
    [(n, c) => n + ((c * c) % (n + 1)), /after the wrong number of spins[^]*right spin +your spin/],
  ])("says what %s does", (pick, said) => {
    const { status, text } = tested(day14.puzzle, weighing(pick), PLATFORM);
    expect([status, text]).toEqual(["fails", expect.stringMatching(said)]);
  });

  test("gives a trait before the advice, and blames no stage for a tail that differs", () => {
    const program = weighing((n, c) => ((N - n) % c === c - 1 ? n + (n % 3) : N));
    const { text } = tested(day14.puzzle, program);
    expect(text).toMatch(/one less than the period[^]*your spin[^]*Your tail may differ from ours/);
    expect(text).not.toContain("the fault is in");
  });

  test("names the stage after a fit, with no table, unless the answers are far from any load", () => {
    const said = (program) => tested(day14.puzzle, program, PLATFORM).text;
    const fixed = said(weighing(() => 93));
    expect(fixed).toMatch(/after 93 spins, whatever[^]*how you find the loop/);
    expect(fixed).not.toContain("your spin");
    expect(said((text) => labelled([orbitOf(text).part1, 0]))).toMatch(/same number(?![^]*TRACE)/);
  });

  test("passes a program that works only at the real size", () => {
    const { status, text } = tested(
      day14.puzzle,
      weighing((n, c, { size }) => (size === 100 ? N : fail("row"))),
    );
    expect([status, text]).toEqual(["passes", expect.stringContaining("may rely on their size")]);
  });

  test("names the stage where nothing fits, and keeps the reader's answer back", () => {
    const program = (text) => (text === PLATFORM.trim() ? labelled([105710, 88000]) : right(text));
    const { status, text } = tested(day14.puzzle, program, PLATFORM);
    expect(status).toBe("fails");
    expect(text).toMatch(
      /part 2 is too low[^]*tail of 84 spins, and its period is 12[^]*not the true load after any[^]*TRACE/,
    );
    expect(text).not.toMatch(digitsOf(88821));
  });

  test("starts from the reader's own failure, and mentions another", () => {
    const program = weighing((n) => (n > 100 ? fail(`tail ${n}`) : N + 1));
    expect(tested(day14.puzzle, program, PLATFORM).text).toMatch(
      /one-spin-more[^]*also crashes on \d+ of/,
    );
  });

  test("shows each output under its own input", () => {
    const { text, saved } = tested(
      day14.puzzle,
      weighing((n) => (n > 100 ? fail(`tail ${n}`) : N)),
    );
    expect(text).toContain(`RangeError: tail ${orbitOf(saved[0].trim()).tail}`);
  });

  test("does not show a second fault that only small inputs bring out", () => {
    const program = weighing((n, c, { size }) => (size < 100 ? n + 1 : n === 84 ? n + 3 : N));
    expect(tested(day14.puzzle, program, PLATFORM).example).toBe(PLATFORM.trim());
  });

  test("does not blame the reading of the input for a check on the reader's own answer", () => {
    const program = (text) => (text === PLATFORM.trim() ? right(text) : fail("not my answer"));
    const { status, text } = tested(day14.puzzle, program, PLATFORM);
    expect([status, text.includes("FEEDING")]).toEqual(["unsure", false]);
  });

  test("cannot tell about a program that reads another file, and does not call its answers wrong", () => {
    const { status, text } = tested(
      day14.puzzle,
      () => right(day14.puzzle.probes()[3].text),
      PLATFORM,
    );
    expect([status, text]).toEqual(["unsure", expect.stringMatching(/^[^:]*right\.\n[^]*FEEDING/)]);
  });

  test("passes a program that keeps its first answer in a file", () => {
    const program = (text, _, files) =>
      (files.cache ??= right(text).split("\n")[1]) + `\n${right(text).split("\n")[0]}`;
    const { status, text } = tested(day14.puzzle, program, PLATFORM);
    expect([status, text]).toEqual(["passes", expect.stringContaining("fresh start")]);
  });

  test("passes a program whose only answer is kept in a file", () => {
    const program = (text, _, files) => (files.cache ??= right(text));
    expect(tested(day14.puzzle, program, PLATFORM).status).toBe("passes");
  });

  test("starts afresh only to confirm a failure, so that a build is seldom repeated", () => {
    const starts = (program) =>
      tested(day14.puzzle, program, PLATFORM).orders.filter((it) => it.isFresh).length;
    expect([starts(right), starts(weighing(() => N + 1))]).toEqual([1, 3]);
  });

  test("fails a program that never ends part 2, after two runs", () => {
    const program = (text) => ({ stdout: `Part 1: ${orbitOf(text).part1}\n`, end: "time" });
    const { status, orders, text } = tested(day14.puzzle, program, PLATFORM);
    expect([status, orders.length, orders[1].input.length < 100]).toEqual(["fails", 2, true]);
    expect(["compiling 12 files", "Part 1: 105710"].map(orders[0].isAnswer)).toEqual([false, true]);
    expect(text).toMatch(/runs out of time before it answers part 2[^]*search for the loop/);
  });

  test("each listed input exposes what it is said to", () => {
    const [real, plain, last, first, loads, tail] = day14.puzzle
      .probes()
      .filter((it) => it.exposes)
      .map(({ text }) => orbitOf(text));
    const at = ({ tail: n, period: c, loads }, spins) =>
      loads[spins < n ? spins : n + ((spins - n) % c)];
    const remainder = ({ tail, period }) => (N - tail) % period;
    expect([real.tail, real.period, plain.tail, plain.period, tail.tail]).toEqual([
      160, 17, 11, 7, 109,
    ]);
    expect([remainder(first), remainder(last), new Set(plain.loads).size]).toEqual([
      0,
      last.period - 1,
      18,
    ]);
    expect(at(first, N + 1)).not.toBe(at(first, N));
    expect(at(real, 1000)).not.toBe(at(real, N));
    expect(at(loads, keyedOn(loads.loads, loads.tail))).not.toBe(at(loads, N));
  });

  test("names an overflow", () => {
    const program = (text) =>
      right(text).replace(/\d{5,}/g, (it) => `${Int16Array.of(Number(it))}`);
    expect(tested(day14.puzzle, program).text).toMatch(/keeps only 16 bits/);
  });

  test("names an answer that changes from run to run", () => {
    let runs = 0;
    const program = (text) => labelled([orbitOf(text).part1, ++runs]);
    expect(tested(day14.puzzle, program).text).toContain("two different answers");
  });

  test("stops after two hangs, and does not blame a program that is only slow", () => {
    const stopped = { end: "time" };
    expect(tested(day14.puzzle, () => stopped)).toMatchObject({
      status: "unsure",
      orders: [{}, {}],
    });
    const slow = (text) =>
      text.length > 9000 ? stopped : { stdout: right(text), seconds: text.length / 200 };
    expect(tested(day14.puzzle, slow).status).toBe("passes");
    expect(tested(day14.puzzle, slow, PLATFORM).status).toBe("unsure");
    const hangs = (text) => (orbitOf(text).tail > 150 ? stopped : right(text));
    expect(tested(day14.puzzle, hangs, PLATFORM)).toMatchObject({
      status: "fails",
      text: expect.stringContaining("runs out of time on"),
    });
  });

  test("says that a silent program was stopped on a small input too, after two time limits", () => {
    const { orders, text } = tested(day14.puzzle, () => ({ end: "time", seconds: 0 }), PLATFORM);
    expect(orders.map((it) => it.silence ?? it.seconds + it.grace)).toEqual([30, 30]);
    expect(text).toContain(orders[1].input.trim());
    expect(text).toMatch(/stopped on both inputs[^]*far smaller than a real one/);
    expect(text).not.toMatch(/only be slow|\d s\b/);
  });

  test("waits longer for a silent program once it has answered smaller inputs", () => {
    let tries = 0;
    const slow = (text) =>
      text.length > 9000 && !(text === PLATFORM.trim() && tries++)
        ? { end: "time", seconds: 0 }
        : { stdout: right(text), seconds: text.length / 200 };
    const { status, orders } = tested(day14.puzzle, slow, PLATFORM);
    const { silence, seconds, grace } = orders.findLast(({ input }) => input === PLATFORM);
    expect([status, silence, seconds + grace]).toEqual(["passes", undefined, 120]);
  });

  test("finds that the last newline is why no number looks like an answer", () => {
    const program = (text, saved) =>
      `(${right(text)
        .match(/\d\d+/g)
        .map((it) => (saved === text ? it : it % 11))})`.replace(",", ", ");
    expect(tested(day14.puzzle, program, PLATFORM)).toMatchObject({
      status: "fails",
      text: expect.stringContaining("ends with one newline"),
    });
  });

  describe("a program that depends on how its file is saved", () => {
    const fussy = (text, saved) => (saved === text ? right(text) : fail("empty row"));

    test("passes if the reader's own file is saved in that way", () => {
      expect(tested(day14.puzzle, fussy, PLATFORM.trim()).status).toBe("passes");
    });

    test.each([
      [
        PLATFORM,
        "fails",
        /fails on an input whose file ends with one newline\. Its result changes if we change only that\. So look/,
      ],
      [
        PLATFORM.replaceAll("\n", "\r\n"),
        "fails",
        /has CRLF line ends and ends with one newline\. Its result changes if we change only that\. So look/,
      ],
      [undefined, "unsure", /Name your file/],
    ])("is told which form fails, and is not sent to another: %#", (own, status, said) => {
      expect(tested(day14.puzzle, fussy, own)).toMatchObject({
        status,
        text: expect.stringMatching(said),
      });
    });
  });
});

describe("day 17", () => {
  const factsOf = remembered((jets) => buggy17.facts(jets));
  const towerOf = remembered((jets) => new Tower(jets).dropUntil(60_000));

  /** Skips from rock 5000 by a lap of its own choosing, with the right one to hand. */
  const skipping = (choose) => (jets) => {
    const { heights } = towerOf(jets);
    const rise = (rocks) => heights[5000 + rocks] - heights[5000];
    const {
      period = factsOf(jets).period,
      growth = rise(period),
      target = M,
      rows = 0,
    } = choose(factsOf(jets), rise, jets);
    const laps = Math.floor((target - 5000) / period);
    return labelled([
      heights[2022],
      heights[5000 + ((target - 5000) % period)] + laps * growth + rows,
    ]);
  };

  test("our inputs have the loops and the falls that a plain solver finds, and their traits", () => {
    const { open, traits, probes } = day17.puzzle;
    for (const { text, use, trait } of probes()) {
      const [{ tail, period, fall }, input] = [factsOf(text), open({ text, name: "" })];
      const measured = Object.fromEntries(traits.map(({ id, measure }) => [id, measure(input)]));
      expect(measured).toMatchObject({ closes: tail + period, fall });
      expect([2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31].filter((p) => text.length % p === 0)).toEqual(
        [],
      );
      if (use === "real") expect([text.length, tail + period > 2022]).toEqual([10_091, true]);
      else if (text.length < 10_000)
        expect([fall > 30, measured.repeat >= 0]).toEqual([trait === "fall", trait === "repeat"]);
    }
  });

  test.each([
    [() => ({ target: M + 3 }), /gives the height after 1,000,000,000,003 rocks\./],
    [() => ({ rows: 2 }), /that counts 2 rows too many\./],
    [({ period }) => ({ target: M - period }), /exactly 1 lap too few/],
    [
      ({ period }, rise) => ({ growth: rise(period) - 2 }),
      /the right period, and adds 2 rows too few/,
    ],
    [
      ({ period }, rise) => ({ period: period + 1, growth: rise(period) }),
      /1 rock too many in its period/,
    ],
    [() => ({ period: 1733 }), /one fixed period for every input: 1,733 rocks/],
    [(_, __, jets) => ({ period: 5 * jets.length }), /5 × the number of jets/],
    [
      ({ period }) => ({ target: M - (period % 37) - 11 }),
      /right number of rows per rock\. That points to the rocks before and after the skip(?![^]*TRACE)/,
    ],
    [
      ({ tail, period }) => (tail + period > 2022 ? fail("no loop") : {}),
      /loop first closes after 2,054 or more rocks/,
    ],
    [({ fall }) => (fall > 40 ? fail("row") : {}), /a rock falls 44 or more rows/],
  ])("says what %s does", (choose, said) => {
    const { status, text } = tested(day17.puzzle, skipping(choose), JETS);
    expect([status, text]).toEqual(["fails", expect.stringMatching(said)]);
    if (!text.includes("part 2 is right")) expect(text).not.toMatch(digitsOf(1515882352961));
  });

  test("does not call a period right because a false lap of 5 rocks fits it", () => {
    const { text } = tested(
      day17.puzzle,
      skipping(({ fall }) => (fall > 40 ? { period: 5, growth: 12 } : {})),
    );
    expect(text).not.toContain("finds the right period");
  });

  test("does not fit a slip in the rocks together with one in the rows", () => {
    const { text } = tested(day17.puzzle, (jets) => `Part 1: ${towerOf(jets).heights[2021] + 3}`);
    expect(text).toContain("in the falling or in the count");
    expect(text).not.toContain("2,021");
  });

  test("does not blame the lap for a fault in the falling, or set a wrong part 1 aside", () => {
    const [{ text: deep }] = day17.puzzle.probes();
    const program = remembered((jets) => {
      const [part1, part2] = buggy17.solve(jets);
      const isDeep = factsOf(jets).fall > 40;
      return labelled([part1 + (isDeep && jets !== deep), isDeep ? 1544444444400 : part2]);
    });
    const { text } = tested({ ...day17.puzzle, mistakes: [], formulas: () => [] }, program, deep);
    expect(text).toMatch(/a rock falls[^]*wrong rate[^]*also gives a wrong answer to part 1/);
    expect(text).toContain("That can come from the falling");
    expect(text).not.toMatch(/fits a loop|Mend the fault above/);
  });

  test("finds one changed rule of one shape", () => {
    const program = (jets) =>
      `Part 1: ${buggy17.part1(jets, { columnOf: (shape) => (shape === 3 ? 3 : 2) })}`;
    expect(tested(day17.puzzle, program).text).toContain("the pole starts a column too far right");
  });

  test("a failure on a small input alone is only a warning, and that input is saved", () => {
    const { status, text, saved } = tested(
      day17.puzzle,
      skipping(({ fall }) => (fall === 13 ? fail("row") : {})),
    );
    expect([status, text]).toEqual([
      "passes",
      expect.stringMatching(/A warning: [^]*saved as file 1/),
    ]);
    expect(factsOf(saved[0].trim()).fall).toBe(13);
  });

  test("a quick program is given the inputs that expose a key of ten rows", () => {
    const key = (shape, jet, rows) => [shape, jet, rows.slice(-10)];
    const print = remembered((jets) => labelled(buggy17.solve(jets, { key })));
    const taking = (seconds) =>
      tested({ ...day17.puzzle, mistakes: [] }, (jets) => ({ stdout: print(jets), seconds }))
        .status;
    expect([taking(1), taking(20)]).toEqual(["fails", "passes"]);
  });

  test("a fit may leave runs out, and says so", () => {
    const program = (jets) =>
      `Part 1: ${towerOf(jets).heights[2023] + 7 * (factsOf(jets).fall > 45)}`;
    expect(tested(day17.puzzle, program, JETS).text).toMatch(
      /On \d+ of the \d+ inputs that it answered, [^]*one-rock-more/,
    );
  });

  test("each listed input exposes what it is said to", () => {
    const [real, closes, plain, repeat, fall, late] = day17.puzzle
      .probes()
      .flatMap(({ text, exposes }) => (exposes ? text : []));
    const exposes = (jets, bug) => `${buggy17.solve(jets, bug)}` !== `${buggy17.solve(jets)}`;
    const rows = (count) => ({ key: (shape, jet, all) => [shape, jet, all.slice(-count)] });
    expect([factsOf(real), factsOf(plain), factsOf(fall)]).toMatchObject([
      { tail: 667, fall: 44 },
      { period: 85 },
      { fall: 40 },
    ]);
    expect(factsOf(closes).tail + factsOf(closes).period).toBe(2054);
    expect([
      exposes(real, buggy17.BUGS["key-shape-and-jet"]),
      exposes(repeat, rows(10)),
      exposes(fall, { kept: 30 }),
      exposes(late, buggy17.BUGS["tail-ignored"]),
    ]).toEqual([true, true, true, true]);
  });
});
