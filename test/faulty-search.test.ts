// The searches are replaced by faulty ones. Every answer must still be right, or be withheld.
import { afterEach, describe, expect, test, vi } from "vitest";
import * as search14 from "../src/day14/engine/search";
import * as day14 from "../src/day14/solve";
import { gridKey } from "../src/day14/spin";
import { gridWithPeriods } from "../src/day14/study/staircases";
import * as search17 from "../src/day17/engine/search";
import * as day17 from "../src/day17/solve";
import { GRID, JETS } from "./helpers";

afterEach(() => vi.restoreAllMocks());

/** Overwrites every number that can be reached from `value` by its properties, getters included. */
function scribble(value, seen = new Set()) {
  if (typeof value !== "object" || value === null || seen.has(value)) return;
  seen.add(value);
  const getters = Object.entries(
    Object.getOwnPropertyDescriptors(Object.getPrototypeOf(value) ?? {}),
  );
  for (const key of [
    ...Object.keys(value),
    ...getters.flatMap(([key, { get }]) => (get ? key : [])),
  ])
    if (typeof value[key] === "number") Reflect.set(value, key, value[key] + 1);
    else scribble(value[key], seen);
}

test.each([
  ["day 14", search14, () => day14.solve(gridKey(gridWithPeriods([7, 9, 11]))).cycle.period, 693n],
  ["day 14's example", search14, () => day14.solve(GRID).part2, 64n],
  ["day 17", search17, () => day17.solve(JETS).part2, 1514285714288n],
])(
  "a search that writes to all that it is given changes no answer: %s",
  (_, search, solve, right) => {
    const { candidates } = search;
    vi.spyOn(search, "candidates").mockImplementation(function* (view, last) {
      for (const candidate of candidates(view, last)) {
        scribble(view);
        scribble(view.watch?.(0));
        yield candidate;
      }
    });
    expect(solve()).toBe(right);
  },
);

describe("day 14", () => {
  test("a search that loses a part gives no short period", () => {
    const { candidates } = search14;
    vi.spyOn(search14, "candidates").mockImplementation(function* (platform, last) {
      for (const candidate of candidates(platform, last)) {
        const most = Math.max(...(candidate.partOf ?? []));
        yield { ...candidate, partOf: candidate.partOf?.map((part) => part % most) };
      }
    });
    expect(day14.solve(gridKey(gridWithPeriods([7, 9, 11, 13]))).cycle.period).toBe(9009n);
  });

  test.each([-2, 3, 50])("a search that stops %i spins from its mark changes no answer", (off) => {
    vi.spyOn(search14, "candidates").mockImplementation(function* (platform, last) {
      while (platform.spins < last + off) platform.spin();
      yield { patience: off };
    });
    expect([2, 5, 6].map((spins) => day14.loadAfter(GRID, spins))).toEqual([69n, 65n, 64n]);
  });

  test("a search that gives up leaves part 1", () => {
    vi.spyOn(search14, "candidates").mockReturnValue([].values());
    expect(() => day14.solve(GRID)).toThrow(
      expect.objectContaining({ kind: "budget", part1: 136n }),
    );
  });
});

describe("day 17", () => {
  test.each([JETS.slice(0, 20), JETS.slice(0, 7), "", JETS + JETS])(
    "the false pattern %j changes no answer",
    (pattern) => {
      vi.spyOn(search17, "shortestPattern").mockReturnValue(pattern);
      expect(day17.solve(JETS).part2).toBe(1514285714288n);
    },
  );

  test.each([-2, 0.5, 3])("a search that stops %d rocks from its mark changes no answer", (off) => {
    vi.spyOn(search17, "candidates").mockImplementation(function* (tower, last) {
      tower.dropUntil(last + off);
      yield { start: 0, end: 105 };
    });
    expect(day17.heightAfter("<", 10)).toBe(22n);
    expect(day17.towerAfter("<", 10, 2)).toEqual(["##.....", "##....."]);
  });

  test("a search that gives up leaves part 1", () => {
    vi.spyOn(search17, "candidates").mockReturnValue([].values());
    expect(() => day17.solve(JETS, "mine.txt")).toThrow(
      "mine.txt: no repeat was proved within the budget of work; try a smaller input. There is no answer for part 2, but part 1 is 3068",
    );
  });
});
