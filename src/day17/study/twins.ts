// Comparing the two moments of a span. Two rocks that fall one span apart are twins.
import { Point } from "../block";
import { Tower } from "../engine/tower";
import { growth, provesWindow, Span } from "../engine/window";
import { COLUMNS } from "../shapes";

/** A difference is looked for over three spans, and at least this many rocks. */
const FEWEST_ROCKS_COMPARED = 3000;

/** The number of the first rock that lands unlike its twin, if one is found. */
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

/** The cells of the earlier tower's rows `from` to `to` that differ `rise` rows up in the later one. */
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

/** How many rows, from the top down and at most `most`, are alike at both moments. */
export function matchingDepth(tower: Tower, span: Span, most: number): number {
  const top = tower.heights[span.start];
  const from = Math.max(-1, top - most);
  const highest = unlikeCells(tower, span, from, top, growth(tower, span)).at(-1);
  return top - (highest ? highest[1] + 1 : from);
}
