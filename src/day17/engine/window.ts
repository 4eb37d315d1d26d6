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

/** Proves that the rocks from `start` to `end` repeat for ever. */
export function provesWindow(tower: Tower, span: Span): boolean {
  const top = tower.heights[span.start];
  const lowest = lowestRowSeen(tower, span);
  return (
    sameTurn(tower, span) && reappears(tower, span, lowest, top, growth(tower, span))
  );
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
  return Buffer.compare(earlier, later) === 0;
}

export function growth({ heights }: Tower, { start, end }: Span): number {
  return heights[end] - heights[start];
}
