// While a segment's count stays between `low` and `high`, only the cells between those two heights
// of its pile ever vary. Each such cell ties the segment to one segment of the next tilt. Segments
// that no chain of ties connects cannot affect each other: they are in different parts.
import { Platform, segmentOf } from "./platform";
import { Segments } from "./segments";

export interface Ranges {
  low: Int32Array;
  high: Int32Array;
}

/** A candidate for the proof. Part 0 holds the segments that nothing ties. */
export interface Parts extends Ranges {
  count: number;
  partOf: Int32Array;
}

/** The simplest candidate: everything is one part, and counts may do as they like. */
export function wholePlatform({ count }: Platform): Parts {
  const zeros = new Int32Array(count.length);
  return { count: 1, partOf: zeros, low: zeros, high: zeros.slice().fill(2 ** 31 - 1) };
}

/** Spins, and notes each segment's lowest and highest count. */
export function watchRanges(platform: Platform, spins: number): Ranges {
  const { count, changes } = platform;
  const low = count.slice();
  const high = count.slice();
  for (let spin = 0; spin < spins; spin++) {
    platform.spin();
    for (let i = 0; i < platform.taken; i++) {
      const segment = segmentOf(changes[i]);
      low[segment] = Math.min(low[segment], count[segment]);
      high[segment] = Math.max(high[segment], count[segment]);
    }
  }
  return { low, high };
}

/** Visits every cell that varies, with the two segments that it ties. */
export function forEachTie(
  { memory, tilts, firstCell }: Segments,
  { low, high }: Ranges,
  visit: (segment: number, crossed: number, cell: number) => void,
): void {
  for (const { from, to, step, next, crossing } of tilts)
    for (let segment = from; segment < to; segment++)
      for (let k = low[segment]; k < high[segment]; k++) {
        const cell = memory[firstCell + segment] + k * step;
        visit(segment, next + memory[crossing + cell], cell);
      }
}

/** Groups the segments that ties connect, by union-find. */
export function findParts(segments: Segments, ranges: Ranges): Parts {
  const parent = ranges.low.map((_, segment) => segment);
  const root = (segment: number): number => {
    while (parent[segment] !== segment)
      segment = parent[segment] = parent[parent[segment]];
    return segment;
  };
  forEachTie(segments, ranges, (a, b) => (parent[root(a)] = root(b)));
  const partOf = new Int32Array(parent.length);
  let count = 1;
  forEachTie(
    segments,
    ranges,
    (a, b) => (partOf[a] = partOf[b] = partOf[root(a)] ||= count++),
  );
  return { ...ranges, count, partOf };
}
