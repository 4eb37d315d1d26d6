import { RockloopError } from "../../error";
import { suggestWell } from "../engine/search";
import { Tower } from "../engine/tower";
import { TowerView } from "../engine/view";
import { measureZones, provesWell, WELL_CONDITIONS, Zones } from "../engine/well";
import { isSpanOf, Span } from "../engine/window";

/** The well proof's verdict on a span, with all that it measured. */
export interface WellTrial extends Zones {
  tower: Tower;
  /** Their numbers. The first rock to fall is rock 1. */
  deepRocks: number[];
  /** The conditions that do not hold. */
  failed: string[];
  isProved: boolean;
}

/** Tries the well proof on the rocks between two moments. */
export function tryWell(jets: string, { start, end }: Span): WellTrial {
  const tower = new Tower(jets).dropUntil(end);
  // The guess at the deep rocks comes from comparing the span with the one before it.
  const isLate = isSpanOf(tower, { start: 2 * start - end, end: start });
  const well = isLate && suggestWell(new TowerView(tower), { start, end });
  if (!well) {
    const cause = isLate
      ? "every rock of this span has risen with the top, so none is deep"
      : "the span needs as many rocks before it as it has itself";
    throw new RockloopError("input", `there is no well to try: ${cause}`);
  }
  const zones = measureZones(tower, well);
  const failed = Object.keys(WELL_CONDITIONS).filter(
    (name) => !WELL_CONDITIONS[name](tower, zones),
  );
  const deepRocks = zones.deepMoments.map((moment) => moment + 1);
  return { ...zones, tower, deepRocks, failed, isProved: provesWell(tower, well) };
}
