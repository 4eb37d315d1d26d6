// While a segment's top stays between `low` and `high`, only the cells between the two ever
// vary. Each such cell ties the segment to one segment of the next tilt. Segments that no
// chain of ties connects cannot affect each other: they are in different parts.
import { Platform, segmentOf } from "./platform";
import { Segments } from "./segments";

export interface Ranges {
  low: Int32Array;
  high: Int32Array;
}

/** A candidate for the proof. Part 0 holds the segments that nothing ties. */
export interface Parts {
  count: number;
  partOf: Int32Array;
  /** Only a single part can do without them. */
  ranges?: Ranges;
}

/** The simplest candidate: everything is one part. */
export function wholePlatform({ tops }: Platform): Parts {
  return { count: 1, partOf: new Int32Array(tops.length) };
}

/** Spins, and notes each segment's lowest and highest top. */
export function watchRanges(platform: Platform, spins: number): Ranges {
  const { tops, changes } = platform;
  const low = tops.slice();
  const high = tops.slice();
  for (let spin = 0; spin < spins; spin++) {
    platform.spin();
    for (let i = 0; i < platform.taken; i++) {
      const segment = segmentOf(changes[i]);
      low[segment] = Math.min(low[segment], tops[segment]);
      high[segment] = Math.max(high[segment], tops[segment]);
    }
  }
  return { low, high };
}

/** Visits every cell that varies, with the two segments that it ties. */
export function forEachTie(
  { memory, tilts }: Segments,
  { low, high }: Ranges,
  visit: (segment: number, crossed: number, cell: number) => void,
): void {
  for (const { from, to, step, next, crossing } of tilts) {
    const [emptiest, fullest] = step > 0 ? [low, high] : [high, low];
    for (let segment = from; segment < to; segment++)
      for (let cell = emptiest[segment]; cell !== fullest[segment]; cell += step)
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
  return { count, partOf, ranges };
}
