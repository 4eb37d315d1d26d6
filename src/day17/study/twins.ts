// Comparing the two moments of a span. Two rocks that fall one span apart are twins.
import { Point } from "../block";
import { Tower } from "../engine/tower";
import { growth, provesWindow, Span } from "../engine/window-proof";
import { COLUMNS } from "../shapes";

/** We compare three spans, or this many rocks if that is more. */
const FEWEST_ROCKS_COMPARED = 3000;

/** The number of the first rock that lands differently from its twin, if we find one. */
export function firstUnlikeTwin(tower: Tower, span: Span): number | undefined {
  if (provesWindow(tower.dropUntil(span.end), span)) return undefined;
  const [period, rise] = [span.end - span.start, growth(tower, span)];
  const last = span.start + Math.max(3 * period, FEWEST_ROCKS_COMPARED);
  const { restBits, restRows } = tower.dropUntil(last + period);
  for (let rock = span.start; rock < last; rock++) {
    const twin = rock + period;
    if (restBits[rock] !== restBits[twin] || restRows[rock] + rise !== restRows[twin])
      return rock + 1;
  }
  return undefined;
}

/** The cells in some rows of the first tower that differ from those `rise` higher in the second. */
export function unlikeCells(
  tower: Tower,
  span: Span,
  from: number,
  to: number,
  rise: number,
): Point[] {
  const later = tower.rowsAt(span.end, from + rise, to + rise);
  return [...tower.rowsAt(span.start, from, to)].flatMap((row, i) =>
    COLUMNS.filter((x) => ((row ^ later[i]) >> x) & 1).map((x): Point => [x, from + i]),
  );
}

/** How many of the top rows are equal at both moments, up to a limit of `most`. */
export function matchingDepth(tower: Tower, span: Span, most: number): number {
  const top = tower.heights[span.start];
  const from = Math.max(-1, top - most);
  const highest = unlikeCells(tower, span, from, top, growth(tower, span)).at(-1);
  return top - (highest ? highest[1] + 1 : from);
}
