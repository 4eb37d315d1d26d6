import { Budget } from "../../budget";
import { cutDown } from "../../diagnosis/boards";
import { once } from "../../diagnosis/remember";
import { Clue, GrowingCycle, Part, Picture, Scene, Truth } from "../../puzzle";
import { count, plural } from "../../words";
import { Block } from "../block";
import { Tower } from "../engine/tower";
import { SHAPE_NAMES, SHAPES } from "../shapes";
import { PART_1_ROCKS, PART_2_ROCKS, prove, provedHeight, towerAfter } from "../solve";
import { cluesIn } from "./clues";
import { RIGHT_RULES } from "./rules";
import { Dropper } from "./simulation";

export const ROCKS: Record<Part, bigint> = { 1: PART_1_ROCKS, 2: PART_2_ROCKS };

/** These first rocks are dropped without asking for a proof. */
const EARLY_ROCKS = 10_000;
/** The top rows in which two moments are compared. */
const TOP_ROWS = 60;
/** The rows shown above and under a landing, and the most in all. */
const [MARGIN, MOST_ROWS_SHOWN] = [3, 16];
const MOST_JETS_SHOWN = 40;

/** A tower, built correctly by the engine. Each run is made once. */
export class TrueTower implements Truth {
  readonly noun = "rock";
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

  contrast(first: bigint, second: bigint): Picture {
    const boards = [first, second].map((rocks) => ({
      title: `rock ${count(rocks)}`,
      rows: towerAfter(this.jets, rocks, TOP_ROWS, this.name),
    }));
    return cutDown(
      boards,
      (depth) =>
        `The tower after each, from ${depth > 0 ? `${plural(depth, "row")} under ` : ""}its top.`,
    );
  }

  scene(step: bigint, budget: Budget): Scene {
    budget.spend(Number(step)); // Gives up at once on a rock that is out of reach.
    const dropper = new Dropper(this.jets, RIGHT_RULES).dropUntil(
      Number(step) - 1,
      budget,
    );
    const { block, pushes } = dropper.fall(budget);
    const length = Math.min(pushes, MOST_JETS_SHOWN);
    const jets = Array.from(
      { length },
      (_, i) => this.jets[(dropper.jet + i) % this.jets.length],
    );
    const pushed = `${jets.join("")}${pushes > length ? "…" : ""}, from jet ${count(dropper.jet + 1)} on`;
    const says = `${nextRock(dropper)} should be pushed by ${pushed}, and rest at ${placeOf(block)}.`;
    return { says, step, ...landingOf({ "the truth": dropper }, budget) };
  }

  loop(): GrowingCycle {
    const { tail, period, growth } = this.proof();
    return { tail, period: BigInt(period), growth: BigInt(growth) };
  }

  clues(answer: bigint, slack: bigint): Clue[] {
    return cluesIn(this, this.jets.length, answer, slack);
  }
}

export function nextRock({ rocks }: Dropper): string {
  return `Rock ${count(rocks + 1)}, the ${SHAPE_NAMES[rocks % SHAPES.length]},`;
}

/** A block's lowest row and leftmost column. */
export function placeOf(block: Block): string {
  const [x, y] = [0, 1].map((axis) => Math.min(...block.map((cell) => cell[axis])));
  return `row ${count(y)}, column ${x}`;
}

/** The same rows of some towers, round where their next rocks rest. */
export function landingOf(towers: Record<string, Dropper>, budget: Budget): Picture {
  const rows = Object.values(towers).flatMap((it) =>
    it.fall(budget).block.map(([, y]) => y),
  );
  const top = Math.max(...rows) + MARGIN;
  const bottom = Math.max(0, Math.min(...rows) - MARGIN, top - MOST_ROWS_SHOWN);
  return {
    boards: Object.entries(towers).map(([title, it]) => ({
      title,
      rows: it.draw(top, bottom, budget),
    })),
    legend: `Rows ${count(bottom)} to ${count(top)}. Rows and columns count from 0, at the lower left.`,
  };
}
