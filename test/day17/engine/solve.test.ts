import { expect, onTestFinished, test, vi } from "vitest";
import { Budget } from "../../../src/common/budget";
import { moved } from "../../../src/day17/block";
import { Chamber } from "../../../src/day17/chamber";
import * as search from "../../../src/day17/engine/search";
import { candidates, shortestPattern } from "../../../src/day17/engine/search";
import { bitsOf, MOST_ROCKS, Tower } from "../../../src/day17/engine/tower";
import { COLUMNS } from "../../../src/day17/shapes";
import { topRow } from "../../../src/day17/shortcut";
import { heightsByRock, MOST_ROWS, towerAfter } from "../../../src/day17/engine/solve";
import { day17 } from "../../../src/index";
import { randomJets } from "../../../src/input/samples";
import { forAll, JETS, WELL } from "../../helpers";
import { patterns, plainHeights } from "../plain";

test.each([
  [JETS, 3068n, 1514285714288n],
  ["<", 4448n, 2200000000000n],
  [">", 5256n, 2600000000000n],
  ["<>", 4448n, 2200000000000n],
  ["<<>", 2832n, 1400000000000n],
  [">><<", 4440n, 2199999999992n],
  ["<>><>><", 4044n, 2000000000000n],
  ["><>><<<<", 2656n, 1314285714285n],
  [WELL, 3772n, 1866666666664n],
  ["<>><>><<>>><<", 3438n, 1700000000000n],
  ["><><><<>>><>><", 2630n, 1300000000000n],
  ["<<><>>><><><><>", 3435n, 1699999999998n],
])("answers %s", (jets, part1, part2) => {
  expect(day17.solve(jets)).toMatchObject({ part1, part2 });
});

test.each([
  [Tower, /^jets, line 1, column 4: /, /the input is empty/],
  [Chamber, /a run of < and >/, /a run of < and >/],
])("jets typed into a cell are read like a file's, by %s", (Stack, stray, empty) => {
  expect(new Stack(" <>><\n>>< ").dropUntil(100).height).toBe(200);
  expect(() => new Stack("<>>,<>><")).toThrow(stray);
  expect(() => new Stack("")).toThrow(empty);
});

test("the engine's rocks land where the chamber's do", () => {
  forAll(patterns, (jets) => {
    const [tower, chamber] = [
      new Tower(jets).dropUntil(60).dropUntil(150),
      new Chamber(jets).dropUntil(150),
    ];
    const sorted = (block) => block.map(String).sort();
    expect(chamber.blocks.map((_, i) => sorted(tower.block(i)))).toEqual(
      chamber.blocks.map(sorted),
    );
  });
});

test("the engine recalls any rows as the chamber had them at an earlier moment", () => {
  const [tower, chamber] = [new Tower(JETS).dropUntil(40), new Chamber(JETS)];
  for (; chamber.rocks < 20; chamber.drop()) {
    const rowAt = (y) => COLUMNS.reduce((row, x) => row | (Number(chamber.isSolid(x, y)) << x), 0);
    for (let y = -1; y < chamber.height + 4; y++)
      expect([...tower.rowsAt(chamber.rocks, y, y + 2)]).toEqual([rowAt(y), rowAt(y + 1)]);
  }
});

test.each([JETS, WELL])("the engine recalls each rock's way down the chamber, on %s", (jets) => {
  const [tower, chamber] = [new Tower(jets).dropUntil(60), new Chamber(jets)];
  for (let rock = 0; rock < 50; rock++)
    for (const { move, block } of chamber.drop()) {
      const y = Math.min(...block.map(([, row]) => row));
      if (move !== "down" && y <= chamber.heights[rock])
        expect(tower.bitsPassing(rock, y)).toBe(bitsOf(moved(block, [0, -y])));
    }
});

function expectEveryHeight(jets) {
  const { tail, period, growth } = day17.solve(jets).cycle;
  const heights = plainHeights(jets, tail + 3 * Number(period)).map(BigInt);
  expect(heights.map((_, n) => day17.heightAfter(jets, n))).toEqual(heights);
  const listed = heightsByRock(jets);
  expect(heights.map(() => listed.next().value)).toEqual(heights);
  expect(day17.heightAfter(jets, BigInt(tail) + 10n ** 30n * period)).toBe(
    heights[tail] + 10n ** 30n * growth,
  );
}

test("agrees with plain steps at every rock to the third lap", () => {
  forAll(patterns, expectEveryHeight, 60);
});

test("agrees with plain steps in a well", () => {
  expectEveryHeight(WELL);
});

test("agrees with plain steps on jets of a real length, past 13,000 rows", () => {
  const jets = randomJets(10_091, 1);
  expect(day17.heightAfter(jets, 9000)).toBe(BigInt(new Chamber(jets).dropUntil(9000).height));
});

test("is exact beyond 2^53", () => {
  // "<" adds 11 rows for every 5 rocks, and 2^53 + 1 leaves 3 rocks over.
  const n = 2n ** 53n + 1n;
  expect(day17.heightAfter("<", n)).toBe(11n * (n / 5n) + BigInt(plainHeights("<", 3)[3]));
});

test("treats a pattern that is written out many times as the pattern", () => {
  expect(["<<<<", "<><><>", "<<><<>", "<<>><", WELL.repeat(841)].map(shortestPattern)).toEqual([
    "<",
    "<>",
    "<<>",
    "<<>><",
    WELL,
  ]);
  expect(day17.solve(WELL.repeat(841)).part2).toBe(1866666666664n);
});

test("stops at the budget of work, but not short of a step count that fits", () => {
  const tower = () => new Tower(WELL, new Budget("mine.txt", 2000));
  expect(() => [...candidates(tower(), Infinity)]).toThrow(
    /^mine.txt: no repeat was proved within the budget of work/,
  );
  expect(() => [...candidates(tower(), 100)]).not.toThrow();
});

test("stops at the budget of memory", () => {
  expect(() => new Tower("<").dropUntil(MOST_ROCKS + 1)).toThrow("budget of memory");
});

function expectTops(jets, rows) {
  const tower = new Tower(jets);
  for (const rocks of [0, 1, 7, 60, 333, 1000, 4001, 4002]) {
    const shown = Math.min(rows, tower.dropUntil(rocks).height);
    expect(towerAfter(jets, rocks, rows)).toEqual(
      Array.from({ length: shown }, (_, depth) => topRow(tower, depth)),
    );
  }
}

test("gives the top rows that dropping every rock gives", () => {
  forAll(patterns, (jets) => [1, 90].forEach((rows) => expectTops(jets, rows)), 40);
});

test.each([WELL, "<>><>><<>>><<", "><><><<>>><>><"])(
  "gives the top rows of the well %s",
  (jets) => {
    for (const rows of [0, 5, 700, 2500]) expectTops(jets, rows);
  },
);

test("leaves out of the top rows a rock that the search dropped too many", () => {
  const spy = vi.spyOn(search, "candidates").mockImplementation((tower, last) => {
    tower.dropUntil(last + 1);
    return [].values();
  });
  onTestFinished(() => spy.mockRestore());
  // The puzzle's drawing of three rocks. The fourth lands beside the third.
  expect(towerAfter(JETS, 3, 3)).toEqual(["..#....", "..#....", "####..."]);
});

test("gives as many rows as the limit allows after 10^30 rocks, and refuses more", () => {
  expect(towerAfter(WELL, 10n ** 30n, MOST_ROWS)).toHaveLength(10_000);
  for (const rows of [10_001, -1, 1.5, NaN, undefined])
    expect(() => towerAfter(WELL, 5, rows)).toThrow("a whole number from 0 to 10,000");
});
