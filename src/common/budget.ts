import { RockloopError } from "./error";

/** These get a line of progress while any work lasts over a second, and "" when the work ends. */
export const progressListeners = new Set<(line: string) => void>();

const WORK_BETWEEN_CLOCK_READINGS = 100_000;
const FIRST_REPORT_MS = 1000;
const REPORT_EVERY_MS = 500;

/** Counts work in steps, not seconds, so that every machine answers the same inputs. */
export class Budget {
  private spent = 0;
  /** When to look at the clock next. Outside `during` we never look, so no progress is shown. */
  private nextReading = Infinity;
  private readonly started = performance.now();
  private nextReport = FIRST_REPORT_MS;

  constructor(
    readonly task: string,
    private readonly limit: number = Infinity,
    /** What the error says when the budget runs out. */
    private readonly failure: string = "no repeat was proved",
  ) {}

  spend(work: number): void {
    this.spent += work;
    if (this.spent > this.limit) throw this.exhausted("work");
    if (this.spent > this.nextReading) this.report();
  }

  exhausted(resource: "work" | "memory"): RockloopError {
    const cause = `${this.failure} within the budget of ${resource}`;
    return new RockloopError("budget", `${this.task}: ${cause}; try a smaller input`);
  }

  /** Runs `work`, and shows its progress until it ends. */
  during<Result>(work: (budget: Budget) => Result): Result {
    this.nextReading = this.spent + WORK_BETWEEN_CLOCK_READINGS;
    try {
      return work(this);
    } finally {
      this.nextReading = Infinity;
      if (this.nextReport > FIRST_REPORT_MS) announce("");
    }
  }

  /** Like `during`, but gives nothing if the budget runs out. */
  attempt<Result>(work: (budget: Budget) => Result): Result | undefined {
    try {
      return this.during(work);
    } catch (error) {
      if (isOverBudget(error)) return undefined;
      throw error;
    }
  }

  private report(): void {
    this.nextReading = this.spent + WORK_BETWEEN_CLOCK_READINGS;
    const elapsed = performance.now() - this.started;
    if (elapsed < this.nextReport) return;
    this.nextReport = elapsed + REPORT_EVERY_MS;
    const share = Math.floor((100 * this.spent) / this.limit);
    const used = this.limit === Infinity ? "" : `, ${share}% of the budget used`;
    announce(`${this.task}: working for ${Math.floor(elapsed / 1000)} s${used}`);
  }
}

export function isOverBudget(error: unknown): error is RockloopError {
  return error instanceof RockloopError && error.kind === "budget";
}

/** Runs the search that part 2 needs. If its budget runs out, the error still gives part 1. */
export function sparingPart1<Result>(search: () => Result, part1: () => bigint): Result {
  try {
    return search();
  } catch (error) {
    if (!isOverBudget(error)) throw error;
    const answer = part1();
    const message = `${error.message}. There is no answer for part 2, but part 1 is ${answer}`;
    throw new RockloopError("budget", message, answer);
  }
}

function announce(line: string): void {
  for (const listener of progressListeners) listener(line);
}
