import fc from "fast-check";
import { expect, test } from "vitest";
import { commonPeriod, findCycle, locate } from "../src/cycle";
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
