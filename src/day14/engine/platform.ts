// When a segment's count goes from k to k + 1, exactly one cell fills, and that cell adds one rock
// to one segment of the next tilt. So a tilt need not move rocks at all. It passes on what changed
// since the same tilt of the spin before, and opposite changes cancel. Soon almost nothing is left.
import { Budget } from "../../budget";
import { Grid } from "../../input/parse";
import { cutIntoSegments, Segments, Tilt } from "./segments";

/** What a spin costs even when nothing changes, counted in changes. */
const SPIN_OVERHEAD = 16;

/** A change is one rock gained or lost by one segment, packed into an integer. */
function change(segment: number, isLoss: number): number {
  return (segment << 1) | isLoss;
}

export function segmentOf(change: number): number {
  return change >> 1;
}

/** 1 for a gain, -1 for a loss. */
export function signOf(change: number): number {
  return 1 - ((change & 1) << 1);
}

export class Platform {
  readonly segments: Segments;
  /** How many rocks each segment held when its tilt last ran. */
  readonly count: Int32Array;
  /** The first `taken` are the changes that the last spin's tilts took in, east's from `eastward`. */
  readonly changes: Int32Array;
  eastward = 0;
  taken = 0;
  spins = 1;
  /** The load after the last spin. */
  load = 0;
  /** Equal for equal states. The converse is only likely. */
  hash = 0;
  /** The changes from `taken` up to here are waiting for the next tilt. */
  private sent = 0;

  /** Starts with the first spin already made: only then is a platform described by its counts. */
  constructor(
    readonly grid: Grid,
    readonly budget: Budget = new Budget("platform"),
  ) {
    this.segments = cutIntoSegments(grid);
    const { memory, pending, changes, rounds, tilts } = this.segments;
    this.count = memory.subarray(0, pending);
    this.changes = memory.subarray(changes);
    this.taken = this.sent = rounds;
    for (let i = 0; i < rounds; i++) this.changes[i] = change(this.changes[i], 0);
    for (const tilt of tilts) {
      if (tilt === tilts[3]) this.weighChanges();
      this.pour(tilt);
    }
    this.addUp(0);
    this.sendDifferences(tilts[0]);
  }

  spin(): void {
    this.changes.copyWithin(0, this.taken, this.sent);
    this.sent -= this.taken;
    this.taken = 0;
    for (const tilt of this.segments.tilts) {
      this.eastward = this.taken;
      this.tilt(tilt);
      this.addUp(this.taken);
    }
    this.weighChanges();
    this.spins++;
    this.budget.spend(SPIN_OVERHEAD + this.taken);
  }

  /** Piles up each waiting change, and tells the next tilt which cell that touched. */
  private tilt({ step, next, crossing }: Tilt): void {
    const { memory, pending, firstCell, changes } = this.segments;
    const end = changes + this.sent;
    let sent = end;
    for (let i = changes + this.taken; i < end; i++) {
      const segment = segmentOf(memory[i]);
      const owed = memory[pending + segment];
      const isLoss = owed >>> 31;
      const sign = (-owed >>> 31) - isLoss; // 0 if a gain and a loss have cancelled
      const count = memory[segment];
      memory[segment] = count + sign;
      memory[pending + segment] = owed - sign;
      const topOfPile = memory[firstCell + segment] + Math.imul(step, count - isLoss);
      // Written either way and kept only if real: an `if` here would often be mispredicted.
      memory[sent] = change(next + memory[crossing + (topOfPile & -(sign & 1))], isLoss);
      sent += sign & 1;
    }
    this.taken = this.sent;
    this.sent = sent - changes;
  }

  /** Nets the changes from `from` on into what each segment is owed. */
  private addUp(from: number): void {
    const { memory, pending, changes } = this.segments;
    for (let i = changes + from, end = changes + this.sent; i < end; i++) {
      const sent = memory[i];
      memory[pending + segmentOf(sent)] += signOf(sent);
    }
  }

  private weighChanges(): void {
    const { memory, weight, changes } = this.segments;
    let { load, hash } = this;
    for (let i = changes + this.eastward, end = changes + this.taken; i < end; i++) {
      const segment = segmentOf(memory[i]);
      const sign = signOf(memory[i]);
      load += Math.imul(sign, memory[weight + segment]);
      hash = (hash + Math.imul(sign, scramble(segment))) | 0;
    }
    this.load = load;
    this.hash = hash;
  }

  /** A tilt of the first spin, where every rock is a gain and nothing cancels. */
  private pour({ step, next, crossing }: Tilt): void {
    const { memory, firstCell, changes, rounds } = this.segments;
    for (let i = changes; i < changes + rounds; i++) {
      const segment = segmentOf(memory[i]);
      const topOfPile = memory[firstCell + segment] + Math.imul(step, memory[segment]++);
      memory[i] = change(next + memory[crossing + topOfPile], 0);
    }
  }

  /** The second north tilt is owed what east has poured, less what the input gave the first. */
  private sendDifferences({ from, to }: Tilt): void {
    const { memory, pending, changes } = this.segments;
    let sent = changes + this.taken;
    for (let segment = from; segment < to; segment++) {
      const owed = (memory[pending + segment] -= memory[segment]);
      for (let left = Math.abs(owed); left > 0; left--)
        memory[sent++] = change(segment, owed >>> 31);
    }
    this.sent = sent - changes;
  }
}

function scramble(value: number): number {
  const mixed = Math.imul(value, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
}
