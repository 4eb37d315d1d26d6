// The kinds of mistaken solver that only day 14 has.
import { Budget } from "../../budget";
import { PARTS, Variant } from "../../diagnosis/mistake";
import { Parting, Weighed } from "../../diagnosis/parting";
import { perInput } from "../../diagnosis/remember";
import { Grid } from "../../input/parse";
import { load, rowLoads } from "../load";
import { PART_2_SPINS } from "../solve";
import { gridKey, SPIN_ORDER } from "../spin";
import { RIGHT_RULES, Rules } from "./rules";
import { Run, WORK_PER_CELL } from "./run";
import { TruePlatform } from "./truth";

export type Solver = Variant<TruePlatform>;

/** The engine's budget for a platform other than the reader's: a few seconds. */
const MOST_CHANGES = 1e8;

const rightRun = perInput(({ grid }: TruePlatform) => new Run(grid, RIGHT_RULES));

/** Tilts by other rules. */
export function tilting(changes: Partial<Rules>, label?: string): Solver {
  const rules = { ...RIGHT_RULES, ...changes };
  const runOn = perInput(({ grid }: TruePlatform) => new Run(grid, rules));
  return {
    label,
    parts: changes.roll ? PARTS : [2],
    answer({ grid }, part, budget) {
      const run = new Run(grid, rules);
      const end =
        part === 1
          ? run.tilt(grid, "north", budget)
          : run.gridAfter(PART_2_SPINS, budget);
      return BigInt(load(end));
    },
    after: (input, spins, budget) => BigInt(load(runOn(input).gridAfter(spins, budget))),
    parting: (input, _, budget) => firstWrongTilt(input, runOn(input), budget),
  };
}

function firstWrongTilt(input: TruePlatform, run: Run, budget: Budget): Parting {
  for (let before = input.grid, tilts = 0; ; tilts++) {
    const [right, wrong] = [rightRun(input), run].map((side) => {
      const direction = side.rules.order[tilts % SPIN_ORDER.length];
      return { direction, grid: side.tilt(before, direction, budget) };
    });
    if (gridKey(right.grid) !== gridKey(wrong.grid)) {
      const spin = Math.floor(tilts / SPIN_ORDER.length) + 1;
      const tilt = (tilts % SPIN_ORDER.length) + 1;
      return { kind: "tilt", spin, tilt, before, right, wrong };
    }
    before = right.grid;
  }
}

/** The platform as it is, where each rock weighs `extra` more than it should. */
export function weighed(grid: Grid, extra: number = 0): Weighed {
  const rocksIn = (row: string): number => row.split("O").length - 1;
  return {
    grid,
    rowLoads: rowLoads(grid).map((rowLoad, y) => rowLoad + extra * rocksIn(grid[y])),
  };
}

/** Tilts correctly, and weighs in another way. `given` is the platform before any tilt. */
export function weighing(
  weigh: (grid: Grid, given: Grid) => Weighed,
  label?: string,
): Solver {
  const total = (grid: Grid, given: Grid): bigint =>
    BigInt(weigh(grid, given).rowLoads.reduce((sum, rowLoad) => sum + rowLoad, 0));
  return {
    label,
    parts: PARTS,
    answer: (input, part) => total(input.weighed(part), input.grid),
    after(input, spins, budget) {
      budget.spend(WORK_PER_CELL * input.grid.length * input.grid[0].length);
      return total(rightRun(input).gridAfter(spins, budget), input.grid);
    },
    parting: (input, part) => ({
      kind: "weighing",
      right: weighed(input.weighed(part)),
      wrong: weigh(input.weighed(part), input.grid),
    }),
  };
}

/** Solves another platform correctly. */
export function misreading(read: (grid: Grid) => Grid): Solver {
  const other = perInput(({ grid }: TruePlatform) => {
    const name = "A misread platform";
    return new TruePlatform(read(grid), name, () => new Budget(name, MOST_CHANGES));
  });
  return {
    parts: PARTS,
    answer: (input, part) => other(input).answer(part),
    after: (input, spins) => other(input).after(spins),
    parting: (input) => ({
      kind: "weighing",
      right: weighed(input.grid),
      wrong: weighed(other(input).grid),
    }),
  };
}
