import { describe, isInexact, refuse, refuseInexact } from "./refusal";
import { Observer, refuseOutsideState } from "./walker";

export type Sums = ReadonlyMap<string, bigint>;

/** Adds up the gains of the states that a walker passes. */
export class Totals<State> implements Observer<State> {
  readonly name = "gains";
  /** The sums when the walker last marked its state. */
  atMark: Sums = new Map();
  private readonly sums = new Map<string, bigint>();
  private atStart?: string;

  constructor(private readonly system: { gains?(state: State): object }) {}

  get now(): Sums {
    return new Map(this.sums);
  }

  onMark(): void {
    this.atMark = this.now;
  }

  see(state: State, steps: number): void {
    if (!this.system.gains) return;
    const gains = this.system.gains(state);
    if (typeof gains !== "object" || gains === null || Symbol.iterator in gains)
      refuse(`gains returned ${describe(gains)}; make it return named numbers, as in ({ sum: 1 })`);
    for (const name of Object.keys(gains)) {
      const gain = (gains as Record<string, number | bigint | undefined>)[name];
      if (gain === undefined) continue;
      if (isInexact(gain)) refuseInexact(`the gain "${name}"`, gain);
      if (typeof gain !== "bigint" && !Number.isInteger(gain))
        refuse(
          `the gain "${name}" is ${describe(gain)}, but only whole numbers add up exactly; make it one, if need be by counting in a smaller unit`,
        );
      this.sums.set(name, (this.sums.get(name) ?? 0n) + BigInt(gain));
    }
    if (steps > 0) return;
    const written = Object.entries(gains).join();
    if (written !== (this.atStart ??= written)) refuseOutsideState("gains");
  }

  /** What each total has gained since it was as in `earlier`. */
  since(earlier: Sums): Sums {
    return new Map([...this.sums].map(([name, sum]) => [name, sum - (earlier.get(name) ?? 0n)]));
  }
}
