import fc from "fast-check";
import { runInNewContext } from "node:vm";
import { isDeepStrictEqual } from "node:util";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { progressListeners } from "../../src/common/budget";
import { fastForward, firstRepeat } from "../../src/library";
import { RockloopError } from "../../src/common/error";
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

/** Ways to write a step. Each is given a holder, and the function that gives the next number. */
const STYLES = {
  pure:
    ([make, read], next) =>
    (it) =>
      make(next(read(it))),
  "in place":
    ([, read, write], next) =>
    (it) => (write(it, next(read(it))), it),
  "in place, and then a new state":
    ([make, read, write], next) =>
    (it) => (write(it, next(read(it))), make(read(it))),
  // These keep earlier states to write into. They clear the buffer first, as many steps do.
  ...Object.fromEntries(
    [2, 3].map((buffers) => [
      `${buffers} buffers`,
      ([make, read, write], next) => {
        const spares = upTo(buffers - 1).map(() => make(0));
        return (it) => {
          const spare = spares.shift();
          write(spare, 0);
          write(spare, next(read(it)));
          spares.push(it);
          return spare;
        };
      },
    ]),
  ),
};

const tables = fc.array(fc.record({ next: fc.nat(), gain: fc.integer({ min: -9, max: 9 }) }), {
  minLength: 1,
  maxLength: 40,
  size: "max",
});

test.each(Object.keys(STYLES))("calls on one system agree with plain stepping: %s", (style) => {
  const holders = HOLDERS.filter(([, , write]) => write || style === "pure");
  const counts = fc.array(fc.oneof(fc.nat(4), fc.nat(200), fc.constant(1e12)), {
    minLength: 3,
    maxLength: 3,
  });
  forAll(
    fc.tuple(tables, fc.constantFrom(...holders), counts),
    ([table, holder, counts]) => {
      const [make, read] = holder;
      const next = (x) => table[x].next % table.length;
      const path = [0];
      while (!path.includes(next(path.at(-1)))) path.push(next(path.at(-1)));
      const tail = path.indexOf(next(path.at(-1)));
      const period = path.length - tail;
      const sumOf = (states) => states.reduce((sum, x) => sum + BigInt(table[x].gain), 0n);

      const step = vi.fn(STYLES[style](holder, next));
      const system = { start: make(0), step, gains: (it) => ({ sum: table[read(it)].gain }) };
      for (const [call, N] of counts.entries()) {
        step.mockClear();
        let got;
        try {
          got = fastForward(system, N);
        } catch (error) {
          expect([error.message, style, call > 0]).toEqual([
            expect.stringContaining("a start of its own"),
            expect.stringContaining("buffers"),
            true,
          ]);
          return;
        }
        // A short run is stepped plainly, and a long one is cut down by whole laps first.
        const laps = N > 200 ? Math.floor((N - tail) / period) : 0;
        const plain = plainly(
          { start: 0, step: next, gains: (x) => ({ sum: table[x].gain }) },
          N - laps * period,
        );
        const sum = (plain.totals.sum ?? 0n) + BigInt(laps) * sumOf(path.slice(tail));
        const loop = N >= tail + 2 * period && { tail, period };
        expect(got).toEqual({ state: make(plain.state), totals: { sum }, ...loop });
        expect(step.mock.calls.length).toBeLessThanOrEqual(N);
        expect(system.start).toEqual(make(0));
      }
      const fresh = { start: make(0), step: STYLES[style](holder, next) };
      expect(firstRepeat(fresh)).toEqual({ state: make(path[tail]), tail, period });
    },
    100,
  );
});

test("finds the exact tail and period where most steps cannot be looked up", () => {
  forAll(
    fc.tuple(fc.nat(20_000), fc.integer({ min: 1, max: 20_000 })),
    ([tail, period]) => {
      const step = (x) => (x + 1 < tail + period ? x + 1 : tail);
      expect(firstRepeat({ start: 0, step })).toEqual({ state: tail, tail, period });
      expect(fastForward({ start: 0, step }, 1e12).state).toBe(tail + ((1e12 - tail) % period));
    },
    20,
  );
});

