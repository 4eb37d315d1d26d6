import fc from "fast-check";
import { runInNewContext } from "node:vm";
import { isDeepStrictEqual } from "node:util";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { progressListeners } from "../../src/budget";
import { fastForward } from "../../src/core";
import { forAll } from "../helpers";
import { hurry } from "./hurry";

const TRILLION = 10n ** 12n;
const upTo = (length) => [...Array(length).keys()];
const rotate = (list) => (list.push(list.shift()), list);

function plainly({ start, step, gains = () => ({}) }, N) {
  let state = start;
  const totals = {};
  for (let i = 0; i < N; i++, state = step(state))
    for (const [name, gain] of Object.entries(gains(state)))
      totals[name] = (totals[name] ?? 0n) + BigInt(gain);
  return { state, totals };
}

const refusal = (kind, words) =>
  expect.objectContaining({ name: "RockloopError", kind, message: expect.stringContaining(words) });

/** Ways to hold a number in a state: how to make one, to read it, and to change it in place. */
const HOLDERS = [
  [(x) => x, (x) => x],
  [String, Number],
  [BigInt, Number],
  [(x) => ["fixed", { x }], (it) => it[1].x, (it, x) => (it[1].x = x)],
  [(x) => Array(x).fill(0), (it) => it.length, (it, x) => ((it.length = x), it.fill(0))],
  [(x) => ({ [x]: true }), (it) => Number(Object.keys(it)[0])],
  [(x) => new Map([["x", [x]]]), (it) => it.get("x")[0], (it, x) => (it.get("x")[0] = x)],
  [(x) => new Set([x]), ([x]) => x, (it, x) => (it.clear(), it.add(x))],
  [(x) => Int16Array.of(7, x), (it) => it[1], (it, x) => (it[1] = x)],
];

test("agrees with plain stepping on any finite system, however its state is held", () => {
  hurry(1);
  const rows = fc.record({ next: fc.nat(), gain: fc.integer({ min: -9, max: 9 }) });
  const table = fc.array(rows, { minLength: 1, maxLength: 40, size: "max" });
  const cases = fc.tuple(table, fc.constantFrom(...HOLDERS), fc.boolean(), fc.nat(200));
  forAll(
    cases,
    ([table, [make, read, write], isInPlace, N]) => {
      const next = (x) => table[x].next % table.length;
      const system = () => ({
        start: make(0),
        step: (it) => (isInPlace && write ? (write(it, next(read(it))), it) : make(next(read(it)))),
        gains: (it) => (read(it) % 3 ? { sum: table[read(it)].gain } : { sum: 1, rare: 2n }),
      });
      const seen = [];
      let x = 0;
      for (; !seen.includes(x); x = next(x)) seen.push(x);
      const [tail, period] = [seen.indexOf(x), seen.length - seen.indexOf(x)];
      const { state, totals } = plainly(system(), N);
      const given = system();
      expect(fastForward(given, N)).toEqual({
        state,
        totals: { sum: 0n, rare: 0n, ...totals },
        tail,
        period,
      });
      expect(given.start).toEqual(make(0));
    },
    300,
  );
});

test("adds up totals exactly, far beyond 2^53", () => {
  // 1/7 = 0.142857 142857 …
  const gains = (r) => ({ digits: Math.floor((10 * r) / 7), steps: 1 });
  const { totals } = fastForward(
    { start: 1, step: (r) => (10 * r) % 7, gains },
    6n * 10n ** 30n + 2n,
  );
  expect(totals).toEqual({ digits: 27n * 10n ** 30n + 5n, steps: 6n * 10n ** 30n + 2n });
});

