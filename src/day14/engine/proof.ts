// As long as every count stays in the range that the proof saw, a part's next state depends on its
// own state alone. A part that has come back therefore does again what it has just done, and that
// keeps its counts in range. When every part has come back, none can be the first to leave.
import { Budget } from "../../budget";
import { commonPeriod, locate } from "../../cycle";
import { Grid } from "../../input/parse";
import { Platform, segmentOf, signOf } from "./platform";
import { Ranges } from "./ranges";
import { gridOf } from "./segments";

/** A suggestion, and nothing in it is taken on trust. */
export interface Candidate {
  /** Each segment's part. Without it, the whole platform is one part. */
  partOf?: Int32Array;
  /** How many spins to wait for the parts to come back. */
  patience: number;
}

/** Spins on, to prove that each of the candidate's parts repeats for ever. */
export function proveLoop(platform: Platform, candidate: Candidate): Loop | undefined {
  const grouping = Grouping.of(platform.tops.length, candidate.partOf);
  if (!grouping) return undefined;
  const history = new PartHistory(platform, grouping);
  const ranges = grouping.count > 1 ? new Ranges(platform) : undefined;
  // 1. Every part comes back.
  for (let left = candidate.patience; left >= 1 && !history.allBack; left--) {
    platform.spin();
    history.record();
    ranges?.record();
    if (history.isFull) return undefined;
  }
  // 2. In those spins, no tie joined two parts.
  let apart = true;
  ranges?.forEachTie((a, b) => (apart &&= grouping.partOf(a) === grouping.partOf(b)));
  return history.allBack && apart ? new Loop(platform, grouping, history) : undefined;
}

/** Puts every segment in exactly one of `count` parts, whatever it was made from. */
class Grouping {
  private constructor(
    readonly count: number,
    private readonly parts?: Int32Array,
  ) {}

  /** Takes a copy of `partOf`, if it has a part for each segment. With none, all is one part. */
  static of(segments: number, partOf?: Int32Array): Grouping | undefined {
    if (partOf === undefined) return new Grouping(1);
    const parts = new Int32Array(partOf);
    if (parts.length !== segments) return undefined;
    let last = 0;
    for (let segment = 0; segment < segments; segment++) {
      if (parts[segment] < 0 || parts[segment] > segments) return undefined;
      last = Math.max(last, parts[segment]);
    }
    return new Grouping(last + 1, parts);
  }

  partOf(segment: number): number {
    return this.parts ? this.parts[segment] : 0;
  }
}

/** About 130 MB of loads. */
const MOST_LOADS_KEPT = 2 ** 24;

/** Follows each part from now until it first comes back to its present state. */
class PartHistory {
  readonly start: number;
  readonly startLoad: number;
  /** For each part, how far its load was from the starting one after 0, 1, 2, … spins. */
  readonly loads: number[][];
  /** For each east segment, how many more rocks it holds than at the start. */
  private readonly surplus: Int32Array;
  /** For each part, its east segments' surpluses added up without their signs. */
  private readonly distance: Int32Array;
  private readonly load: Float64Array;
  private partsAway: number[];
  private loadsKept = 0;

  constructor(
    private readonly platform: Platform,
    private readonly grouping: Grouping,
  ) {
    this.start = platform.spins;
    this.startLoad = platform.load;
    this.loads = Array.from({ length: grouping.count }, () => [0]);
    this.surplus = new Int32Array(platform.eastTops.length);
    this.distance = new Int32Array(grouping.count);
    this.load = new Float64Array(grouping.count);
    this.partsAway = [...this.loads.keys()];
  }

  get allBack(): boolean {
    return this.partsAway.length === 0;
  }

  get isFull(): boolean {
    return this.loadsKept > MOST_LOADS_KEPT;
  }

  /** Call after every spin. A part is back when its distance from the start is 0. */
  record(): void {
    const { changes, eastward, taken } = this.platform;
    for (let i = eastward; i < taken; i++)
      this.addRocks(segmentOf(changes[i]), signOf(changes[i]));
    this.partsAway = this.partsAway.filter((part) => this.distance[part] > 0);
    for (const part of this.partsAway) this.loads[part].push(this.load[part]);
    this.loadsKept += this.partsAway.length;
  }

  private addRocks(segment: number, rocks: number): void {
    const { memory, weightsAt, tilts } = this.platform.segments;
    const index = segment - tilts[3].from;
    const part = this.grouping.partOf(segment);
    const before = this.surplus[index];
    const after = before + rocks;
    this.surplus[index] = after;
    this.distance[part] += Math.abs(after) - Math.abs(before);
    this.load[part] += rocks * memory[weightsAt + segment];
  }
}

// Only the type is exported, so only `proveLoop` can make one.
export type { Loop };

/** From spin `start` on, each part repeats with a period of its own. */
class Loop {
  readonly start: number;
  private readonly startLoad: number;
  /** One period of each part's changes in load. */
  private readonly loads: readonly number[][];

  constructor(
    private readonly platform: Platform,
    private readonly grouping: Grouping,
    history: PartHistory,
  ) {
    this.start = history.start;
    this.startLoad = history.startLoad;
    this.loads = history.loads;
  }

  /** Each part's smallest period. */
  get periods(): number[] {
    return this.loads.map(({ length }) => length);
  }

  get period(): bigint {
    return commonPeriod(this.periods);
  }

  /** Each part is somewhere in its own loop, and the load is a sum over rocks. */
  loadAfter(spins: bigint): number {
    const places = this.remainders(spins);
    return this.loads.reduce((sum, loads, i) => sum + loads[places[i]], this.startLoad);
  }

  /** Spins on for less than the longest period, and takes each part as it gets there. */
  gridAfter(spins: bigint, budget: Budget): Grid {
    const { platform, grouping } = this;
    const [wanted, now] = [
      this.remainders(spins),
      this.remainders(BigInt(platform.spins)),
    ];
    const waits = this.periods.map((period, i) => (wanted[i] - now[i] + period) % period);
    const longest = waits.reduce((a, b) => Math.max(a, b));
    const east = platform.segments.tilts[3].from;
    const tops = platform.eastTops.slice();
    platform.budget = budget;
    for (let waited = 1; waited <= longest; waited++) {
      platform.spin();
      for (let i = platform.eastward; i < platform.taken; i++) {
        const segment = segmentOf(platform.changes[i]);
        if (waited <= waits[grouping.partOf(segment)])
          tops[segment - east] = platform.tops[segment];
      }
    }
    return gridOf(platform.grid, tops);
  }

  /** N = n + kc + r, for each part by itself. */
  private remainders(spins: bigint): number[] {
    const tail = this.start;
    if (spins < tail) throw new RangeError(`the loop is proved from spin ${tail} on`);
    return this.periods.map((period) =>
      Number(locate({ tail, period }, spins).remainder),
    );
  }
}
