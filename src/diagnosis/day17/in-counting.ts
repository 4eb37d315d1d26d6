// Mistakes in counting the rocks and the rows.
import { wrongStep, wrongZeros } from "../variants";
import { Mistake, Variant } from "../puzzle";
import { PARTS } from "../../common/puzzle";
import { PART_1_ROCKS, PART_2_ROCKS as N } from "../../day17/engine/solve";
import { ROCKS, TrueTower } from "./truth";

/** Builds the right tower, and gives every height `rows` more. */
function measuring(rows: bigint): Variant {
  return {
    parts: PARTS,
    answer: (input, part) => input.answer(part) + rows,
    after: (input, rocks) => input.after(rocks) + rows,
  };
}

export const IN_COUNTING: readonly Mistake<TrueTower>[] = [
  {
    id: "one-rock-more",
    does: "The solver drops one rock too many.",
    fix: "Look at the count before each rock, and drop none once it has reached the target.",
    smallInputs: ["<"],
    variants: [wrongStep(ROCKS, (rocks) => rocks + 1n)],
  },
  {
    id: "one-rock-fewer",
    does: "The solver drops one rock too few.",
    fix: "Read the height after the last rock has come to rest, not as it appears.",
    smallInputs: ["<"],
    variants: [wrongStep(ROCKS, (rocks) => rocks - 1n)],
  },
  {
    id: "top-row-number",
    does: "The solver gives the index of the highest row, which counts from 0.",
    fix: "Add 1: a tower whose top is row 0 is 1 high.",
    smallInputs: ["<"],
    variants: [measuring(-1n)],
  },
  {
    id: "floor-counted",
    does: "The solver counts one row too many, such as the floor.",
    fix: "Count only the rows that hold rock: the first bar makes a tower 1 high.",
    smallInputs: ["<"],
    variants: [measuring(1n)],
  },
  {
    id: "tower-not-reset",
    does: "The solver drops part 2's rocks on top of part 1's tower.",
    fix: "Start part 2 with an empty chamber, or count the 2022 rocks that are there.",
    smallInputs: ["<"],
    variants: [wrongStep({ 2: N }, () => N + PART_1_ROCKS)],
  },
  {
    id: "wrong-zeros",
    does: "The solver aims at another power of ten.",
    fix: "The target has twelve zeros: 1_000_000_000_000.",
    smallInputs: ["<"],
    variants: wrongZeros(N, [9, 11, 13, 6, 7, 8, 10, 14, 15]),
  },
];
