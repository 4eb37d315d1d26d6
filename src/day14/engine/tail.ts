import { isDeepStrictEqual } from "node:util";
import { Budget } from "../../budget";
import { gridKey } from "../spin";
import { Platform, segmentOf } from "./platform";
import { Loop } from "./proof";
import { gridOf } from "./segments";

/**
 * The smallest tail. A twin that has been in the loop from spin 0 spins beside the real platform,
 * and the tail ends where the two meet. `looped` is the platform that `loop` was proved on.
 */
export function findTail(looped: Platform, loop: Loop, budget: Budget): number {
  const twinGrid = gridOf(looped.grid, looped.segments, countsAtSpinZero(looped, loop));
  if (gridKey(twinGrid) === gridKey(looped.grid)) return 0;
  const real = new Platform(looped.grid, budget);
  const twin = new Platform(twinGrid, budget);
  const east = real.segments.tilts[3].from;
  const sameCounts = (): boolean =>
    isDeepStrictEqual(real.count.subarray(east), twin.count.subarray(east));
  while (real.hash !== twin.hash || !sameCounts()) {
    real.spin();
    twin.spin();
  }
  return real.spins;
}

/** Takes each part's counts at the next multiple of its own period. */
function countsAtSpinZero(platform: Platform, { loads, parts }: Loop): Int32Array {
  const stops = loads.map(({ length }) => Math.ceil(platform.spins / length) * length);
  const lastStop = stops.reduce((a, b) => Math.max(a, b));
  const counts = platform.count.slice();
  while (platform.spins < lastStop) {
    platform.spin();
    for (const segment of platform.changes
      .subarray(platform.eastward, platform.taken)
      .map(segmentOf))
      if (platform.spins <= stops[parts.partOf[segment]])
        counts[segment] = platform.count[segment];
  }
  return counts;
}
