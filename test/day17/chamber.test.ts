import { expect, test } from "vitest";
import { Chamber, fall, Pile } from "../../src/day17/chamber";
import { SHAPES } from "../../src/day17/shapes";
import { topRow } from "../../src/day17/shortcut";
import { forAll, JETS } from "../helpers";
import { paintedHeights, patterns, plainHeights } from "./plain";

test("builds the example's tower", () => {
  expect(plainHeights(JETS, 10)).toEqual([0, 1, 4, 6, 7, 9, 10, 13, 15, 17, 17]);
  expect(new Chamber(JETS).dropUntil(2022).height).toBe(3068);
});

test("after the last jet comes the first one again", () => {
  const chamber = new Chamber("<<>");
  expect(Array.from({ length: 7 }, () => chamber.nextJet()).join("")).toBe("<<><<><");
});

test("a rock is pushed once more after it has reached the floor", () => {
  const steps = fall([[3, 1]], new Pile(), () => ">");
  expect(steps.map(({ block }) => String(block))).toEqual(["4,1", "4,0", "5,0", "5,0"]);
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

test("builds the tower that a grid of cells does", () => {
  forAll(patterns, (jets) => {
    expect(plainHeights(jets, 60)).toEqual(paintedHeights(jets, 60));
  });
});
