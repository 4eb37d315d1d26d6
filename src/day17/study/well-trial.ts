import { PRINT, RockloopError } from "../../common/error";
import { suggestWell } from "../engine/search";
import { Tower } from "../engine/tower";
import {
  hasWell,
  measureZones,
  provesWell,
  Well,
  WELL_CONDITIONS,
  Zones,
} from "../engine/well-proof";
import { Span } from "../engine/window-proof";

/** The well proof's verdict on a span, with everything that the proof measured. */
export interface WellTrial extends Zones {
  tower: Tower;
  /** The same as `copyHeight`. Saved copies of notebook 03 use this name. */
  gap: number;
  /** The numbers of the deep rocks. The first rock to fall is rock 1. */
  deepRocks: number[];
  /** The conditions that do not hold. */
  failed: string[];
  isProved: boolean;
}

/** The proof checks this first. Without it, the six conditions have no meaning. */
const HAS_WELL = "some rock is deep, and the bottom rises, but less than the top";

/** Tries the well proof on the rocks between any two moments. */
export function tryWell(jets: string, { start, end }: Span): WellTrial {
  if (![start, end].every(Number.isInteger) || start < 0 || end <= start)
    throw new RockloopError(
      "input",
      "give the span's start and end as whole numbers of rocks, with the end after the start",
    );
  const tower = new Tower(jets).dropUntil(end);
  const well = guessWell(tower, { start, end });
  const zones = measureZones(tower, well);
  const failed = !hasWell(zones)
    ? [HAS_WELL]
    : Object.keys(WELL_CONDITIONS).filter((name) => !WELL_CONDITIONS[name](tower, zones));
  const { topRise, wellRise, copyHeight, deepMoments } = zones;
  const deepRocks = deepMoments.map((moment) => moment + 1);
  const verdict = { isProved: provesWell(tower, well), failed };
  // A cell that ends in a trial shows its verdict, and not its whole tower.
  const shown = (): object => ({ ...verdict, topRise, wellRise, copyHeight });
  return Object.defineProperty(
    { ...zones, gap: copyHeight, tower, deepRocks, ...verdict },
    PRINT,
    {
      value: shown,
    },
  );
}

/**
 * The search finds the deep rocks by comparing a span with the span before it. If the span is too
 * early to have one before it, we ask about the next span, and move that guess down.
 */
function guessWell(tower: Tower, { start, end }: Span): Well {
  const later = 2 * start < end ? end - start : 0;
  tower.dropUntil(end + later);
  const { deepBelow = 0, wellRise = 0 } =
    suggestWell(tower, { start: start + later, end: end + later }) ?? {};
  return { start, end, deepBelow: deepBelow - (later ? wellRise : 0), wellRise };
}
