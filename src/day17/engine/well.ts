// Some rocks fall down a well that fills more slowly than the tower grows, so no window is deep
// enough. But the later tower can still be the earlier one with more well in the middle:
//
//    top      ┐ the other rocks look only here       rises `topRise` rows a period
//    quietTo  ┘
//             quiet stretch: rocks only pass by      gains `gap` rows a period
//    quietFrom┐
//    bottom   ┘ the deep rocks land here             rises `wellRise` rows a period
//
// If `gap` more rows of well change no rock's fate, then each period adds just that, for ever.
import { ROCK_ROWS, rowsOf, Tower } from "./tower";
import { growth, reappears, sameTurn, Span } from "./window";

/** A candidate: the rocks of the span that land below row `divide` are its deep rocks. */
export interface Well extends Span {
  divide: number;
  wellRise: number;
}

export interface Fronts extends Well {
  deepRocks: number[];
  /** The lowest row that a deep rock looks at. */
  bottom: number;
  /** No rock of the span lands in the rows from `quietFrom` up to `quietTo`. */
  quietFrom: number;
  quietTo: number;
  top: number;
  topRise: number;
  gap: number;
}

type Condition = (tower: Tower, fronts: Fronts) => boolean;

export const WELL_CONDITIONS: Record<string, Condition> = {
  "the same shape and jet come next": sameTurn,
  "the gap is whole laps of the jets": ({ jets }, { gap }) =>
    gap > 0 && gap % jets.length === 0,
  "the quiet stretch is long enough": (_, { quietFrom, quietTo, topRise }) =>
    quietTo - quietFrom >= topRise + ROCK_ROWS,
  "the well's bottom reappears": (tower, fronts) =>
    reappears(tower, fronts, fronts.bottom, fronts.quietTo, fronts.wellRise),
  "the tower's top reappears": (tower, fronts) =>
    reappears(tower, fronts, fronts.quietFrom, fronts.top, fronts.topRise),
  "deep rocks cross the gap unmoved": (tower, { deepRocks, quietFrom, gap }) =>
    deepRocks.every(
      (rock) =>
        tower.bitsPassing(rock, quietFrom + gap) === tower.bitsPassing(rock, quietFrom),
    ),
};

/** Proves that the rocks from `start` to `end` repeat for ever, on two fronts. */
export function provesWell(tower: Tower, well: Well): boolean {
  const fronts = measureFronts(tower, well);
  if (fronts.deepRocks.length === 0 || well.wellRise <= 0) return false;
  return Object.values(WELL_CONDITIONS).every((holds) => holds(tower, fronts));
}

export function measureFronts(tower: Tower, well: Well): Fronts {
  const top = tower.heights[well.start];
  const deepRocks: number[] = [];
  let [bottom, quietFrom, quietTo] = [top, 0, top];
  for (let rock = well.start; rock < well.end; rock++) {
    const row = tower.restRows[rock];
    if (row < well.divide) {
      deepRocks.push(rock);
      bottom = Math.min(bottom, row - 1);
      quietFrom = Math.max(quietFrom, row + rowsOf(tower.restBits[rock]));
    } else quietTo = Math.min(quietTo, row - 1);
  }
  const topRise = growth(tower, well);
  const gap = topRise - well.wellRise;
  return { ...well, deepRocks, bottom, quietFrom, quietTo, top, topRise, gap };
}
