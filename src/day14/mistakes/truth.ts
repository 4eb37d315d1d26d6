import { Budget } from "../../budget";
import { Clue, Part, Truth } from "../../diagnosis/mistake";
import { Loop, Scene } from "../../diagnosis/parting";
import { indexed, once } from "../../diagnosis/remember";
import { Grid } from "../../input/parse";
import { gridKey } from "../spin";
import { Platform } from "../engine/platform";
import {
  budgetFor,
  gridAfter,
  loadsBySpin,
  part1,
  PART_2_SPINS,
  prove,
  cycleOf,
} from "../solve";
import { RIGHT_RULES, tiltBy } from "./rules";

/** These first spins are made without asking for a proof. */
const EARLY_SPINS = 1000;
/** Of a longer loop, only so many spins are searched for a load. */
const MOST_SPINS_SEARCHED = 2000;

/** A platform, spun correctly by the engine. Each run is made once. */
export class TruePlatform implements Truth {
  private readonly text: string;
  private readonly early: (spins: number) => number;
  private readonly proved = once(() =>
    this.budget().during((budget) => prove(new Platform(this.grid, budget))),
  );
  private readonly part1 = once(() => part1(this.text, this.name));
  private readonly finalGrid = once(() => this.state(PART_2_SPINS));

  readonly loop = once((): Loop => {
    const loop = this.proved();
    const tail = cycleOf(this.grid, loop, this.name).tail;
    return { tail, period: loop.period, growth: 0n };
  });

  constructor(
    readonly grid: Grid,
    private readonly name: string,
    /** For the proof. */
    private readonly budget: () => Budget = () => budgetFor(grid, name),
  ) {
    this.text = gridKey(grid);
    this.early = indexed(loadsBySpin(grid));
  }

  answer(part: Part): bigint {
    return part === 1 ? this.part1() : this.after(PART_2_SPINS);
  }

  /** The platform that a part weighs. */
  weighed(part: Part): Grid {
    return part === 1 ? tiltBy(RIGHT_RULES.roll, this.grid, "north") : this.finalGrid();
  }

  after(spins: bigint): bigint {
    const isEarly = spins <= EARLY_SPINS || spins < this.proved().start;
    return BigInt(isEarly ? this.early(Number(spins)) : this.proved().loadAfter(spins));
  }

  state(spins: bigint): Grid {
    return gridAfter(this.text, spins, this.name);
  }

  scene(spin: bigint): Scene {
    return { kind: "spin", before: this.state(spin - 1n), after: this.state(spin) };
  }

  /** A spin with that load: one in the loop if possible, else one in the tail. */
  clues(answer: bigint): Clue[] {
    const loop = this.loop();
    const length = loop.tail + Math.min(Number(loop.period), MOST_SPINS_SEARCHED);
    for (let i = 0; i < length; i++) {
      const step = BigInt((loop.tail + i) % length);
      if (this.after(step) === answer) return [{ kind: "step", step, loop }];
    }
    return [];
  }
}
