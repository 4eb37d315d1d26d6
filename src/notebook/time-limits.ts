// The write-ups' methods are made to be read, and some inputs would keep them busy for years.
import { Budget } from "../budget";
import { spin } from "../day14/spin";
import { Spin } from "../day14/whole-method";
import { Chamber, Step } from "../day17/chamber";

// Each is a few seconds' work.
const MOST_CELLS_SPUN = 8_000_000;
const MOST_MOVES = 2_000_000;
/** A tiny platform's spin still costs as much as this many cells. */
const SPIN_OVERHEAD = 200;

/** Runs `work` with a `spin` that gives up after a few seconds' worth of calls. */
export function trySpins<Result>(work: (spin: Spin) => Result): Result | undefined {
  return withinBudget(MOST_CELLS_SPUN, (budget) =>
    work((grid) => {
      budget.spend(SPIN_OVERHEAD + grid.length * grid[0].length);
      return spin(grid);
    }),
  );
}

/** Runs `work` with an empty chamber that gives up after a few seconds' worth of moves. */
export function tryChamber<Result>(
  jets: string,
  work: (chamber: Chamber) => Result,
): Result | undefined {
  return withinBudget(MOST_MOVES, (budget) => {
    class MeteredChamber extends Chamber {
      override drop(): Step[] {
        const steps = super.drop();
        budget.spend(steps.length);
        return steps;
      }
    }
    return work(new MeteredChamber(jets));
  });
}

export function tooSlow(notebook: "03" | "04"): void {
  console.log(
    `The write-up's method would take too long on this input. Notebook ${notebook} shows what the engine does instead.`,
  );
}

function withinBudget<Result>(limit: number, work: (budget: Budget) => Result): Result | undefined {
  return new Budget("The write-up's method", limit).attempt(work);
}
