// Some rocks fall down a well that fills more slowly than the tower grows, so no window is deep
// enough. But the later tower can still be the earlier one with more well in the middle:
//
//    top      ┐ the other rocks look only here       rises `topRise` rows a span
//    quietTo  ┘
//             quiet stretch: rocks only pass by      gains `gap` rows a span
//    quietFrom┐
//    bottom   ┘ the deep rocks land here             rises `wellRise` rows a span
//
// If `gap` more rows of well change no rock's fate, then each span adds just that, for ever.
import { ROCK_ROWS, rowsOf, Tower } from "./tower";
import { growth, isSpanOf, reappears, sameTurn, Span } from "./window";

/** A candidate: a span, with a guess at its deep rocks and at how far the well's bottom rises. */
export interface Well extends Span {
  /** The span's rocks that land below this row are its deep rocks. */
  deepBelow: number;
  wellRise: number;
}

export interface Zones extends Well {
  /** The moments at which the deep rocks are next. */
  deepMoments: number[];
  /** The lowest row that a deep rock looks at. */
  bottom: number;
  /** No rock of the span lands in the rows from `quietFrom` up to `quietTo`. */
  quietFrom: number;
  quietTo: number;
  top: number;
  topRise: number;
  gap: number;
}

type Condition = (tower: Tower, zones: Zones) => boolean;

export const WELL_CONDITIONS: Record<string, Condition> = {
  "the same shape and jet come next": sameTurn,
  "the gap is a multiple of the number of jets": ({ jets }, { gap }) =>
    gap % jets.length === 0,
  "the quiet stretch is long enough": (_, { quietFrom, quietTo, topRise }) =>
    quietTo - quietFrom >= topRise + ROCK_ROWS,
  "the lower region reappears": (tower, zones) =>
    reappears(tower, zones, zones.bottom, zones.quietTo, zones.wellRise),
  "the upper region reappears": (tower, zones) =>
    reappears(tower, zones, zones.quietFrom, zones.top, zones.topRise),
  "deep rocks leave a copy as they entered it": (tower, zones) =>
    zones.deepMoments.every(
      (moment) =>
        tower.bitsPassing(moment, zones.quietFrom + zones.gap) ===
        tower.bitsPassing(moment, zones.quietFrom),
    ),
};

/** Whether the span's rocks are sure to repeat for ever, at the top and down the well. */
export function provesWell(tower: Tower, well: Well): boolean {
  if (!isSpanOf(tower, well) || !Number.isInteger(well.wellRise)) return false;
  const zones = measureZones(tower, well);
  if (!hasWell(zones)) return false;
  return Object.values(WELL_CONDITIONS).every((holds) => holds(tower, zones));
}

/** Some rock is deep, and the bottom rises, but less than the top. */
export function hasWell({ deepMoments, wellRise, gap }: Zones): boolean {
  return deepMoments.length > 0 && wellRise > 0 && gap > 0;
}

export function measureZones(tower: Tower, well: Well): Zones {
  const top = tower.heights[well.start];
  const deepMoments: number[] = [];
  let [bottom, quietFrom, quietTo] = [top, 0, top];
  for (let rock = well.start; rock < well.end; rock++) {
    const row = tower.restRows[rock];
    if (row < well.deepBelow) {
      deepMoments.push(rock);
      bottom = Math.min(bottom, row - 1);
      quietFrom = Math.max(quietFrom, row + rowsOf(tower.restBits[rock]));
    } else quietTo = Math.min(quietTo, row - 1);
  }
  const topRise = growth(tower, well);
  const gap = topRise - well.wellRise;
  return { ...well, deepMoments, bottom, quietFrom, quietTo, top, topRise, gap };
}
