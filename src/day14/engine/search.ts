// The search only suggests when to try the proof, and on which parts. A bad suggestion costs time.
import { findParts, watchRanges, wholePlatform } from "./parts";
import { Platform } from "./platform";
import { Loop, proveLoop } from "./proof";

/** Real inputs repeat as a whole well within this many spins, and never pay for finding parts. */
const SPINS_BEFORE_PARTS = 512;

/** Spins until a loop is proved. Returns nothing if it gets to spin `last` first. */
export function findLoop(platform: Platform, last: number): Loop | undefined {
  return (
    findWholeLoop(platform, Math.min(last, SPINS_BEFORE_PARTS)) ??
    findLoopByParts(platform, last)
  );
}

function findWholeLoop(platform: Platform, last: number): Loop | undefined {
  const lastSeen = new Map<number, number>();
  while (platform.spins < last) {
    lastSeen.set(platform.hash, platform.spins);
    platform.spin();
    const seen = lastSeen.get(platform.hash);
    if (seen === undefined) continue;
    const patience = Math.min(platform.spins - seen, last - platform.spins);
    const loop = proveLoop(platform, wholePlatform(platform), patience);
    if (loop) return loop;
  }
  return undefined;
}

/** Watches ever longer windows, until one lies past the tail and spans every part's period. */
export function findLoopByParts(platform: Platform, last: number): Loop | undefined {
  while (platform.spins < last) {
    const window = Math.min(Math.ceil(platform.spins / 4), last - platform.spins);
    const parts = findParts(platform.segments, watchRanges(platform, window));
    const loop = proveLoop(platform, parts, Math.min(window, last - platform.spins));
    if (loop) return loop;
  }
  return undefined;
}
