import fc from "fast-check";
import { expect, test } from "vitest";
import { firstTogether } from "../../src/library";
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
  expect(() => firstTogether([ring(7, (x) => x === 0), timer])).toThrow(
    "no loop for parts[1].step",
  );
});

test("parts may share a start, or a part of one, and work in place", () => {
  const rings = fc.array(fc.tuple(fc.integer({ min: 1, max: 10 }), fc.nat(9), fc.boolean()), {
    maxLength: 4,
  });
  forAll(rings, (rings) => {
    const start = { place: [0] };
    const parts = rings.map(([size, at, isWhole]) => ({
      start: isWhole ? start : { ...start },
      step: (it) => ((it.place[0] = (it.place[0] + 1) % size), it),
      isReady: ({ place }) => place[0] === at % size,
    }));
    const wanted = plainly(
      rings.map(([size, at]) => ring(size, (x) => x === at % size)),
      2520,
    );
    expect([firstTogether(parts), firstTogether(parts), start]).toEqual([
      wanted,
      wanted,
      { place: [0] },
    ]);
  });
});

test("parts that swap buffers with one spare between them", () => {
  let spare = [0];
  const part = (size, at) => ({
    start: [0],
    step: (it) => {
      const next = Object.assign(spare, [(it[0] + 1) % size]);
      spare = it;
      return next;
    },
    isReady: ([x]) => x === at,
  });
  expect(firstTogether([part(3, 2), part(5, 3), part(7, 2)])).toBe(23n);
});

test("refuses a part that is at fault, and names it", () => {
  const refused = (part) => () => firstTogether([ring(2, (x) => x === 0), part]);
  expect(refused(ring(3, (x) => x))).toThrow("parts[1].isReady must return true");
  expect(refused({ start: 0, step: (x) => x })).toThrow("isReady must return true");
  expect(refused({ start: [1, 2], step: (it) => it, isReady: (it) => it.pop() === 7 })).toThrow(
    "isReady changes the state",
  );
  let calls = 0;
  hurry(0.001);
  expect(refused(ring(2, () => ++calls % 50 === 0))).toThrow("outside the state");
  expect(() => firstTogether(ring(2, () => true))).toThrow("in an array");
});
