import { PRINT, RockloopError } from "../../error";
import { suggestWell } from "../engine/search";
import { Tower } from "../engine/tower";
import { TowerView } from "../engine/view";
import {
  hasWell,
  measureZones,
  provesWell,
  Well,
  WELL_CONDITIONS,
  Zones,
} from "../engine/well";
import { Span } from "../engine/window";

/** The well proof's verdict on a span, with all that it measured. */
export interface WellTrial extends Zones {
  tower: Tower;
  /** Their numbers. The first rock to fall is rock 1. */
  deepRocks: number[];
  /** The conditions that do not hold. */
  failed: string[];
  isProved: boolean;
}

/** What the proof asks before any of its conditions. */
export const HAS_WELL = "some rock is deep, and the bottom rises, but less than the top";

/** Tries the well proof on the rocks between any two moments. */
export function tryWell(jets: string, { start, end }: Span): WellTrial {
  if (![start, end].every(Number.isInteger) || start < 0 || end <= start)
    throw new RockloopError(
      "input",
      "a span's start and end must be whole numbers of rocks, the end the larger",
    );
  const tower = new Tower(jets).dropUntil(end);
  const well = guessWell(tower, { start, end });
  const zones = measureZones(tower, well);
  const failed = !hasWell(zones)
    ? [HAS_WELL]
    : Object.keys(WELL_CONDITIONS).filter((name) => !WELL_CONDITIONS[name](tower, zones));
  const { topRise, wellRise, gap, deepMoments } = zones;
  const deepRocks = deepMoments.map((moment) => moment + 1);
  const verdict = { isProved: provesWell(tower, well), failed };
  // A cell that ends in a trial shows its verdict, and not its whole tower.
  const shown = (): object => ({ ...verdict, topRise, wellRise, gap });
  return Object.defineProperty({ ...zones, tower, deepRocks, ...verdict }, PRINT, {
    value: shown,
  });
}

/** The search compares a span with the one before it. One with none before it gets the next one's guess. */
function guessWell(tower: Tower, { start, end }: Span): Well {
  const later = 2 * start < end ? end - start : 0;
  const view = new TowerView(tower.dropUntil(end + later));
  const { deepBelow = 0, wellRise = 0 } =
    suggestWell(view, { start: start + later, end: end + later }) ?? {};
  return { start, end, deepBelow: deepBelow - (later ? wellRise : 0), wellRise };
}
