import { Budget } from "../../common/budget";
import { locate } from "../../cycle";
import { cutDown, Picture } from "../../common/boards";
import { once } from "../remember";
import { Clue, Scene, Truth } from "../puzzle";
import { PuzzlePart } from "../../common/puzzle";
import { count, plural, span } from "../../common/words";
import { Block } from "../../day17/block";
import { Tower } from "../../day17/engine/tower";
import { SHAPE_NAMES, SHAPES } from "../../day17/shapes";
import {
  PART_1_ROCKS,
  PART_2_ROCKS,
  prove,
  provedHeight,
  towerAfter,
} from "../../day17/engine/solve";
import { cluesIn } from "./clues";
import { RIGHT_RULES } from "./rules";
import { Dropper } from "./simulation";

export const ROCKS: Record<PuzzlePart, bigint> = { 1: PART_1_ROCKS, 2: PART_2_ROCKS };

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
  readonly isGrowing = true;
  private readonly early: Tower;
  private readonly proof = once(() => prove(this.text, this.name));

  constructor(
    readonly text: string,
    private readonly name: string,
  ) {
    this.early = new Tower(text);
  }

  answer(part: PuzzlePart): bigint {
    return this.after(ROCKS[part]);
  }

  after(rocks: bigint): bigint {
    if (rocks > EARLY_ROCKS) return provedHeight(this.proof(), rocks);
    return BigInt(this.early.dropUntil(Number(rocks)).heights[Number(rocks)]);
  }

  contrast(first: bigint, second: bigint): Picture {
    const boards = [first, second].map((rocks) => ({
      title: `rock ${count(rocks)}`,
      rows: towerAfter(this.text, rocks, TOP_ROWS, this.name),
    }));
    return cutDown(
      boards,
      (depth) =>
        `These are the towers after ${count(first)} and ${count(second)} rocks. Each picture starts ${depth > 0 ? `${plural(depth, "row")} below` : "at"} the top of its tower.`,
    );
  }

  scene(step: bigint, budget: Budget): Scene {
    budget.spend(Number(step)); // Gives up at once on a rock that is out of reach.
    const dropper = new Dropper(this.text, RIGHT_RULES).dropUntil(Number(step) - 1, budget);
    const { block, pushes } = dropper.fall(budget);
    const length = Math.min(pushes, MOST_JETS_SHOWN);
    const jets = Array.from({ length }, (_, i) => this.text[(dropper.jet + i) % this.text.length]);
    const pushed = `${jets.join("")}${pushes > length ? "…" : ""}, from jet ${count(dropper.jet + 1)} on`;
    const says = `${nextRock(dropper)} should be pushed by ${pushed}, and rest at ${placeOf(block)}.`;
    return { says, step, ...landingOf({ "the truth": dropper }, budget) };
  }

  /** The shortest tail and period of the jets and the gains in height. The proof's may be longer. */
  readonly loop = once(() => {
    const { tower, tail: start, period: lap, growth } = this.proof();
    const { heights, nextJets } = tower;
    const isAlike = (i: number, j: number): boolean =>
      nextJets[i] === nextJets[j] && heights[i + 1] - heights[i] === heights[j + 1] - heights[j];
    const repeats = (period: number): boolean =>
      lap % period === 0 &&
      span(start + period, start + lap - 1).every((i) => isAlike(i, i - period));
    let [tail, period] = [start, SHAPES.length];
    while (!repeats(period)) period += SHAPES.length;
    while (tail > 0 && isAlike(tail - 1, tail - 1 + period)) tail--;
    return { tail, period: BigInt(period), growth: BigInt((growth * period) / lap) };
  });

  /** How many rocks are left over after part 2's whole laps. */
  get remainder(): number {
    return Number(locate(this.loop(), PART_2_ROCKS).remainder);
  }

  clues(answer: bigint, slack: bigint): Clue[] {
    return cluesIn(this, answer, slack);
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
  const rows = Object.values(towers).flatMap((it) => it.fall(budget).block.map(([, y]) => y));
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
