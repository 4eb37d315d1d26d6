// The kinds of mistaken solver that only day 14 has.
import { Budget } from "../../common/budget";
import { Variant } from "../puzzle";
import { perInput } from "../remember";
import { Grid } from "../../input/parse";
import { PARTS } from "../../common/puzzle";
import { TruePlatform } from "./truth";

/** The engine's budget for a platform other than the reader's: a few seconds. */
const MOST_CHANGES = 1e8;

/** Tilts correctly, and weighs in another way. `given` is the platform before any tilt. */
export function weighing(
  weigh: (grid: Grid, given: Grid) => number,
  label?: string,
): Variant<TruePlatform> {
  return {
    label,
    parts: PARTS,
    answer: (input, part) => BigInt(weigh(input.weighed(part), input.grid)),
    after: (input, spins, budget) => BigInt(weigh(input.state(spins, budget), input.grid)),
  };
}

/** Solves another platform correctly. */
export function misreading(read: (grid: Grid) => Grid): Variant<TruePlatform> {
  const other = perInput(({ grid }: TruePlatform) => {
    const name = "A misread platform";
    return new TruePlatform(read(grid), name, () => new Budget(name, MOST_CHANGES));
  });
  return {
    parts: PARTS,
    answer: (input, part) => other(input).answer(part),
    after: (input, spins) => other(input).after(spins),
  };
}