describe("what readers write", () => {
  class Robot {
    x = 0;
    move() {
      this.x = (this.x + 1) % 5;
      return this;
    }
  }
  const HEADINGS = [{ dx: 0 }, { dx: 1 }, { dx: 0 }, { dx: -1 }].map((it, dy) => ({ ...it, dy }));
  const turn = (heading) => HEADINGS[(HEADINGS.indexOf(heading) + 1) % 4];
  const ring = (length) => {
    const nodes = upTo(length).map((id) => ({ id }));
    nodes.forEach((node, i) => (node.next = nodes[(i + 1) % length]));
    return nodes[0];
  };
  const negative = (length) => () => ({
    start: Array(length).fill(0),
    step: (tape) => ((tape[-1] = ((tape[-1] ?? 0) + 1) % 7), tape),
  });

  test.each([
    ["an instance of a class", 0, 5, () => ({ start: new Robot(), step: (it) => it.move() })],
    ["a ring of nodes", 0, 9, () => ({ start: ring(9), step: (node) => node.next })],
    [
      "a constant that is known by its identity",
      0,
      4,
      () => ({
        start: { heading: HEADINGS[0] },
        step: (it) => ((it.heading = turn(it.heading)), it),
      }),
    ],
    [
      "a part of the state that a helper reads by another name",
      0,
      3,
      () => {
        const row = [1, 2, 3];
        return { start: { row, first: 1 }, step: (it) => ({ row: rotate(it.row), first: row[0] }) };
      },
    ],
    [
      "equal values that are shared in only some states",
      0,
      2,
      () => ({
        start: [[0], [0]],
        step: ([a, b]) => (a === b ? [[0], [0]] : [a, a]),
        gains: ([a, b]) => ({ shared: Number(a === b) }),
      }),
    ],
    [
      "frozen data",
      0,
      3,
      () => ({
        start: Object.freeze([1, 2, 3]),
        step: ([first, ...rest]) => Object.freeze([...rest, first]),
      }),
    ],
    [
      "frozen data round an array that changes",
      0,
      3,
      () => ({ start: Object.freeze({ row: [1, 2, 3] }), step: (it) => (rotate(it.row), it) }),
    ],
    ["NaN", 1, 1, () => ({ start: [0], step: ([x]) => [x / x] })],
    ["−0", 0, 2, () => ({ start: 0, step: (x) => -x, gains: (x) => ({ up: Math.sign(1 / x) }) })],
    ["infinities", 0, 2, () => ({ start: [Infinity], step: ([x]) => [-x] })],
    [
      "a hole in an array",
      0,
      2,
      () => ({
        start: [undefined, 1],
        step: (it) => (0 in it ? delete it[0] : (it[0] = undefined), it),
      }),
    ],
    ["a negative index", 1, 7, negative(3)],
    ["a negative index in a long array", 1, 7, negative(500)],
    [
      "a Map whose order matters",
      0,
      3,
      () => ({
        start: new Map(Object.entries({ a: 0, b: 0, c: 0 })),
        step: (map) => {
          const [first] = map.keys();
          map.delete(first);
          return map.set(first, 0);
        },
        gains: ([[first]]) => ({ [first]: 1 }),
      }),
    ],
    [
      "an object whose order matters",
      0,
      3,
      () => ({
        start: { a: 0, b: 0, c: 0 },
        step: (it) => {
          const [first] = Object.keys(it);
          delete it[first];
          return Object.assign(it, { [first]: 0 });
        },
        gains: (it) => ({ [Object.keys(it)[0]]: 1 }),
      }),
    ],
    [
      "objects that look alike and trade places",
      0,
      2,
      () => ({ start: [{ v: 0 }, { v: 1 }, { v: 0 }, { v: 1 }], step: rotate }),
    ],
    [
      "two buffers used by turns",
      0,
      3,
      () => {
        const buffers = [Int32Array.of(1), Int32Array.of(0)];
        const step = (it) => buffers[Number(it === buffers[0])].fill((it[0] * 2) % 7);
        return { start: buffers[0], step };
      },
    ],
  ])("%s", (_, tail, period, make) => {
    hurry(1);
    // One system serves every call, so each call must leave the start as it was.
    const system = make();
    for (const N of [100, 0, 1, 2, 3, 101]) {
      const [got, wanted] = [fastForward(system, N), plainly(make(), N)];
      expect(isDeepStrictEqual(got.state, wanted.state), `after ${N}`).toBe(true);
      expect(got).toMatchObject({ totals: wanted.totals, tail, period });
    }
  });

  test("a constant in the result is still that constant", () => {
    const step = (it) => ((it.heading = turn(it.heading)), it);
    const { state } = fastForward({ start: { heading: HEADINGS[0] }, step }, TRILLION + 3n);
    expect(state.heading).toBe(HEADINGS[3]);
  });

  test("a constant grid in the state is not read at every step", () => {
    let reads = 0;
    const grid = new Proxy([1, 2, 3], { get: (row, key) => (reads++, row[key]) });
    const step = ({ guard: [x, y] }) => ({ grid, guard: [(x + 1) % 101, (y + 1) % 103] });
    const { state, period } = fastForward({ start: { grid, guard: [0, 0] }, step }, 10_403e6 + 5);
    expect([state.guard, period]).toEqual([[5, 5], 10_403]);
    expect(reads).toBeLessThan(10_403);
  });

  test("the start is put back after a step throws, and after Stop", async () => {
    const start = [1, 2, 3];
    const fail = (it) => rotate(it).missing.length;
    expect(() => fastForward({ start, step: fail }, 5)).toThrow(TypeError);
    expect(start).toEqual([1, 2, 3]);
    const hang = (it) => {
      for (rotate(it); ;);
    };
    // A script's time limit ends it in the same way as the kernel's Stop does.
    const run = () => fastForward({ start, step: hang }, 5);
    expect(() => runInNewContext("run()", { run }, { timeout: 200 })).toThrow("timed out");
    await vi.waitFor(() => expect(start).toEqual([1, 2, 3]));
  });
});

