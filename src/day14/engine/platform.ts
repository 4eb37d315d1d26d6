// When a segment's count goes from k to k + 1, exactly one cell fills, and that cell adds one rock
// to one segment of the next tilt. So a tilt need not move any rocks. It only passes on what has
// changed since the same tilt of the spin before. A gain and a loss in one segment cancel, so after
// a few spins there are very few changes left. `segments.ts` has a worked example of the tables.
import { Budget } from "../../common/budget";
import { Grid } from "../../input/parse";
import { rulesGuard } from "../../common/rules";
import { load } from "../load";
import { spin, SPIN_ORDER } from "../spin";
import { tilt } from "../tilt";
import { cutIntoSegments, gridOf, Segments, TiltTable } from "./segments";

/** What a spin costs even when nothing changes, counted in changes. */
const SPIN_OVERHEAD = 16;

/** A change is one rock gained or lost by one segment, packed into an integer. */
export function change(segment: number, isLoss: number): number {
  return (segment << 1) | isLoss;
}

export function segmentOf(change: number): number {
  return change >> 1;
}

/** 1 for a gain, -1 for a loss. */
export function signOf(change: number): number {
  return 1 - ((change & 1) << 1);
}

/** What a search may do with a platform: spin it, and look at it. */
export interface PlatformView extends Readonly<
  Pick<Platform, "spins" | "hash" | "taken" | "segments" | "spin">
> {
  readonly tops: ArrayLike<number>;
  readonly changes: ArrayLike<number>;
}

export class Platform {
  readonly segments: Segments;
  /** Each segment's top when its tilt last ran. */
  readonly tops: Int32Array;
  /** The tops of the east tilt. The next spin depends on nothing else. */
  readonly eastTops: Int32Array;
  /** The load after the very first tilt. */
  readonly northLoad: number;
  /** The changes that the four tilts of the last spin received, in order. */
  readonly changes: Int32Array;
  /** The east tilt's changes start at this index. */
  eastward = 0;
  /** The last spin's changes end just before this index. */
  taken = 0;
  spins = 1;
  /** The load after the last spin. */
  load = 0;
  /** Equal states have equal hashes. Two different states can also share a hash, by chance. */
  hash = 0;
  /** The changes from `taken` up to here are waiting for the next tilt. */
  private sent = 0;

  /** Makes the first spin at once. Before any tilt, the counts do not say where the rocks are. */
  constructor(
    readonly grid: Grid,
    public budget: Budget = new Budget("platform"),
  ) {
    refuseOtherRules();
    this.segments = cutIntoSegments(grid);
    const { memory, pendingAt, changesAt, rounds, tilts } = this.segments;
    const [north, west, south, east] = tilts;
    this.tops = memory.subarray(0, pendingAt);
    this.eastTops = this.tops.subarray(east.from);
    this.changes = memory.subarray(changesAt);
    this.taken = this.sent = rounds;
    this.pickUpRocks();
    this.pour(north);
    this.northLoad = this.weighRocks(east.from - west.from);
    this.pour(west);
    this.pour(south);
    this.weighChanges();
    this.pour(east);
    this.sendDifferences(north);
  }

  spinUntil(spins: number): this {
    while (this.spins < spins) this.spin();
    return this;
  }

  spin(): void {
    this.changes.copyWithin(0, this.taken, this.sent);
    this.sent -= this.taken;
    this.taken = 0;
    for (const tilt of this.segments.tilts) {
      this.eastward = this.taken;
      this.tilt(tilt);
    }
    this.weighChanges();
    this.spins++;
    this.budget.spend(SPIN_OVERHEAD + this.taken);
  }

