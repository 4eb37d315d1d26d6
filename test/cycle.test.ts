import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { commonPeriod, findCycle, locate } from "../src/cycle";
import { brent, floyd } from "../src/systems/walkers";
import { forAll } from "./helpers";

test("locates every step of any finite system where plain stepping gets to", () => {
  forAll(fc.array(fc.nat(), { minLength: 1, maxLength: 30, size: "max" }), (table) => {
    const step = (state) => table[state] % table.length;
    const orbit = findCycle(0, step, String);
    expect(new Set(orbit.states).size).toBe(orbit.tail + orbit.period);
    for (let n = 0, state = 0; n <= orbit.tail + 3 * orbit.period; n++, state = step(state))
      expect(orbit.states[Number(locate(orbit, BigInt(n)).sameAs)]).toBe(state);
  });
});

test("splits a step count beyond 2^53 exactly", () => {
  expect(locate({ tail: 3, period: 7 }, 3n + 7n * 10n ** 30n + 5n)).toEqual({
    laps: 10n ** 30n,
    remainder: 5n,
    sameAs: 8n,
  });
});

test("loops side by side repeat at the least common multiple", () => {
  expect([[], [4, 6], [5, 5, 1]].map(commonPeriod)).toEqual([1n, 12n, 5n]);
});

test("a common period may be any bigint", () => {
  expect(commonPeriod([10n ** 400n, 6])).toBe(3n * 10n ** 400n);
});

test("refuses a period or a tail that is none, or that is not exact", () => {
  for (const period of [0, 0n, -2, 1.5, NaN, Infinity, undefined]) {
    expect(() => commonPeriod([3, period])).toThrow("a period must be a whole number, 1 or more");
    expect(() => locate({ tail: 9, period }, 5)).toThrow("a period must be");
  }
  for (const tail of [-1, 0.5])
    expect(() => locate({ tail, period: 3 }, 5)).toThrow("a tail must be a whole number, 0 or");
  expect(() => commonPeriod([2 ** 53])).toThrow("too large to be exact");
  expect(() => locate({ tail: 0, period: 2 ** 53 }, 5)).toThrow("too large to be exact");
});

test.each([floyd, brent])("the walkers refuse a step that works in place", (find) => {
  const same = (a, b) => `${a}` === `${b}`;
  const step = (list) => (list.push(list.shift()), list);
  expect(() => find({ start: [1, 2, 3], step, same })).toThrow("copy it first");
  const copying = (list) => step([...list]);
  expect(find({ start: [1, 2, 3], step: copying, same })).toEqual({ tail: 0, period: 3 });
});

test("both pairs of walkers find the tail and period of any finite system", () => {
  forAll(fc.tuple(fc.nat(20), fc.integer({ min: 1, max: 20 })), ([tail, period]) => {
    const system = {
      start: 0,
      step: (x) => (x + 1 < tail + period ? x + 1 : tail),
      same: Object.is,
    };
    expect([floyd(system), brent(system)]).toEqual([
      { tail, period },
      { tail, period },
    ]);
  });
});

describe("findCycle on a reader's own system", () => {
  const step = ({ x }) => ({ x: (x * x + 1) % 255 });
  const inPlace = (state) => Object.assign(state, step(state));
  const buffers = [Int32Array.of(0), Int32Array.of(0)];

  test.each([
    ["String for an object's key", { x: 3 }, step, String, "use JSON.stringify"],
    [
      "objects in a joined key",
      [{ x: 3 }],
      ([it]) => [step(it)],
      (it) => it.join(),
      "use JSON.stringify",
    ],
    ["the state as its own key", { x: 3 }, step, (it) => it, "must be a string"],
    ["a step that works in place", { x: 3 }, inPlace, JSON.stringify, "copy it first"],
    [
      "a step that returns nothing",
      { x: 3 },
      (it) => void inPlace(it),
      JSON.stringify,
      "return the next state",
    ],
    [
      "two buffers used by turns",
      Int32Array.of(1),
      (it) => buffers[Number(it === buffers[0])].fill((it[0] * 2) % 7),
      String,
      "copy it first",
    ],
    [
      "a Map changed in place",
      new Map([[0, 1]]),
      (it) => it.set(0, 3 - it.get(0)),
      (it) => `${[...it]}`,
      "copy it first",
    ],
  ])("refuses %s, and says what to change", (_, start, next, key, advice) => {
    const refusal = {
      name: "RockloopError",
      kind: "input",
      message: expect.stringContaining(advice),
    };
    expect(() => findCycle(start, next, key)).toThrow(expect.objectContaining(refusal));
  });

  test("takes a state that stays as it is, one that holds itself, and a coarse key", () => {
    const ring = { x: 1 };
    ring.self = ring;
    expect(
      findCycle(
        ring,
        (it) => it,
        ({ x }) => `${x}`,
      ),
    ).toMatchObject({ tail: 0, period: 1 });
    expect(findCycle({ x: 3 }, step, ({ x }) => `${x % 2}`)).toMatchObject({ tail: 0, period: 2 });
  });

  test("takes states that share one large grid, or one long string", () => {
    const grid = Array.from({ length: 300 }, () => Array(300).fill("."));
    const start = { grid, text: ".".repeat(1e6), x: 0 };
    const next = (it) => ({ ...it, x: (it.x + 1) % 5000 });
    expect(findCycle(start, next, ({ x }) => `${x}`).period).toBe(5000);
  });

  test("gives up when the states would fill the memory, or the time is over", () => {
    const large = "x".repeat(1e6);
    expect(() =>
      findCycle(
        0,
        (x) => x + 1,
        (x) => large.slice(0, 1e6 - x),
      ),
    ).toThrow(/500 MB; leave out/);
    let now = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 1000));
    onTestFinished(() => clock.mockRestore());
    expect(() => findCycle(0, (x) => x + 1, String)).toThrow(/in the 26 steps that fit in 25 s/);
  });
});
