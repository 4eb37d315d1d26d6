import { expect, test } from "vitest";
import { Chamber } from "../../src/day17/chamber";
import { heightAfterRocks } from "../../src/day17/whole-method";
import * as library from "../../src/index";
import { forAll, JETS, WELL } from "../helpers";
import { patterns, plainHeights } from "./plain";

test("gives both of the example's answers", () => {
  expect(heightAfterRocks(new Chamber(JETS), 2022)).toBe(3068);
  expect(heightAfterRocks(new Chamber(JETS), 1e12)).toBe(1514285714288);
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
