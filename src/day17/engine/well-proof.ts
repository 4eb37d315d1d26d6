// The well proof, which notebook 03 walks through. Some rocks fall down a well that fills more
// slowly than the tower grows, so no window is deep enough. We cut the tower into three pieces:
//
//   top       ┬
//             │ the top: the other rocks look only here     rises `topRise` rows in a span
//   quietTo   ┼
//             │ the quiet stretch: no rock lands here       grows by `copyHeight` rows
//   quietFrom ┼
//             │ the bottom: the deep rocks land here        rises `wellRise` rows in a span
//   bottom    ┴
//
// The proof checks that one span only makes the quiet stretch longer, by a copy of some of its own
// rows, and that no rock lands differently because of the copy. Then every span does the same.
import { ROCK_ROWS, rowsOf, Tower } from "./tower";
import { growth, isSpanOf, reappears, sameTurn, Span } from "./window-proof";

/** A span, with two guesses: which of its rocks are deep, and how far the bottom rises. */
export interface Well extends Span {
  /** The span's rocks that land below this row are its deep rocks. */
  deepBelow: number;
  wellRise: number;
}

export interface Zones extends Well {
  /** For each deep rock, the moment just before it falls. */
  deepMoments: number[];
  /** The lowest row that a deep rock looks at. */
  bottom: number;
  /** No rock of the span lands in the rows from `quietFrom` up to `quietTo`. */
  quietFrom: number;
  quietTo: number;
  top: number;
  topRise: number;
  copyHeight: number;
}

type Condition = (tower: Tower, zones: Zones) => boolean;

export const WELL_CONDITIONS: Record<string, Condition> = {
  "the same shape and jet come next": sameTurn,
  "a copy's height is a multiple of the jet count": ({ jets }, { copyHeight }) =>
    copyHeight % jets.length === 0,
  "the quiet stretch is long enough": (_, zones) =>
    zones.quietTo - zones.quietFrom >= zones.copyHeight + zones.wellRise + ROCK_ROWS,
  "the lower region reappears": (tower, zones) =>
    reappears(tower, zones, zones.bottom, zones.quietTo, zones.wellRise),
  "the upper region reappears": (tower, zones) =>
    reappears(tower, zones, zones.quietFrom, zones.top, zones.topRise),
  "deep rocks leave a copy as they entered it": (tower, zones) =>
    zones.deepMoments.every(
      (moment) =>
        tower.bitsPassing(moment, zones.quietFrom + zones.copyHeight) ===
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

/** Whether some rock is deep, and the bottom rises, but by less than the top does. */
export function hasWell({ deepMoments, wellRise, copyHeight }: Zones): boolean {
  return deepMoments.length > 0 && wellRise > 0 && copyHeight > 0;
}

/** Finds the rows at which the bottom, the quiet stretch and the top begin. */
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
  const copyHeight = topRise - well.wellRise;
  return { ...well, deepMoments, bottom, quietFrom, quietTo, top, topRise, copyHeight };
}
