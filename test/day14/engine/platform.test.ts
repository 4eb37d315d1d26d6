import { expect, onTestFinished, test, vi } from "vitest";
import { Budget } from "../../../src/common/budget";
import { Platform } from "../../../src/day14/engine/platform";
import { watchRanges } from "../../../src/day14/engine/ranges";
import { cutIntoSegments, gridOf } from "../../../src/day14/engine/segments";
import { findTail } from "../../../src/day14/engine/tail";
import { EXAMPLE } from "../../../src/day14/example";
import { load } from "../../../src/day14/load";
import { prove } from "../../../src/day14/engine/solve";
import { spin } from "../../../src/day14/spin";
import { staircase } from "../../../src/day14/study/staircases";
import { forAll } from "../../helpers";
import { grids, plainTilt } from "../plain";

test("the tops describe the same platform as the strings, spin after spin", () => {
  forAll(grids, (start) => {
    const platform = new Platform(start);
    for (let grid = spin(start); platform.spins < 12; platform.spin(), grid = spin(grid)) {
      expect(gridOf(start, platform.eastTops)).toEqual(grid);
      expect(platform.load).toBe(load(grid));
    }
  });
});

test("the ties are the cells that have varied after each tilt", () => {
  forAll(
    grids,
    (start) => {
      const after = [];
      for (let i = 0, grid = start; i < 16; i++) {
        grid = plainTilt(grid, ["north", "west", "south", "east"][i % 4]);
        after.push(grid.join("#"));
      }
      const varied = [0, 1, 2, 3].map((tilt) =>
        [...Array(after[0].length).keys()].filter((cell) =>
          [4, 8, 12].some((later) => after[tilt + later][cell] !== after[tilt][cell]),
        ),
      );
      const [platform, tied] = [new Platform(start), [[], [], [], []]];
      watchRanges(platform, 3).forEachTie((segment, _, cell) =>
        tied[platform.segments.tilts.findIndex(({ to }) => segment < to)].push(cell),
      );
      expect(tied.map((cells) => cells.sort((a, b) => a - b))).toEqual(varied);
    },
    40,
  );
});

test("opposite changes cancel, so that rocks which only go round cost nothing", () => {
  expect(new Platform(["O..", "...", ".O."]).spinUntil(5).taken).toBe(0);
});

test("a hash that always collides costs only time", () => {
  const platform = new Platform(EXAMPLE);
  Object.defineProperty(platform, "hash", { get: () => 0, set: () => {} });
  const loop = prove(platform);
  expect([loop.period, loop.loadAfter(10n ** 9n)]).toEqual([7n, 64]);
});

test("the tail does not end where only the hashes meet", () => {
  const { weighChanges } = Platform.prototype;
  const spy = vi.spyOn(Platform.prototype, "weighChanges").mockImplementation(function () {
    weighChanges.call(this);
    this.hash = 0;
  });
  onTestFinished(() => spy.mockRestore());
  const twin = Array(7).fill(0).reduce(spin, EXAMPLE);
  expect(findTail(EXAMPLE, twin, new Budget("test"))).toBe(3);
  // These differ only in the first segment, or only in the last.
  for (const row of ["O#.", ".#O"])
    expect(() => findTail([row], [".#."], new Budget("test", 500))).toThrow("budget of work");
});

test("the search and the tail each stop at their budget", () => {
  expect(() => prove(new Platform(staircase(600), new Budget("mine.txt", 5000)))).toThrow(
    "mine.txt: no repeat was proved within the budget of work",
  );
  // These two never meet.
  expect(() => findTail(staircase(3), spin(staircase(3)), new Budget("mine.txt", 5000))).toThrow(
    "budget of work",
  );
});

test("the tables are as the worked example in segments.ts draws them", () => {
  const { memory, tilts } = cutIntoSegments(["O.#.", ".O.O", "..O."]);
  const [north, west] = tilts;
  const free = [0, 1, 3, 5, 6, 7, 8, 10, 11, 12, 13];
  const segmentsAt = ({ crossingsAt }) => free.map((cell) => memory[crossingsAt + cell]).join("");
  expect([segmentsAt(west), segmentsAt(north)]).toEqual(["01301530153", "00122223333"]);
  expect(tilts.map(({ from }) => from)).toEqual([0, 9, 13, 22]);
  expect([memory[1], north.step, memory[west.from], west.step]).toEqual([1, 5, 0, 1]);
});