describe("a system that does not repeat", () => {
  const counter = { start: 0, step: (x) => x + 1, gains: (x) => ({ sum: x }) };

  test("is answered by making every step, with no tail or period", () => {
    hurry(1);
    expect(fastForward(counter, 1000)).toStrictEqual({ state: 1000, totals: { sum: 499_500n } });
  });

  test("is answered though a later step would be inexact, or would throw", () => {
    expect(fastForward({ start: 1, step: (x) => 2 * x }, 52).state).toBe(2 ** 52);
    const step = ([first, ...rest]) => (first.toFixed(), rest);
    expect(fastForward({ start: [1, 2, 3], step }, 2).state).toEqual([3]);
  });

  test("reports its progress, and is given up after 25 s", () => {
    hurry(100);
    const lines = [];
    const listener = (line) => lines.push(line);
    progressListeners.add(listener);
    onTestFinished(() => progressListeners.delete(listener));
    expect(() => fastForward(counter, TRILLION)).toThrow(refusal("budget", "in 25 s; move"));
    expect(lines).toContain("fastForward: working for 24 s");
    expect(lines.at(-1)).toBe("");
  });

  test("is given up before it fills the memory", () => {
    const system = { start: "x".repeat(1e6), step: (text) => text + text };
    expect(() => fastForward(system, TRILLION)).toThrow(refusal("budget", "more than the limit"));
  });
});

describe("refuses, and says what to change,", () => {
  class Counter {
    #count = 0;
    next() {
      return ((this.#count = (this.#count + 1) % 7), this);
    }
  }
  const same = (it) => it;
  const counting = (make) => {
    let calls = 0;
    return make(() => calls++);
  };
  const alike = [{}, {}, {}];

  test.each([
    ["a private field", { start: [new Counter()], step: same }, "state[0] is an object with a #"],
    ["one that is inherited", { start: new (class extends Counter {})(), step: same }, "#private"],
    ["a function", { start: { apes: [{ op: same }] }, step: same }, "state.apes[0].op is a func"],
    ["a generator", { start: upTo(3).values(), step: same }, "the state is an Array Iterator"],
    ["a Date", { start: { day: new Date(0) }, step: same }, "state.day is a Date"],
    ["a promise", { start: 0, step: async (x) => x }, "the state is a Promise"],
    [
      "a getter",
      { start: Object.defineProperty({}, "x", { get: Math.random }), step: same },
      "state.x is a getter",
    ],
    ["no start", { step: same }, "needs a start and a step"],
    [
      "a step that returns nothing",
      { start: [1], step: (it) => void rotate(it) },
      "step 1 returned",
    ],
    ["a number that grows", { start: { n: 3 }, step: ({ n }) => ({ n: n * n }) }, "state.n is 3"],
    [
      "a number that is too large for a single step",
      { start: [0, 0], step: ([t]) => [(t + 1) % 9, t === 5 ? 2 ** 60 : t] },
      "use a bigint",
    ],
    ["a fraction as a gain", { start: 0, step: same, gains: () => ({ a: 0.1 }) }, "smaller unit"],
    ["NaN as a gain", { start: 0, step: same, gains: () => ({ a: NaN }) }, '"a" is NaN'],
    ["an inexact gain", { start: 0, step: same, gains: () => ({ a: 1e20 }) }, "use a bigint"],
    ["a gain with no name", { start: 0, step: same, gains: () => 1 }, "named numbers"],
    ["gains in a Map", { start: 0, step: same, gains: () => new Map([["a", 1]]) }, "a Map"],
    [
      "gains that change the state",
      { start: [1, 2], step: rotate, gains: (it) => ({ a: rotate(it)[0] }) },
      "gains changes the state",
    ],
    [
      "a place in a list that is kept outside the state",
      counting((next) => ({ start: 0, step: (x) => (x + [1, 0, 2, 1, 3][next() % 5]) % 4 })),
      "outside the state",
    ],
    [
      "an outside counter that seldom matters",
      counting((next) => ({ start: 0, step: (x) => (x + (next() % 100 === 99 ? 2 : 1)) % 4 })),
      "outside the state",
    ],
    [
      "gains that read an outside counter",
      counting((next) => ({ start: 0, step: same, gains: () => ({ sum: next() }) })),
      "step or gains",
    ],
    [
      "gains that read what the step before has left in a variable",
      ((digit = 0) => ({
        start: 1,
        step: (r) => ((digit = Math.floor((10 * r) / 56)), (10 * r) % 56),
        gains: () => ({ sum: digit }),
      }))(),
      "gains has given different results",
    ],
    [
      "objects that only their identity tells apart",
      {
        start: alike[0],
        step: (it) => alike[(alike.indexOf(it) + 1) % 3],
        gains: (it) => ({ last: Number(it === alike[2]) }),
      },
      "look alike",
    ],
  ])("%s", (_, system, words) => {
    hurry(0.001);
    expect(() => fastForward(system, TRILLION)).toThrow(refusal("input", words));
  });

  test("a step count that is not exact", () => {
    expect(() => fastForward({ start: 0, step: same }, 1e20)).toThrow(refusal("input", "bigint"));
  });
});