  /** Adds or removes a rock for each waiting change, and tells the next tilt. */
  private tilt({ step, next, crossingsAt }: TiltTable): void {
    const { memory, pendingAt, changesAt } = this.segments;
    const end = changesAt + this.sent;
    let sent = end;
    for (let i = changesAt + this.taken; i < end; i++) {
      const segment = segmentOf(memory[i]);
      const owed = memory[pendingAt + segment];
      if (owed === 0) continue; // A gain and a loss have cancelled.
      // Using the sign bit avoids an `if`, which the processor would often guess wrong.
      const isLoss = owed >>> 31;
      const sign = (owed >> 31) | 1;
      const top = memory[segment];
      memory[segment] = top + Math.imul(sign, step);
      memory[pendingAt + segment] = owed - sign;
      const cell = top - Math.imul(isLoss, step); // A loss empties the last full cell.
      const crossed = next + memory[crossingsAt + cell];
      memory[pendingAt + crossed] += sign;
      memory[sent++] = change(crossed, isLoss);
    }
    this.taken = this.sent;
    this.sent = sent - changesAt;
  }

  private weighChanges(): void {
    const { memory, weightsAt, changesAt } = this.segments;
    let { load, hash } = this;
    for (let i = changesAt + this.eastward, end = changesAt + this.taken; i < end; i++) {
      const segment = segmentOf(memory[i]);
      const sign = signOf(memory[i]);
      load += Math.imul(sign, memory[weightsAt + segment]);
      hash = (hash + Math.imul(sign, scramble(segment))) | 0;
    }
    this.load = load;
    this.hash = hash;
  }

  /** The input's rocks are gains for the first north tilt, and losses for the second. */
  private pickUpRocks(): void {
    const { memory, pendingAt, changesAt, rounds, tilts } = this.segments;
    const columnsAt = tilts[3].crossingsAt;
    for (let i = changesAt; i < changesAt + rounds; i++) {
      const segment = memory[columnsAt + memory[i]];
      memory[i] = change(segment, 0);
      memory[pendingAt + segment]--;
    }
  }

  /** Makes one tilt of the first spin. In that spin every rock is a gain, and nothing cancels. */
  private pour({ step, next, crossingsAt }: TiltTable): void {
    const { memory, changesAt, rounds } = this.segments;
    for (let i = changesAt; i < changesAt + rounds; i++) {
      const segment = segmentOf(memory[i]);
      const top = memory[segment];
      memory[segment] = top + step;
      memory[i] = change(next + memory[crossingsAt + top], 0);
    }
  }

  /** The load between two tilts of the first spin. Adding `toEast` gives a rock's east segment. */
  private weighRocks(toEast: number): number {
    const { memory, weightsAt, changesAt, rounds } = this.segments;
    let load = 0;
    for (let i = changesAt; i < changesAt + rounds; i++)
      load += memory[weightsAt + toEast + segmentOf(memory[i])];
    return load;
  }

  /** Sends the second north tilt its changes: the rocks after spin 1, minus the input's rocks. */
  private sendDifferences({ from, to }: TiltTable): void {
    const { memory, pendingAt, changesAt, rounds } = this.segments;
    for (let i = changesAt; i < changesAt + rounds; i++)
      memory[pendingAt + segmentOf(memory[i])]++;
    let sent = changesAt + this.taken;
    for (let segment = from; segment < to; segment++) {
      const owed = memory[pendingAt + segment];
      for (let left = Math.abs(owed); left > 0; left--)
        memory[sent++] = change(segment, owed >>> 31);
    }
    this.sent = sent - changesAt;
  }
}

function scramble(value: number): number {
  const mixed = Math.imul(value, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
}

const refuseOtherRules = rulesGuard("day14", "01", () => {
  if (SPIN_ORDER.join() !== "north,west,south,east") return "another SPIN_ORDER";
  const grid = [".O.#..O", "#..O.O.", ".O...#.", "O.#.O..", "...O..O"];
  const [platform, spun] = [new Platform(grid), spin(grid)];
  const engine = [platform.northLoad, platform.load, gridOf(grid, platform.eastTops)];
  const readable = [load(tilt(grid, "north")), load(spun), spun];
  return engine.join() === readable.join() ? undefined : "another tilt, spin or load";
});
