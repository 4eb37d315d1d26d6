// A rock's fate depends on its shape, on the jets, and on the rows that it looks at. If all of
// those are the same at two moments, the rocks after the second do what those after the first did,
// one window higher. That makes them the same at a third moment, and so on for ever.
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

/** Both moments have really happened to this tower, the one before the other. */
export function isSpanOf({ rocks }: Tower, { start, end }: Span): boolean {
  const areWhole = Number.isInteger(start) && Number.isInteger(end);
  return areWhole && 0 <= start && start < end && end <= rocks;
}

/** The same shape and the same jet come next at both moments. */
export function sameTurn({ nextJets }: Tower, { start, end }: Span): boolean {
  return (end - start) % SHAPES.length === 0 && nextJets[start] === nextJets[end];
}

/** The last thing a rock looks at is the row beneath it. The floor counts, as row -1. */
export function lowestRowSeen({ restRows }: Tower, { start, end }: Span): number {
  let lowest = restRows[start];
  for (let rock = start; rock < end; rock++) lowest = Math.min(lowest, restRows[rock]);
  return lowest - 1;
}

/** The earlier tower's rows `from` to `to` are in the later one, `rise` rows higher. */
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

export function growth({ heights }: Tower, { start, end }: Span): number {
  return heights[end] - heights[start];
}
