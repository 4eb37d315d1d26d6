import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Budget } from "../../../src/common/budget";
import { findCycle, locate } from "../../../src/cycle";
import { Platform } from "../../../src/day14/engine/platform";
import { proveLoop } from "../../../src/day14/engine/proof";
import { watchRanges } from "../../../src/day14/engine/ranges";
import { findGroups } from "../../../src/day14/engine/search";
import { EXAMPLE } from "../../../src/day14/example";
import { load } from "../../../src/day14/load";
import { gridKey, spin } from "../../../src/day14/spin";
import { gridWithPeriods } from "../../../src/day14/study/staircases";
import { forAll } from "../../helpers";
import { grids } from "../plain";

/** The second spin leaves a rock elsewhere than the first, and no later one does. */
const SETTLING = ["..#", "OO."];

/** Ways to spoil a list of groups. */
const SPOILERS = {
  "as found": (partOf) => partOf,
  "no groups": () => undefined,
  "each segment alone": (partOf) => partOf.map((_, i) => i),
  "two merged": (partOf) => partOf.map((group) => group % 2),
  "one segment moved": (partOf, n) =>
    partOf.map((group, i) => (i % 7 === n % 7 ? group + 1 : group)),
  "the last group lost": (partOf) =>
    partOf.map((group) => (group === Math.max(...partOf) ? 0 : group)),
  "a negative group": (partOf) => partOf.map((group) => group - 1),
  "a huge group": (partOf) => partOf.map((group) => group * 2 ** 28),
  "too short": (partOf, n) => partOf.slice(0, -1 - n),
  fractions: (partOf) => Array.from(partOf, (group) => group / 2),
};

test("whatever candidate is accepted agrees with plain spins", () => {
  const tally = { whole: 0, groups: 0, refused: 0 };
  const candidates = fc.record({
    grid: fc.oneof(
      grids,
      fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 2, maxLength: 3 }).map(gridWithPeriods),
    ),
    watched: fc.nat(12),
    spoil: fc.constantFrom(...Object.values(SPOILERS)),
    patience: fc.oneof(fc.integer({ min: 1, max: 70 }), fc.constantFrom(0, -1, 2.5, NaN)),
  });
  forAll(
    fc.noBias(candidates),
    ({ grid, watched, spoil, patience }) => {
      const platform = new Platform(grid).spinUntil(watched);
      const partOf = spoil(
        findGroups(platform.tops.length, watchRanges(platform, watched)),
        watched,
      );
      const loop = proveLoop(platform, { partOf, patience });
      tally[!loop ? "refused" : loop.periods.length > 1 ? "groups" : "whole"]++;
      if (!loop) return;
      partOf?.fill(0);
      const orbit = findCycle(grid, spin, gridKey);
      expect(loop.period).toBe(BigInt(orbit.period));
      for (const spins of [loop.start, loop.start + 1, loop.start + 5, 10n ** 30n].map(BigInt)) {
        const state = orbit.states[Number(locate(orbit, spins).sameAs)];
        expect(loop.loadAfter(spins)).toBe(load(state));
        expect(loop.gridAfter(spins, new Budget("test"))).toEqual(state);
      }
    },
    600,
  );
  expect(Math.min(...Object.values(tally))).toBeGreaterThan(40);
});

test.each([
  ["the example", EXAMPLE, 3, 7],
  ["a staircase", gridWithPeriods([3]), 1, 3],
  ["a rock on its first lap of a room", ["O.", ".."], 1, 1],
])("any one segment of %s can be a group, unless it is tied", (_, grid, start, period) => {
  const entering = () => new Platform(grid).spinUntil(start);
  const tied = new Set();
  watchRanges(entering(), period).forEachTie((a, b) => tied.add(a).add(b));
  const segments = [...entering().tops.keys()];
  for (const group of [0, 1]) {
    const isRefused = (alone) => {
      const partOf = segments.map((segment) => (segment === alone ? group : 1 - group));
      return !proveLoop(entering(), { partOf, patience: period });
    };
    expect(new Set(segments.filter(isRefused))).toEqual(tied);
  }
});

test("gives up on groups that never come back before their loads fill the memory", () => {
  const platform = new Platform(SETTLING.map((row) => `${row}#`.repeat(1000)));
  const partOf = platform.tops.map((_, segment) => segment);
  expect(proveLoop(platform, { partOf, patience: 10_000 })).toBeUndefined();
  // In each room, one segment has lost a rock for good and another has gained it.
  expect(platform.spins).toBe(1 + Math.ceil(2 ** 24 / 2000));
});

describe("on the example", () => {
  /** In its loop, with its true groups. */
  function looping() {
    const platform = new Platform(EXAMPLE).spinUntil(6);
    return { platform, partOf: findGroups(platform.tops.length, watchRanges(platform, 7)) };
  }

  test("accepts the true groups, and says nothing about the spins before them", () => {
    const { platform, partOf } = looping();
    const loop = proveLoop(platform, { partOf, patience: 7 });
    expect(loop.period).toBe(7n);
    expect(() => loop.loadAfter(12n)).toThrow("proved from spin 13 on");
  });

  test("refuses groups that all come back, but that a tie joins", () => {
    const { platform, partOf } = looping();
    const alone = partOf.map((_, i) => i);
    expect(proveLoop(platform, { partOf: alone, patience: 100 })).toBeUndefined();
    expect(platform.spins).toBeLessThan(100);
  });

  test("refuses a list of groups that is wrong at either end, by one", () => {
    const { partOf } = looping();
    const { length } = partOf;
    const spoiled = [0, -1].flatMap((at) =>
      [-1, length + 1].map((group) => partOf.with(at, group)),
    );
    for (const list of [...spoiled, partOf.slice(0, -1), [...partOf, 0]])
      expect(proveLoop(looping().platform, { partOf: list, patience: 7 })).toBeUndefined();
  });

  test("refuses a state on the tail, though its load comes back", () => {
    expect(proveLoop(new Platform(EXAMPLE).spinUntil(2), { patience: 100 })).toBeUndefined();
  });

  test("refuses a group that is one spin short of coming back", () => {
    const { platform, partOf } = looping();
    expect(proveLoop(platform, { partOf, patience: 6 })).toBeUndefined();
  });
});
