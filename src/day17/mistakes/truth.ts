import { Budget } from "../../budget";
import { Clue, Part, Truth } from "../../diagnosis/mistake";
import { Loop, Rows, Scene } from "../../diagnosis/parting";
import { once } from "../../diagnosis/remember";
import { Tower } from "../engine/tower";
import { PART_1_ROCKS, PART_2_ROCKS, prove, provedHeight, towerAfter } from "../solve";
import { RIGHT_RULES } from "./rules";
import { Run } from "./run";

export const ROCKS: Record<Part, bigint> = { 1: PART_1_ROCKS, 2: PART_2_ROCKS };

/** These first rocks are dropped without asking for a proof. */
const EARLY_ROCKS = 10_000;
/** The rows that stand for a moment. */
const TOP_ROWS = 24;
/** Far from the target, most numbers are some rock's height, so being one says nothing. */
const NEAR_PART_1 = 5n;

/** A tower, built correctly by the engine. Each run is made once. */
export class TrueTower implements Truth {
  private readonly early: Tower;
  private readonly proof = once(() => prove(this.jets, this.name));

  constructor(
    readonly jets: string,
    private readonly name: string,
  ) {
    this.early = new Tower(jets);
  }

  answer(part: Part): bigint {
    return this.after(ROCKS[part]);
  }

  after(rocks: bigint): bigint {
    if (rocks > EARLY_ROCKS) return provedHeight(this.proof(), rocks);
    return BigInt(this.early.dropUntil(Number(rocks)).heights[Number(rocks)]);
  }

  state(rocks: bigint): Rows {
    return towerAfter(this.jets, rocks, TOP_ROWS, this.name);
  }

  scene(rock: bigint, budget: Budget): Scene {
    budget.spend(Number(rock)); // Gives up at once on a rock that is out of reach.
    const run = new Run(this.jets, RIGHT_RULES).dropUntil(Number(rock) - 1, budget);
    return { kind: "rock", landing: run.land(budget) };
  }

  loop(): Loop {
    const { tail, period, growth } = this.proof();
    return { tail, period: BigInt(period), growth: BigInt(growth) };
  }

  /** Whole laps too many or too few, or else a rock near a target that leaves that height. */
  clues(answer: bigint): Clue[] {
    const loop = this.loop();
    const gap = answer - this.answer(2);
    if (gap % loop.growth === 0n && answer > this.answer(2) / 2n && gap < this.answer(2))
      return [{ kind: "laps", laps: gap / loop.growth, loop }];
    const reach = BigInt(loop.tail) + 2n * loop.period;
    const step =
      this.rockWith(answer, PART_1_ROCKS - NEAR_PART_1, PART_1_ROCKS + NEAR_PART_1) ??
      this.rockWith(answer, PART_2_ROCKS - reach, PART_2_ROCKS + reach);
    return step === undefined ? [] : [{ kind: "step", step, loop }];
  }

  /** The first rock from `low` to `high` that leaves that height. Heights never fall. */
  private rockWith(height: bigint, low: bigint, high: bigint): bigint | undefined {
    while (low < high) {
      const middle = (low + high) / 2n;
      if (this.after(middle) < height) low = middle + 1n;
      else high = middle;
    }
    return this.after(low) === height ? low : undefined;
  }
}
