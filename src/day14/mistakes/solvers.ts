// The kinds of mistaken solver that only day 14 has.
import { Budget } from "../../budget";
import { cutDown } from "../../diagnosis/boards";
import { perInput } from "../../diagnosis/remember";
import { Grid } from "../../input/parse";
import { PARTS, Scene, Variant } from "../../puzzle";
import { load } from "../load";
import { PART_2_SPINS } from "../solve";
import { gridKey, SPIN_ORDER } from "../spin";
import { RIGHT_RULES, Spinner, TiltRules, WORK_PER_CELL } from "./simulation";
import { TruePlatform } from "./truth";

/** The engine's budget for a platform other than the reader's: a few seconds. */
const MOST_CHANGES = 1e8;

export const rightSpinner = perInput(({ grid }: TruePlatform) => new Spinner(grid, RIGHT_RULES));

/** Tilts by other rules. */
export function tilting(changes: Partial<TiltRules>, label?: string): Variant<TruePlatform> {
  const rules = { ...RIGHT_RULES, ...changes };
  const spinnerOn = perInput(({ grid }: TruePlatform) => new Spinner(grid, rules));
  return {
    label,
    parts: changes.roll ? PARTS : [2],
    answer({ grid }, part, budget) {
      const spinner = new Spinner(grid, rules);
      if (part === 1) return BigInt(load(spinner.tilt(grid, "north", budget)));
      return BigInt(load(spinner.gridAfter(PART_2_SPINS, budget)));
    },
    after: (input, spins, budget) => BigInt(load(spinnerOn(input).gridAfter(spins, budget))),
    parting: (input, _, budget) => firstWrongTilt(input, spinnerOn(input), budget),
  };
}

function firstWrongTilt(input: TruePlatform, spinner: Spinner, budget: Budget): Scene {
  for (let before = input.grid, tilts = 0; ; tilts++) {
    const [spin, tilt] = [Math.floor(tilts / SPIN_ORDER.length) + 1, tilts % SPIN_ORDER.length];
    const [right, wrong] = [rightSpinner(input), spinner].map((side) => {
      const direction = side.rules.order[tilt];
      return { direction, rows: side.tilt(before, direction, budget) };
    });
    if (gridKey(right.rows) !== gridKey(wrong.rows)) {
      const says =
        right.direction === wrong.direction
          ? `The ${right.direction} tilt of spin ${spin} is the first to go wrong.`
          : `Tilt ${tilt + 1} of spin ${spin} goes ${wrong.direction}, not ${right.direction}.`;
      const boards = [
        { title: "before", rows: before },
        { title: "the truth", rows: right.rows },
        { title: "this mistake", rows: wrong.rows },
      ];
      return { says, step: BigInt(spin), ...cutDown(boards) };
    }
    before = right.rows;
  }
}

/** Tilts correctly, and weighs in another way. `given` is the platform before any tilt. */
export function weighing(
  weigh: (grid: Grid, given: Grid) => number,
  label?: string,
): Variant<TruePlatform> {
  return {
    label,
    parts: PARTS,
    answer: (input, part) => BigInt(weigh(input.weighed(part), input.grid)),
    after(input, spins, budget) {
      budget.spend(WORK_PER_CELL * input.grid.length * input.grid[0].length);
      return BigInt(weigh(rightSpinner(input).gridAfter(spins, budget), input.grid));
    },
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
