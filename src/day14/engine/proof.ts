// As long as every count stays in the range that the proof saw, a part's next state depends on its
// own state alone. A part that has come back therefore does again what it has just done, and that
// keeps its counts in range. When every part has come back, none can be the first to leave.
import { Budget } from "../../budget";
import { commonPeriod, locate } from "../../cycle";
import { Grid } from "../../input/parse";
import { Grouping } from "./grouping";
import { PartHistory } from "./part-history";
import { Platform, segmentOf } from "./platform";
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
