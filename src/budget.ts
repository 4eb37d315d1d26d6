import { channel } from "node:diagnostics_channel";
import { RockloopError } from "./input/error";

/** Carries a line of text while work lasts over a second, then "" when that work ends. */
export const progress = channel("rockloop:progress");

const WORK_BETWEEN_CLOCK_READINGS = 100_000;
const FIRST_REPORT_MS = 1000;
const REPORT_EVERY_MS = 500;

/** Counts work in steps, not seconds, so that every machine answers the same inputs. */
export class Budget {
  private spent = 0;
  private nextReading = WORK_BETWEEN_CLOCK_READINGS;
  private readonly started = performance.now();
  private nextReport = FIRST_REPORT_MS;

  constructor(
    private readonly task: string,
    private readonly limit: number = Infinity,
  ) {}

  spend(work: number): void {
    this.spent += work;
    if (this.spent > this.limit) throw this.exhausted("work");
    if (this.spent > this.nextReading) this.report();
  }

  exhausted(resource: "work" | "memory"): RockloopError {
    return new RockloopError(
      "budget",
      `${this.task}: no repeat was proved within the budget of ${resource}, so there is no answer; ` +
        "a step count small enough to simulate is still answered",
    );
  }

  /** Runs `work`, and takes the progress line down afterwards. */
  during<Result>(work: (budget: Budget) => Result): Result {
    try {
      return work(this);
    } finally {
      if (this.nextReport > FIRST_REPORT_MS) progress.publish("");
    }
  }

  private report(): void {
    this.nextReading = this.spent + WORK_BETWEEN_CLOCK_READINGS;
    const elapsed = performance.now() - this.started;
    if (elapsed < this.nextReport) return;
    this.nextReport = elapsed + REPORT_EVERY_MS;
    const share = Math.floor((100 * this.spent) / this.limit);
    const used = this.limit === Infinity ? "" : `, ${share}% of the budget used`;
    progress.publish(`${this.task}: working for ${Math.floor(elapsed / 1000)} s${used}`);
  }
}
