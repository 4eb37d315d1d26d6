import { Budget } from "../../common/budget";
import { Cycle, locate } from "../../cycle";
import { Block, moved } from "../../day17/block";
import { drawRow, SHAPES } from "../../day17/shapes";
import { FallRules, Pile, RIGHT_RULES } from "./rules";

const WORK_PER_ROW = 30;
/** No loop is looked for among fewer rocks. */
const FEWEST_ROCKS = 4096;

/** One tower under one set of rules, built only as far as it is asked about. */
export class Dropper {
  readonly jets: string;
  readonly pile: Pile;
  /** The height and the next jet's index after 0, 1, 2, … rocks. */
  private readonly heights = [0];
  private readonly nextJets = [0];
  private cycle?: Cycle & { period: number };
  private nextLook = FEWEST_ROCKS;

  constructor(
    jets: string,
    private readonly rules: FallRules,
  ) {
    this.jets = rules.read(jets);
    this.pile = new Pile(rules.width);
  }

  get rocks(): number {
    return this.heights.length - 1;
  }

  private get rulesNow(): FallRules {
    const shape = this.rocks % SHAPES.length;
    return (this.rules.onlyFor ?? shape) === shape ? this.rules : RIGHT_RULES;
  }

  /** Where the next rock would stop, and after how many pushes. */
  fall(budget: Budget): { block: Block; pushes: number } {
    const { jets, pile, rocks, rulesNow: rules } = this;
    const fresh = rules.spawn(rocks, pile.height);
    const meets = (dx: number, dy: number, move: number): boolean =>
      fresh.some((cell, i) => rules.stops(pile, cell[0] + dx, cell[1] + dy, move, i));
    let [dx, dy, pushes] = [0, 0, 0];
    for (; ; dy--) {
      const jet = jets[(this.nextJets[rocks] + pushes++) % jets.length];
      const push = jet === "<" ? -1 : jet === ">" ? 1 : 0;
      if (push !== 0 && !meets(dx + push, dy, push)) dx += push;
      if (meets(dx, dy - 1, 0)) break;
    }
    budget.spend(WORK_PER_ROW * pushes);
    return { block: moved(fresh, [dx, dy]), pushes };
  }

  drop(budget: Budget): Block {
    const { block, pushes } = this.fall(budget);
    const lastJet = this.nextJets[this.rocks] + pushes - 1;
    this.rulesNow.settle(this.pile, block);
    this.nextJets.push(this.rules.resume(lastJet) % this.jets.length);
    this.heights.push(this.pile.height);
    return block;
  }

  dropUntil(rocks: number, budget: Budget): this {
    while (this.rocks < rocks) this.drop(budget);
    return this;
  }

  /** The index of the next rock's first jet. */
  get jet(): number {
    return this.nextJets[this.rocks];
  }

  /** The rows from `top` down to `bottom`, with @ where the next rock will rest. */
  draw(top: number, bottom: number, budget: Budget): string[] {
    const { block } = this.fall(budget);
    return Array.from({ length: top - bottom + 1 }, (_, depth) => {
      const cells = [...drawRow(this.pile.rows[top - depth] ?? 0, this.rules.width)];
      for (const [x, y] of block) if (y === top - depth) cells[x] = "@";
      return cells.join("");
    });
  }

  heightAfter(rocks: bigint, budget: Budget): bigint {
    while (!this.cycle && this.rocks < rocks) {
      this.dropUntil(Math.min(Number(rocks), this.nextLook), budget);
      if (this.rocks < this.nextLook) break;
      this.cycle = this.observedCycle();
      this.nextLook = Math.ceil(1.5 * this.nextLook);
    }
    const { cycle, heights } = this;
    if (!cycle) return BigInt(heights[Number(rocks)]);
    const { laps, sameAs } = locate(cycle, rocks);
    const growth = heights[cycle.tail + cycle.period] - heights[cycle.tail];
    return BigInt(heights[Number(sameAs)]) + laps * BigInt(growth);
  }

  /**
   * A period that the jets and the gains in height have kept for the last two thirds of the
   * run, and at least twice over. The proofs hold only for the right rules, so it is not proved.
   */
  private observedCycle(): Dropper["cycle"] {
    const { heights, nextJets, rocks } = this;
    const tail = Math.ceil(rocks / 3);
    for (let period = SHAPES.length; tail + 2 * period <= rocks; period += SHAPES.length) {
      const growth = heights[rocks] - heights[rocks - period];
      const repeats = (i: number): boolean =>
        nextJets[i] === nextJets[i + period] && heights[i] + growth === heights[i + period];
      let i = rocks - period;
      while (i >= tail && repeats(i)) i--;
      if (i < tail) return { tail, period };
    }
    return undefined;
  }
}
