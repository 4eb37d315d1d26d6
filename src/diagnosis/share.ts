import { Budget } from "../budget";

/** About a second. The unit is the engine's cheapest work: one row fallen, or one cell visited. */
const MOST_WORK = 3e8;

/** A budget for one try. The whole that it belongs to has no limit, and reports the progress. */
class Share extends Budget {
  private left = MOST_WORK;

  constructor(private readonly whole: Budget) {
    super("A try");
  }

  override spend(work: number): void {
    this.whole.spend(work);
    if ((this.left -= work) < 0) throw this.exhausted("work");
  }
}

/** Gives nothing if `work` runs out of its share, or needs a proof that there is not. */
export function attempt<Result>(
  whole: Budget,
  work: (budget: Budget) => Result,
): Result | undefined {
  return new Share(whole).attempt(work);
}
