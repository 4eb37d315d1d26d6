// The searches are replaced by faulty ones. Every answer must still be right, or be withheld.
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import * as search14 from "../src/day14/engine/search";
import * as day14 from "../src/day14/engine/solve";
import { gridKey } from "../src/day14/spin";
import { gridWithPeriods } from "../src/day14/study/staircases";
import * as search17 from "../src/day17/engine/search";
import * as day17 from "../src/day17/engine/solve";
import { GRID, JETS } from "./helpers";

afterEach(() => vi.restoreAllMocks());

/** Plants a fault, and fails the test unless the solver goes on to call it. */
function plant(search, name, fault) {
  const spy = vi.spyOn(search, name).mockImplementation(fault);
  const { calls } = spy.mock;
  onTestFinished(() => expect(calls.length, "the fault did not run").toBeGreaterThan(0));
}

describe("day 14", () => {
  test("a search that loses a part gives no short period", () => {
    const { candidates } = search14;
    let lost = 0;
    plant(search14, "candidates", function* (platform, last) {
      for (const candidate of candidates(platform, last)) {
        const most = Math.max(...(candidate.partOf ?? []));
        if (most > 1) lost++;
        yield { ...candidate, partOf: candidate.partOf?.map((part) => part % most) };
      }
    });
    expect(day14.solve(gridKey(gridWithPeriods([7, 9, 11, 13]))).cycle.period).toBe(9009n);
    expect(lost).toBeGreaterThan(0);
  });

  test.each([-2, 3, 50])("a search that stops %i spins from its mark changes no answer", (off) => {
    plant(search14, "candidates", function* (platform, last) {
      while (platform.spins < last + off) platform.spin();
      yield { patience: off };
    });
    expect([2, 5, 6].map((spins) => day14.loadAfter(GRID, spins))).toEqual([69n, 65n, 64n]);
  });

  test("a search that gives up leaves part 1", () => {
    plant(search14, "candidates", () => [].values());
    expect(() => day14.solve(GRID)).toThrow(
      expect.objectContaining({ kind: "budget", part1: 136n }),
    );
  });
});

describe("day 17", () => {
  test.each([JETS.slice(0, 20), JETS.slice(0, 7), "", JETS + JETS])(
    "the false pattern %j changes no answer",
    (pattern) => {
      plant(search17, "shortestPattern", () => pattern);
      expect(day17.solve(JETS).part2).toBe(1514285714288n);
    },
  );

  test.each([-2, 3])("a search that stops %d rocks from its mark changes no answer", (off) => {
    plant(search17, "candidates", function* (tower, last) {
      tower.dropUntil(last + off);
      yield { start: 0, end: 105 };
    });
    expect(day17.heightAfter("<", 10)).toBe(22n);
    expect(day17.towerAfter("<", 10, 2)).toEqual(["##.....", "##....."]);
  });

  test("a search that gives up leaves part 1", () => {
    plant(search17, "candidates", () => [].values());
    expect(() => day17.solve(JETS, "mine.txt")).toThrow(
      "mine.txt: no repeat was proved within the budget of work; try a smaller input. There is no answer for part 2, but part 1 is 3068",
    );
  });
});
