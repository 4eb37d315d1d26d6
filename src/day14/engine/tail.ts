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
  const twinGrid = gridOf(looped.grid, looped.segments, topsAtSpinZero(looped, loop));
  if (gridKey(twinGrid) === gridKey(looped.grid)) return 0;
  const real = new Platform(looped.grid, budget);
  const twin = new Platform(twinGrid, budget);
  const east = real.segments.tilts[3].from;
  const sameTops = (): boolean =>
    isDeepStrictEqual(real.tops.subarray(east), twin.tops.subarray(east));
  while (real.hash !== twin.hash || !sameTops()) {
    real.spin();
    twin.spin();
  }
  return real.spins;
}

/** Takes each part's tops at the next multiple of its own period. */
function topsAtSpinZero(platform: Platform, { loads, parts }: Loop): Int32Array {
  const stops = loads.map(({ length }) => Math.ceil(platform.spins / length) * length);
  const lastStop = stops.reduce((a, b) => Math.max(a, b));
  const tops = platform.tops.slice();
  while (platform.spins < lastStop) {
    platform.spin();
    for (const segment of platform.changes
      .subarray(platform.eastward, platform.taken)
      .map(segmentOf))
      if (platform.spins <= stops[parts.partOf[segment]])
        tops[segment] = platform.tops[segment];
  }
  return tops;
}
