// The window proof, which notebook 02 explains. Where a rock lands depends only on its shape, on
// the jets, and on the rows that it looks at. Suppose that all three are the same at two moments.
// Then the rocks after the second moment land just as the rocks after the first did, only higher.
// So all three are the same at a third moment too, and so on for ever.
import { SHAPES } from "../shapes";
import { Tower } from "./tower";

/** Two moments, each given as the number of rocks that have fallen. */
export interface Span {
  start: number;
  end: number;
}

/** Whether the rocks between the span's two moments are sure to repeat for ever. */
export function provesWindow(tower: Tower, span: Span): boolean {
  if (!isSpanOf(tower, span) || !sameTurn(tower, span)) return false;
  const top = tower.heights[span.start];
  return reappears(tower, span, lowestRowSeen(tower, span), top, growth(tower, span));
}

/** Whether this tower has reached both moments, and the start comes before the end. */
export function isSpanOf({ rocks }: Pick<Tower, "rocks">, { start, end }: Span): boolean {
  const areWhole = Number.isInteger(start) && Number.isInteger(end);
  return areWhole && 0 <= start && start < end && end <= rocks;
}

/** Whether the same shape and the same jet come next at both moments. */
export function sameTurn({ nextJets }: Tower, { start, end }: Span): boolean {
  return (end - start) % SHAPES.length === 0 && nextJets[start] === nextJets[end];
}

/** The lowest row that a rock looks at is the row below it. The floor is row -1. */
export function lowestRowSeen({ restRows }: Tower, { start, end }: Span): number {
  let lowest = restRows[start];
  for (let rock = start; rock < end; rock++) lowest = Math.min(lowest, restRows[rock]);
  return lowest - 1;
}

/** Whether some rows of the first tower equal the rows `rise` higher in the second. */
export function reappears(
  tower: Tower,
  span: Span,
  from: number,
  to: number,
  rise: number,
): boolean {
  const earlier = tower.rowsAt(span.start, from, to);
  const later = tower.rowsAt(span.end, from + rise, to + rise);
  for (let y = 0; y < earlier.length; y++) if (earlier[y] !== later[y]) return false;
  return true;
}

/** How many rows the tower gains during the span. */
export function growth({ heights }: Tower, { start, end }: Span): number {
  return heights[end] - heights[start];
}
