// The search only suggests when to try the proof, and on which parts. A bad suggestion costs time.
import { Candidate } from "./proof";
import { Ties } from "./ranges";
import { PlatformView } from "./view";

/** Real inputs repeat as a whole well within this many spins, and never pay for finding parts. */
const SPINS_BEFORE_PARTS = 512;

/** Spins the platform up to spin `last`, and stops now and then to make a suggestion. */
export function* candidates(platform: PlatformView, last: number): Generator<Candidate> {
  const lastSeen = new Map<number, number>();
  const lastWhole = Math.min(last, SPINS_BEFORE_PARTS);
  while (platform.spins < lastWhole) {
    const patience = spinUntilHashRecurs(platform, lastSeen, lastWhole);
    if (patience) yield { patience: Math.min(patience, last - platform.spins) };
  }
  // Sooner or later, the spins watched lie past the tail and span every part's period.
  while (platform.spins < last) {
    const spins = Math.min(Math.ceil(platform.spins / 4), last - platform.spins);
    const partOf = findParts(platform.segmentCount, platform.watch(spins));
    yield { partOf, patience: Math.min(spins, last - platform.spins) };
  }
}

/** Returns how many spins ago the hash was last the same, unless spin `last` comes first. */
function spinUntilHashRecurs(
  platform: PlatformView,
  lastSeen: Map<number, number>,
  last: number,
): number | undefined {
  while (platform.spins < last) {
    lastSeen.set(platform.hash, platform.spins);
    platform.spin();
    const seen = lastSeen.get(platform.hash);
    if (seen !== undefined) return platform.spins - seen;
  }
  return undefined;
}

/** Numbers the groups of segments that ties connect, from 1. The untied segments are part 0. */
export function findParts(segments: number, ties: Ties): Int32Array {
  // Union-find: following `parent` from any segment of a group leads to the same root.
  const parent = new Int32Array(segments).map((_, segment) => segment);
  const rootOf = (segment: number): number => {
    while (parent[segment] !== segment) {
      parent[segment] = parent[parent[segment]]; // halves the way for next time
      segment = parent[segment];
    }
    return segment;
  };
  ties.forEachTie((a, b) => (parent[rootOf(a)] = rootOf(b)));

  const partOf = new Int32Array(segments);
  let parts = 0;
  ties.forEachTie((a, b) => {
    const root = rootOf(a);
    if (partOf[root] === 0) partOf[root] = ++parts;
    partOf[a] = partOf[root];
    partOf[b] = partOf[root];
  });
  return partOf;
}
