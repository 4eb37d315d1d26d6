// The cases on which the steps of day 14 are tried.
import fc from "fast-check";
import { Grid } from "../../../input/parse";
import { randomGrid } from "../../../input/samples";
import { EXAMPLE } from "../../../day14/example";

export const N = 1_000_000_000;
/** The side of a real platform. */
const SIDE = 100;

export function rows(size: number): fc.Arbitrary<string> {
  const unit = fc.constantFrom(".", "O", "#", ".", "O");
  return fc.string({ unit, minLength: 1, maxLength: size, size: "max" });
}

/** Rows are cut or filled to the first one's width, so that a case shrinks well. */
export function grids(size: number): fc.Arbitrary<Grid> {
  return fc
    .array(rows(size), { minLength: 1, maxLength: size, size: "max" })
    .map((all) =>
      all.map((row) => row.slice(0, all[0].length).padEnd(all[0].length, ".")),
    );
}

function square(side: number, seed: number, cubes?: number, rounds?: number): Grid {
  return randomGrid(side, side, seed, cubes, rounds).split("\n");
}

/** For each length: the longest roll, the longest queue of rocks, and a random row. */
export function longRows(): string[] {
  return square(SIDE, 1).flatMap((row, i) => [
    `O${".".repeat(i)}`,
    `${"O".repeat(i)}.`,
    row.slice(0, i + 1),
  ]);
}

/** The third is heavier than any real platform. The last has no cubes, so its rocks roll far. */
export function largeGrids(): Grid[] {
  return [
    square(12, 1),
    square(30, 1),
    square(SIDE, 1, 0.17, 0.25),
    square(SIDE, 1, 0, 0.02),
  ];
}

/**
 * Few small platforms have a period above 1. These have a tail of 3 to 5 and a period of 4 or 5, and
 * no two of their states have the same load. The example's period is 7, and some of its loads are equal.
 */
export function loopingGrids(): Grid[] {
  const sidesAndSeeds = [
    [6, 2829],
    [7, 244],
    [7, 1615],
    [10, 64],
    [10, 274],
  ];
  return [...sidesAndSeeds.map(([side, seed]) => square(side, seed, 0.2, 0.35)), EXAMPLE];
}

/** The first of their states to come back does so after 74, 197 and 268 spins. */
export function slowGrids(): Grid[] {
  return [square(30, 286), square(SIDE, 9), square(SIDE, 7)];
}
