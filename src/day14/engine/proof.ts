// The groups proof, which notebook 04 walks through. It watches some spins, and checks that each
// group of segments comes back to its starting state, and that no tie joins two groups.
//
// That is enough, for this reason. While every count stays in the range that we watched, a group's
// next counts depend only on its own counts. So a group that has come back does again what we
// watched it do, and that keeps its counts in range. No count can be the first to leave its range.
import { Budget } from "../../common/budget";
import { commonPeriod, locate } from "../../cycle";
import { Grid } from "../../input/parse";
import { Platform, segmentOf, signOf } from "./platform";
import { Ranges } from "./ranges";
import { gridOf } from "./segments";

/** What the search suggests. The proof checks all of it. */
export interface Candidate {
  /** For each segment, the group that it is part of. By default, all are in one group. */
  partOf?: Int32Array;
  /** How many spins to wait for the groups to come back. */
  patience: number;
}

/** Keeps spinning, to prove that each of the candidate's groups repeats for ever. */
export function proveLoop(platform: Platform, candidate: Candidate): Loop | undefined {
  const grouping = Grouping.of(platform.tops.length, candidate.partOf);
  if (!grouping) return undefined; // The candidate must give every segment a group.
  const history = new GroupHistory(platform, grouping);
  const ranges = grouping.count > 1 ? new Ranges(platform) : undefined;
  // 1. Every group comes back.
  for (let left = candidate.patience; left >= 1 && !history.allBack; left--) {
    platform.spin();
    history.record();
    ranges?.record();
    if (history.isFull) return undefined;
  }
  // 2. In those spins, no tie joined two groups.
  let apart = true;
  ranges?.forEachTie((a, b) => (apart &&= grouping.groupOf(a) === grouping.groupOf(b)));
  return history.allBack && apart ? new Loop(platform, grouping, history) : undefined;
}

/** Each segment is in exactly one of `count` groups. `Grouping.of` refuses anything else. */
class Grouping {
  private constructor(
    readonly count: number,
    private readonly groups?: Int32Array,
  ) {}

  /** Copies `partOf`, so that the search cannot change it later. */
  static of(segments: number, partOf?: Int32Array): Grouping | undefined {
    if (partOf === undefined) return new Grouping(1);
    const groups = new Int32Array(partOf);
    if (groups.length !== segments) return undefined;
    let last = 0;
    for (let segment = 0; segment < segments; segment++) {
      if (groups[segment] < 0 || groups[segment] > segments) return undefined;
      last = Math.max(last, groups[segment]);
    }
    return new Grouping(last + 1, groups);
  }

  groupOf(segment: number): number {
    return this.groups ? this.groups[segment] : 0;
  }
}

/** About 130 MB of loads. */
const MOST_LOADS_KEPT = 2 ** 24;

/** Follows each group from now until it first comes back to its present state. */
class GroupHistory {
  readonly start: number;
  readonly startLoad: number;
  /** For each group, how far its load was from the starting one after 0, 1, 2, … spins. */
  readonly loads: number[][];
  /** For each east segment, how many more rocks it holds than at the start. */
  private readonly surplus: Int32Array;
  /** For each group, the sum of the absolute values of its surpluses. */
  private readonly distance: Int32Array;
  private readonly load: Float64Array;
  private groupsAway: number[];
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
    this.groupsAway = [...this.loads.keys()];
  }

  get allBack(): boolean {
    return this.groupsAway.length === 0;
  }

  get isFull(): boolean {
    return this.loadsKept > MOST_LOADS_KEPT;
  }

  /** Call after every spin. A group is back when its distance from the start is 0. */
  record(): void {
    const { changes, eastward, taken } = this.platform;
    for (let i = eastward; i < taken; i++)
      this.addRocks(segmentOf(changes[i]), signOf(changes[i]));
    this.groupsAway = this.groupsAway.filter((group) => this.distance[group] > 0);
    for (const group of this.groupsAway) this.loads[group].push(this.load[group]);
    this.loadsKept += this.groupsAway.length;
  }

  private addRocks(segment: number, rocks: number): void {
    const { memory, weightsAt, tilts } = this.platform.segments;
    const index = segment - tilts[3].from;
    const group = this.grouping.groupOf(segment);
    const before = this.surplus[index];
    const after = before + rocks;
    this.surplus[index] = after;
    this.distance[group] += Math.abs(after) - Math.abs(before);
    this.load[group] += rocks * memory[weightsAt + segment];
  }
}

// Only the type is exported, so only `proveLoop` can make a Loop.
export type { Loop };

/** From spin `start` on, each group repeats with a period of its own. */
class Loop {
  readonly start: number;
  private readonly startLoad: number;
  /** For each group, how far its load is from the starting one at each spin of its period. */
  private readonly loads: readonly number[][];

  constructor(
    private readonly platform: Platform,
    private readonly grouping: Grouping,
    history: GroupHistory,
  ) {
    this.start = history.start;
    this.startLoad = history.startLoad;
    this.loads = history.loads;
  }

  /** Each group's smallest period. */
  get periods(): number[] {
    return this.loads.map(({ length }) => length);
  }

  get period(): bigint {
    return commonPeriod(this.periods);
  }

  /** The load at the start, plus how much each group has added to it since then. */
  loadAfter(spins: bigint): number {
    const places = this.remainders(spins);
    return this.loads.reduce((sum, loads, i) => sum + loads[places[i]], this.startLoad);
  }

  /**
   * Each group reaches the wanted place in its loop within one period. So this keeps spinning, and
   * copies each group's counts at the spin when that group is in its place.
   */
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
        if (waited <= waits[grouping.groupOf(segment)])
          tops[segment - east] = platform.tops[segment];
      }
    }
    return gridOf(platform.grid, tops);
  }

  /** Finds r in N = n + kc + r, for each group by itself. */
  private remainders(spins: bigint): number[] {
    const tail = this.start;
    if (spins < tail) throw new RangeError(`the loop is proved from spin ${tail} on`);
    return this.periods.map((period) =>
      Number(locate({ tail, period }, spins).remainder),
    );
  }
}
