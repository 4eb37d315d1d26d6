import { Budget } from "../budget";

/** What a step costs is unknown here, so this limit is on time, and not on work. */
export const MOST_SECONDS = 25;

/** Times one call, and reports its progress. */
export class Clock {
  /** The milliseconds that had passed at the last reading. */
  elapsed = 0;
  private readonly started = performance.now();

  private constructor(private readonly budget: Budget) {}

  static during<Result>(task: string, work: (clock: Clock) => Result): Result {
    return new Budget(task).during((budget) => work(new Clock(budget)));
  }

  get isLate(): boolean {
    return this.elapsed > 1000 * MOST_SECONDS;
  }

  read(): number {
    const elapsed = performance.now() - this.started;
    // The budget has no limit, and only reports. A nanosecond is about its usual unit of work.
    this.budget.spend(1e6 * (elapsed - this.elapsed));
    return (this.elapsed = elapsed);
  }
}
