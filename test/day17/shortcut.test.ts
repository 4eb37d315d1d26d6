import { expect, test } from "vitest";
import { Chamber } from "../../src/day17/chamber";
import { Tower } from "../../src/day17/engine/tower";
import { shortcut } from "../../src/day17/shortcut";
import * as library from "../../src/index";
import { samples } from "../../src/input/samples";
import { JETS } from "../helpers";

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
