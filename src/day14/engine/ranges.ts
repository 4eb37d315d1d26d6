// A segment's range is the lowest and the highest top that it has had. Only the cells between those
// two have been both full and empty. Each such cell ties the segment to one segment of the next tilt.
import { PlatformView, segmentOf } from "./platform";

/** Each segment's lowest and highest top, from now on. */
export class Ranges {
  private readonly low: Int32Array;
  private readonly high: Int32Array;

  constructor(private readonly platform: PlatformView) {
    this.low = new Int32Array(platform.tops);
    this.high = new Int32Array(platform.tops);
  }

  /** Call after every spin. */
  record(): void {
    const { low, high } = this;
    const { tops, changes, taken } = this.platform;
    for (let i = 0; i < taken; i++) {
      const segment = segmentOf(changes[i]);
      low[segment] = Math.min(low[segment], tops[segment]);
      high[segment] = Math.max(high[segment], tops[segment]);
    }
  }

  /** Visits every cell that has varied, with the two segments that it ties. */
  forEachTie(visit: (segment: number, crossed: number, cell: number) => void): void {
    const { memory, tilts } = this.platform.segments;
    for (const { from, to, step, next, crossingsAt } of tilts) {
      const [emptiest, fullest] =
        step > 0 ? [this.low, this.high] : [this.high, this.low];
      for (let segment = from; segment < to; segment++)
        for (let cell = emptiest[segment]; cell !== fullest[segment]; cell += step)
          visit(segment, next + memory[crossingsAt + cell], cell);
    }
  }
}

export type Ties = Pick<Ranges, "forEachTie">;

export function watchRanges(platform: PlatformView, spins: number): Ranges {
  const ranges = new Ranges(platform);
  for (let spin = 0; spin < spins; spin++) {
    platform.spin();
    ranges.record();
  }
  return ranges;
}
