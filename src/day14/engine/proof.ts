// As long as every count stays in its range, a part's next state depends on its own state alone.
// A part that has come back therefore does again what it has just done, and that keeps its counts
// in range. When every part has come back, nothing is left that could ever leave a range.
import { locate } from "../../cycle";
import { forEachTie, Parts, Ranges } from "./parts";
import { Platform, segmentOf } from "./platform";
import { Returns } from "./returns";

/** From spin `start` on, each part repeats with a period of its own. */
export interface Loop {
  start: number;
  startLoad: number;
  parts: Parts;
  /** One period of each part's changes in load. The length of each is the smallest period. */
  loads: number[][];
}

/** Spins on, at most `patience` times, to prove that every part repeats for ever. */
export function proveLoop(
  platform: Platform,
  parts: Parts,
  patience: number,
): Loop | undefined {
  if (!areSeparate(platform, parts)) return undefined;
  const { spins: start, load: startLoad } = platform;
  const returns = new Returns(platform, parts);
  while (platform.spins < start + patience && !returns.isFull) {
    platform.spin();
    if (parts.ranges && !stayedInRange(platform, parts.ranges)) return undefined;
    returns.record();
    if (returns.allBack) return { start, startLoad, parts, loads: returns.loads };
  }
  return undefined;
}

/** No varying cell ties one part to another. */
function areSeparate({ segments }: Platform, { count, partOf, ranges }: Parts): boolean {
  if (!ranges) return count === 1;
  let separate = true;
  forEachTie(segments, ranges, (a, b) => (separate &&= partOf[a] === partOf[b]));
  return separate;
}

function stayedInRange(
  { tops, changes, taken }: Platform,
  { low, high }: Ranges,
): boolean {
  for (let i = 0; i < taken; i++) {
    const segment = segmentOf(changes[i]);
    if (tops[segment] < low[segment] || tops[segment] > high[segment]) return false;
  }
  return true;
}

/** The load after `start` or more spins. Each part is somewhere in its own loop. */
export function loadInLoop({ start, startLoad, loads }: Loop, spins: bigint): number {
  return loads.reduce((sum, partLoads) => {
    const { remainder } = locate({ tail: start, period: partLoads.length }, spins);
    return sum + partLoads[Number(remainder)];
  }, startLoad);
}
