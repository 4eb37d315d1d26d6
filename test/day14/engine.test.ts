import { describe, expect, test } from "vitest";
import { Budget } from "../../src/budget";
import { commonPeriod, findCycle } from "../../src/cycle";
import { findParts, watchRanges, wholePlatform } from "../../src/day14/engine/parts";
import { Platform } from "../../src/day14/engine/platform";
import { loadInLoop, proveLoop } from "../../src/day14/engine/proof";
import { findLoop, findLoopByParts } from "../../src/day14/engine/search";
import { gridOf } from "../../src/day14/engine/segments";
import { findTail } from "../../src/day14/engine/tail";
import { EXAMPLE } from "../../src/day14/example";
import { load } from "../../src/day14/load";
import { gridKey, spin } from "../../src/day14/spin";
import { staircase } from "../../src/day14/staircases";
import { forAll } from "../helpers";
import { grids } from "./plain";

const periodOf = ({ loads }) => commonPeriod(loads.map(({ length }) => length));

test("the tops describe the same platform as the strings, spin after spin", () => {
  forAll(grids, (start) => {
    const platform = new Platform(start);
    for (let grid = spin(start); platform.spins < 12; platform.spin(), grid = spin(grid)) {
      expect(gridOf(start, platform.segments, platform.tops)).toEqual(grid);
      expect(platform.load).toBe(load(grid));
    }
  });
});

test("the search by parts finds the write-up's loop", () => {
  forAll(
    grids,
    (grid) => {
      const { tail, period, states } = findCycle(grid, spin, gridKey);
      const platform = new Platform(grid);
      const loop = findLoopByParts(platform, Infinity);
      expect(periodOf(loop)).toBe(BigInt(period));
      expect(findTail(platform, loop, new Budget("test"))).toBe(tail);
      for (let r = 0; r < period; r++)
        expect(loadInLoop(loop, BigInt(tail + 1e6 * period + r))).toBe(load(states[tail + r]));
    },
    200,
  );
});

test("a hash that always collides costs only time", () => {
  const platform = new Platform(EXAMPLE);
  Object.defineProperty(platform, "hash", { get: () => 0, set: () => {} });
  const loop = findLoop(platform, Infinity);
  expect([periodOf(loop), loadInLoop(loop, 10n ** 9n)]).toEqual([7n, 64]);
});

test("the search stops at its budget, but not short of a step count that fits", () => {
  const platform = () => new Platform(staircase(600), new Budget("mine.txt", 5000));
  expect(() => findLoop(platform(), Infinity)).toThrow(
    /^mine.txt: no repeat was proved within the budget/,
  );
  expect(findLoop(platform(), 100)).toBeUndefined();
});

describe("the proof", () => {
  /** The example, in its loop, with the true ranges. */
  function looping() {
    const platform = new Platform(EXAMPLE);
    watchRanges(platform, 5);
    return { platform, parts: findParts(platform.segments, watchRanges(platform, 7)) };
  }
  // Most single segments are back within a spin or two, though the period is 7.
  const eachAlone = ({ tops }) => ({ count: tops.length, partOf: tops.map((_, i) => i) });

  test("accepts the true parts", () => {
    const { platform, parts } = looping();
    expect(periodOf(proveLoop(platform, parts, 7))).toBe(7n);
  });

  test("rejects parts that a varying cell ties together", () => {
    const { platform, parts } = looping();
    expect(proveLoop(platform, { ...parts, ...eachAlone(platform) }, 100)).toBeUndefined();
  });

  test.each(["low", "high"])(
    "rejects parts that look separate only because %s is too tight",
    (bound) => {
      const { platform, parts } = looping();
      const other = parts.ranges[bound === "low" ? "high" : "low"];
      expect(
        proveLoop(platform, { ...eachAlone(platform), ranges: { low: other, high: other } }, 100),
      ).toBeUndefined();
    },
  );

  test("rejects a state on the tail, though its load comes back", () => {
    const platform = new Platform(EXAMPLE);
    platform.spin();
    expect(proveLoop(platform, wholePlatform(platform), 100)).toBeUndefined();
  });

  test("rejects a part that is one spin short of coming back", () => {
    const { platform, parts } = looping();
    expect(proveLoop(platform, parts, 6)).toBeUndefined();
  });
});
