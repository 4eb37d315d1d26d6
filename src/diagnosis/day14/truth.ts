import { Budget } from "../../common/budget";
import { locate } from "../../cycle";
import { cutDown, Picture } from "../../common/boards";
import { indexed, once } from "../remember";
import { Grid } from "../../input/parse";
import { Clue, Scene, Truth } from "../puzzle";
import { PuzzlePart } from "../../common/puzzle";
import { count, plural } from "../../common/words";
import { load } from "../../day14/load";
import { gridKey } from "../../day14/spin";
import { Platform } from "../../day14/engine/platform";
import { gridOf } from "../../day14/engine/segments";
import {
  budgetFor,
  gridAfter,
  loadsBySpin,
  part1,
  PART_2_SPINS,
  prove,
  cycleOf,
} from "../../day14/engine/solve";
import { tilt } from "../../day14/tilt";

/** These first spins are made without asking for a proof. */
const EARLY_SPINS = 1000;
/** Of a longer loop, only so many spins are searched for a load. */
const MOST_SPINS_SEARCHED = 2000;
const MOST_CELLS_TILTED = 4_000_000;
const WORK_PER_CELL = 3;

function* gridsBySpin(grid: Grid): Generator<Grid, never> {
  yield grid;
  for (const platform = new Platform(grid); ; platform.spin())
    yield gridOf(grid, platform.eastTops);
}

/** A platform, spun correctly by the engine. Each run is made once. */
export class TruePlatform implements Truth {
  readonly noun = "spin";
  readonly text: string;
  private readonly early: (spins: number) => number;
  private readonly grids: (spins: number) => Grid;
  private readonly tilted: bigint[] = [];
  private readonly proved = once(() =>
    this.budget().during((budget) => prove(new Platform(this.grid, budget))),
  );
  private readonly part1 = once(() => part1(this.text, this.name));
  private readonly finalGrid = once(() => this.state(PART_2_SPINS));

  readonly loop = once(() => {
    const loop = this.proved();
    const tail = cycleOf(this.grid, loop, this.name).tail;
    return { tail, period: loop.period };
  });

  constructor(
    readonly grid: Grid,
    private readonly name: string,
    /** For the proof. */
    private readonly budget: () => Budget = () => budgetFor(grid, name),
  ) {
    this.text = gridKey(grid);
    this.early = indexed(loadsBySpin(grid));
    this.grids = indexed(gridsBySpin(grid));
  }

  /** How far into the loop part 2's spin lands. */
  get remainder(): number {
    return Number(locate(this.loop(), PART_2_SPINS).remainder);
  }

  answer(part: PuzzlePart): bigint {
    return part === 1 ? this.part1() : this.after(PART_2_SPINS);
  }

  /** The platform that a part weighs. */
  weighed(part: PuzzlePart): Grid {
    return part === 1 ? tilt(this.grid, "north") : this.finalGrid();
  }

  after(spins: bigint): bigint {
    const isEarly = spins <= EARLY_SPINS || spins < this.proved().start;
    return BigInt(isEarly ? this.early(Number(spins)) : this.proved().loadAfter(spins));
  }

  /** With a budget, the early platforms are kept, so that asking for one after another is quick. */
  state(spins: bigint, budget?: Budget): Grid {
    const isKept = budget && spins <= EARLY_SPINS;
    budget?.spend(WORK_PER_CELL * this.text.length * (isKept ? 1 : 10));
    return isKept ? this.grids(Number(spins)) : gridAfter(this.text, spins, this.name);
  }

  contrast(first: bigint, second: bigint): Picture {
    return cutDown(
      [first, second].map((spins) => ({
        title: `spin ${count(spins)}`,
        rows: this.state(spins),
      })),
    );
  }

  scene(step: bigint): Scene {
    const says = `These are the right platforms before and after spin ${count(step)}.`;
    return { says, step, ...this.contrast(step - 1n, step) };
  }

  /** The spins of the loop, and then those of the tail, or as many as there is time to search. */
  spins(): bigint[] {
    const { tail, period } = this.loop();
    const length = tail + Math.min(Number(period), MOST_SPINS_SEARCHED);
    return Array.from({ length }, (_, i) => BigInt((tail + i) % length));
  }

  /** The load after some spins and one more tilt, to the north. */
  tiltedAfter(spins: bigint): bigint {
    return (this.tilted[Number(spins)] ??= BigInt(load(tilt(this.grids(Number(spins)), "north"))));
  }

  row(theirs?: bigint): Record<string, string> {
    const { tail, period } = this.loop();
    const spins = this.spins().filter((it) => this.after(it) === theirs);
    return {
      tail: count(tail),
      period: count(period),
      "right spin": count(tail + this.remainder),
      "your spin": spins.slice(0, 3).join(" or ") || "none",
    };
  }

  clues(answer: bigint, slack: bigint): Clue[] {
    if (slack > 0n) return [];
    const loop = this.loop();
    const step = this.spins().find((spins) => this.after(spins) === answer);
    if (step === 0n && loop.tail > 0) {
      const says = "The number is the load of the platform as given, before any tilt.";
      return [{ kind: "start", part: 1, says, step }];
    }
    if (step !== undefined) {
      const place = step < loop.tail ? "before the loop begins" : "which is in the loop";
      const says = `The number is the load after ${plural(step, "spin")}, ${place}. Unless that is chance, your tilts are right, and your program reports the load after the wrong number of spins.`;
      return [{ kind: "step", part: 2, says, step, loop, isCommon: true }];
    }
    const isQuick = (spins: bigint): boolean =>
      Number(spins) * this.text.length <= MOST_CELLS_TILTED;
    const tilted = this.spins().find(
      (it) => it >= loop.tail && isQuick(it) && this.tiltedAfter(it) === answer,
    );
    if (tilted === undefined) return [];
    const says = `The number is the load after ${plural(tilted, "spin")} and one more tilt, to the north. Unless that is chance, your program tilts again before it weighs.`;
    return [{ kind: "tilted", part: 2, says, step: tilted, loop }];
  }
}