test("states that differ in any way that a reader can see are different states", () => {
  class Other {}
  const values = [
    0,
    1,
    -1,
    0.5,
    2 ** 29,
    2 ** 32,
    2 ** 52,
    NaN,
    Infinity,
    0n,
    1n,
    "",
    "0",
    "1",
    "01",
    "1n",
    true,
    false,
    null,
    undefined,
    Symbol(),
    Symbol(),
  ];
  const holders = [
    [],
    {},
    new Other(),
    new Map(),
    new Set(),
    Uint8Array.of(),
    [[], []],
    [[[]]],
    ["a", "b"],
    ["ab"],
    { a: "b" },
    { b: "a" },
    new Map([["a", "b"]]),
    new Set("ab"),
    new Set("ba"),
  ];
  const states = [...values, ...holders].map((it) => [it]);
  const step = (it) => states[(states.indexOf(it) + 1) % states.length];
  expect(firstRepeat({ start: states[0], step })).toMatchObject({ tail: 0, period: states.length });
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
  class Printing extends Robot {
    // This is rock #a.
    toString() {
      return `${this.x}#${this.x}; #O` + "; #O";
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
      "equal rows that are shared in only some states",
      0,
      1,
      () => ({ start: [[0], [0]], step: ([a, b]) => (a === b ? [[0], [0]] : [a, a]) }),
    ],
    ["a class that prints a #", 0, 5, () => ({ start: new Printing(), step: (it) => it.move() })],
    ["a Buffer", 0, 2, () => ({ start: Buffer.from("O.."), step: (it) => it.reverse() })],
    [
      "fields in another order",
      0,
      3,
      () => ({ start: { a: [1], b: [2, 3, 4] }, step: ({ a, b }) => ({ b: rotate(b), a }) }),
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
    ["a zero that changes its sign", 0, 1, () => ({ start: [0], step: ([x]) => [-x] })],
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
      "objects that look alike and trade places",
      0,
      2,
      () => ({ start: [{ v: 0 }, { v: 1 }, { v: 0 }, { v: 1 }], step: rotate }),
    ],
  ])("%s", (_, tail, period, make) => {
    hurry(0.001);
    // One system serves every call, so each call must leave the start as it was.
    const system = make();
    for (const N of [100, 0, 1, 2, 3, 101]) {
      const [got, wanted] = [fastForward(system, N), plainly(make(), N)];
      expect(isDeepStrictEqual(got.state, wanted.state), `after ${N}`).toBe(true);
      expect(got.totals).toMatchObject(wanted.totals);
    }
    expect(firstRepeat(system)).toMatchObject({ tail, period });
  });

  test("a constant in the result is still that constant", () => {
    const step = (it) => ((it.heading = turn(it.heading)), it);
    const { state } = fastForward({ start: { heading: HEADINGS[0] }, step }, TRILLION + 3n);
    expect(state.heading).toBe(HEADINGS[3]);
  });

  test("a ring of nodes that is too long for recursion", () => {
    const start = ring(30_000);
    expect(fastForward({ start, step: (node) => node.next }, 2).state).toBe(start.next.next);
  });

  test("the error from a step comes through as it was thrown", () => {
    const error = new RockloopError("input", "mine");
    const step = () => {
      throw error;
    };
    expect(() => fastForward({ start: 0, step }, 5)).toThrow(
      expect.toSatisfy((it) => it === error),
    );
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
    expect(() => fastForward(counter, TRILLION)).toThrow(
      refusal("budget", "in 25 s: state kept growing"),
    );
    expect(lines).toContain("fastForward: working for 24 s");
    expect(lines.at(-1)).toBe("");
  });

  test.each([
    ["state.bots[1].age kept", (t) => ({ at: t % 7, bots: [{ age: 3 }, { age: -t }] })],
    ["the size of state.log kept", (t) => ({ at: t % 7, log: Array(t).fill(0) })],
    ["25 s: leave out", (t) => ({ at: (t * 7919) % 10_007 })],
  ])("names what grows, if anything does: %s", (words, stateAt) => {
    hurry(40);
    let t = 0;
    expect(() => firstRepeat({ start: stateAt(t), step: () => stateAt(++t) })).toThrow(
      refusal("budget", words),
    );
  });

  test("is given up before it fills the memory", () => {
    const system = { start: "x".repeat(1e4), step: (text) => text + text };
    expect(() => fastForward(system, TRILLION)).toThrow(
      refusal("budget", "5 million values: the length of state kept growing"),
    );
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
    ["a generator", { start: upTo(3).values(), step: same }, "state is a built-in Array Iterator"],
    ["a Date", { start: { day: new Date(0) }, step: same }, "state.day is a built-in Date"],
    ["a promise", { start: 0, step: async (x) => x }, "state is a built-in Promise"],
    [
      "a getter",
      { start: Object.defineProperty({}, "x", { get: Math.random }), step: same },
      "state is an object with a getter",
    ],
    ["a symbol as a key", { start: { [Symbol()]: 1 }, step: same }, "a hidden field"],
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
    ["a fraction as a gain", { start: 0, step: same, gains: () => ({ a: 0.1 }) }, "a whole number"],
    ["NaN as a gain", { start: 0, step: same, gains: () => ({ a: NaN }) }, '"a" is NaN'],
    ["an inexact gain", { start: 0, step: same, gains: () => ({ a: 1e20 }) }, "or a bigint"],
    ["a gain with no name", { start: 0, step: same, gains: () => 1 }, "named numbers"],
    ["gains in a Map", { start: 0, step: same, gains: () => new Map([["a", 1]]) }, "named numbers"],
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
      "system.gains has given",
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
