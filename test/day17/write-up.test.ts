import { expect, test } from "vitest";
import { Chamber } from "../../src/day17/chamber";
import { Tower } from "../../src/day17/engine/tower";
import { SHAPES } from "../../src/day17/shapes";
import { shortcut, topRow } from "../../src/day17/shortcut";
import { columnDepths, flood, topRows } from "../../src/day17/study/keys";
import { survey } from "../../src/day17/study/survey";
import { heightAfterRocks } from "../../src/day17/whole-method";
import * as library from "../../src/index";
import { samples } from "../../src/input/samples";
import { forAll, JETS, WELL } from "../helpers";
import { patterns, plainHeights } from "./plain";

test("builds the example's tower", () => {
  expect(plainHeights(JETS, 10)).toEqual([0, 1, 4, 6, 7, 9, 10, 13, 15, 17, 17]);
  expect(new Chamber(JETS).dropUntil(2022).height).toBe(3068);
});

test("a push is blocked by a wall or by another rock", () => {
  const chamber = new Chamber(JETS);
  const blocked = () =>
    chamber
      .drop()
      .filter((step) => step.blocked)
      .map(({ move }) => move);
  expect([blocked(), blocked(), blocked()]).toEqual([[">", ">", "down"], ["down"], [">", "down"]]);
});

test("fills as many cells as it drops", () => {
  forAll(patterns, (jets) => {
    const chamber = new Chamber(jets).dropUntil(100);
    const rows = Array.from({ length: chamber.height }, (_, depth) => topRow(chamber, depth));
    expect(rows.join("").replaceAll(".", "")).toHaveLength(20 * SHAPES.flat().length);
  });
});

test("the shortcut reproduces the write-up's numbers", () => {
  expect(shortcut(new Chamber(JETS), 2022n)).toEqual({
    start: 20,
    end: 55,
    growth: 53,
    dropped: 55,
    laps: 56n,
    leftOver: 7,
    before: 89,
    after: 11,
    height: 3068n,
  });
});

test("the shortcut lands exactly on the target without dropping another rock", () => {
  expect(shortcut(new Chamber("<"), 10n ** 12n)).toMatchObject({
    leftOver: 0,
    height: 2_200_000_000_000n,
  });
});

test("the shortcut drops every rock when the target comes before the loop", () => {
  for (const stack of [new Chamber(JETS), new Tower(JETS)])
    expect(shortcut(stack, 10n)).toMatchObject({ laps: 0n, height: 17n });
});

test("the shortcut is fooled by seven jets and by the sample", () => {
  expect(shortcut(new Chamber("<>><>><"), 2022n).height).toBe(4443n);
  const jets = samples()["day17.txt"].trim();
  expect(shortcut(new Tower(jets), 10n ** 12n).height).not.toBe(library.day17.solve(jets).part2);
});

test("the library offers only proved answers", () => {
  expect(Object.keys(library.day17).sort()).toEqual([
    "compare",
    "diagnose",
    "heightAfter",
    "puzzle",
    "solve",
    "towerAfter",
  ]);
});

test("the survey tells a wrong answer from a key that never repeats", () => {
  expect(survey([JETS, "<>><>><", "<"], { top: topRows(1), columnDepths })).toMatchObject([
    { key: "top", patterns: 3, wrong: 1, noRepeat: 0 },
    { key: "columnDepths", wrong: 0, noRepeat: 2 },
  ]);
});

test("a flood reaches every cell below the top where the next rock lands", () => {
  forAll(patterns, (jets) => {
    const chamber = new Chamber(jets).dropUntil(23);
    const [reached, top] = [flood(chamber), chamber.height];
    const landed = chamber.dropUntil(24).blocks[23].filter(([, y]) => y < top);
    expect(reached).toEqual(expect.arrayContaining(landed));
  });
});

test("the whole method agrees with the engine", () => {
  forAll(patterns, (jets) => {
    for (const rocks of [0, 3, 61, 2022, 1e12])
      expect(BigInt(heightAfterRocks(new Chamber(jets), rocks))).toBe(
        library.day17.heightAfter(jets, rocks),
      );
  });
});

test.each(["<>><>><", "<<>><>>><<>>", "><>>>>><<<>><<", "<><><<", WELL])(
  "the whole method is not fooled by %s, whatever the number of rocks",
  (jets) => {
    const heights = plainHeights(jets, 260);
    for (let rocks = 0; rocks <= 260; rocks += 13)
      expect(heightAfterRocks(new Chamber(jets), rocks)).toBe(heights[rocks]);
  },
);
