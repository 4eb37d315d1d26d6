// The search only suggests when to try the proof, and with which groups. A bad suggestion can waste
// time, but it cannot cause a wrong answer.
import { PlatformView } from "./platform";
import { Candidate } from "./proof";
import { Ties, watchRanges } from "./ranges";

/** The real inputs that we have tried repeat sooner than this, so they need no search for groups. */
const SPINS_BEFORE_GROUPS = 512;

/** Spins the platform up to spin `last`, and stops now and then to make a suggestion. */
export function* candidates(platform: PlatformView, last: number): Generator<Candidate> {
  const lastSeen = new Map<number, number>();
  const lastWhole = Math.min(last, SPINS_BEFORE_GROUPS);
  while (platform.spins < lastWhole) {
    const patience = spinUntilHashRecurs(platform, lastSeen, lastWhole);
    if (patience) yield { patience: Math.min(patience, last - platform.spins) };
  }
  // Each watch is longer than the last. In the end, one starts after the tail and covers every period.
  while (platform.spins < last) {
    const spins = Math.min(Math.ceil(platform.spins / 4), last - platform.spins);
    const partOf = findGroups(platform.tops.length, watchRanges(platform, spins));
    yield { partOf, patience: Math.min(spins, last - platform.spins) };
  }
}

/** Spins until a hash comes back, and returns how many spins that hash took. Stops at spin `last`. */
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

/** Segments that ties connect get the same group number, from 1. Those with no tie get 0. */
export function findGroups(segments: number, ties: Ties): Int32Array {
  // Union-find: following `parent` from any segment of a group leads to the same root.
  const parent = new Int32Array(segments).map((_, segment) => segment);
  const rootOf = (segment: number): number => {
    while (parent[segment] !== segment) {
      parent[segment] = parent[parent[segment]]; // This shortens the next search.
      segment = parent[segment];
    }
    return segment;
  };
  ties.forEachTie((a, b) => (parent[rootOf(a)] = rootOf(b)));

  const partOf = new Int32Array(segments);
  let groups = 0;
  ties.forEachTie((a, b) => {
    const root = rootOf(a);
    if (partOf[root] === 0) partOf[root] = ++groups;
    partOf[a] = partOf[root];
    partOf[b] = partOf[root];
  });
  return partOf;
}
