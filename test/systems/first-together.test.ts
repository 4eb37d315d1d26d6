import fc from "fast-check";
import { expect, test } from "vitest";
import { firstTogether } from "../../src/core";
import { forAll } from "../helpers";
import { hurry } from "./hurry";

const PRIMES = [5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53];
const ring = (size, isReady) => ({ start: 0, step: (x) => (x + 1) % size, isReady });

function plainly(parts, most) {
  let states = parts.map(({ start }) => start);
  for (let t = 0; t < most; t++) {
    if (parts.every(({ isReady }, i) => isReady(states[i]))) return BigInt(t);
    states = parts.map(({ step }, i) => step(states[i]));
  }
}

test("agrees with plain stepping on any parts, with tails and with periods that share factors", () => {
  hurry(5);
  const flags = (minLength, maxLength) =>
    fc.array(fc.constantFrom(true, false, false), { minLength, maxLength });
  const part = fc.tuple(flags(0, 6), flags(1, 10)).map(([tail, loop]) => ({
    start: 0,
    step: (x) => (x + 1 < tail.length + loop.length ? x + 1 : tail.length),
    isReady: (x) => [...tail, ...loop][x],
  }));
  // 2,520 is a multiple of every period up to 10.
  forAll(
    fc.array(part, { maxLength: 4 }),
    (parts) => {
      expect(firstTogether(parts)).toBe(plainly(parts, 6 + 2520));
    },
    300,
  );
});

test("two discs line up before the least common multiple, and no parts at once", () => {
  expect(firstTogether([ring(5, (x) => x === 0), ring(2, (x) => x === 1)])).toBe(5n);
  expect(firstTogether([])).toBe(0n);
});

test("finds a step far beyond 2^53", () => {
  const wanted = 123_456_789_012_345_678_901n;
  const sizes = [10_007, 10_009, 10_037, 10_039, 10_061, 10_067];
  const parts = sizes.map((size) => ring(size, (x) => x === Number(wanted % BigInt(size))));
  expect(firstTogether(parts)).toBe(wanted);
});

test("copes with more combinations of remainders than can be listed", () => {
  const later = PRIMES.map((size) => ring(size, (x) => x > size / 2));
  expect(firstTogether(later)).toBe(plainly(later, 1e6) ?? "none in a million steps");
  const [even, odd] = [ring(118, (x) => x % 2 === 0), ring(122, (x) => x % 2 === 1)];
  expect(firstTogether([...later, even, odd])).toBeUndefined();
});

test("answers early though a part never repeats", () => {
  const timer = { start: 0, step: (t) => t + 1, isReady: (t) => t > 5000 };
  expect(firstTogether([timer, ring(7, (x) => x === 0)])).toBe(5005n);
  const once = { start: 0, step: () => 1, isReady: (x) => x === 0 };
  expect(firstTogether([timer, once])).toBeUndefined();
  hurry(100);
  expect(() => firstTogether([ring(7, (x) => x === 0), timer])).toThrow("no state of parts[1]");
});

test("parts may share a start, and work in place", () => {
  const start = [0];
  const part = (size, at) => ({
    start,
    step: (it) => ((it[0] = (it[0] + 1) % size), it),
    isReady: ([x]) => x === at,
  });
  expect([firstTogether([part(3, 2), part(5, 3), part(7, 2)]), start]).toEqual([23n, [0]]);
});

test("refuses a part that is at fault, and names it", () => {
  const refused = (part) => () => firstTogether([ring(2, () => true), part]);
  expect(refused(ring(3, (x) => x))).toThrow("parts[1]: isReady gave 0; make it return true");
  expect(refused({ start: 0, step: (x) => x })).toThrow("isReady gave nothing");
  expect(refused({ start: [1, 2], step: (it) => it, isReady: (it) => it.pop() === 1 })).toThrow(
    "isReady changes the state",
  );
  let calls = 0;
  expect(refused(ring(2, () => ++calls % 50 === 0))).toThrow("outside the state");
  const timer = { start: 0, step: (t) => t + 1, isReady: () => ++calls % 1000 === 0 };
  expect(refused(timer)).toThrow("two runs from the start");
  expect(() => firstTogether(timer)).toThrow("in an array");
});
