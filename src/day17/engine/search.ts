// The search only suggests spans. The proofs decide, so a bad suggestion costs nothing but time.
import { SHAPES } from "../shapes";
import { MOST_ROCKS, Tower } from "./tower";
import { provesWell, Well } from "./well";
import { growth, provesWindow, sameTurn, Span } from "./window";

/** Drops rocks until a span is proved to repeat, or else until rock `last`. */
export function findRepeat(tower: Tower, last: number): Span | Well | undefined {
  // Nothing recurs before the jets come round, and a rock takes five or six of them.
  let next = 20 + Math.floor(tower.jets.length / 5.5);
  for (; next < last; next = nextLook(next)) {
    tower.dropUntil(next);
    const span = sinceSameTurn(tower);
    if (!span) continue;
    const proved = provesWindow(tower, span) ? span : tryPeriodOfLandings(tower, span);
    if (proved) return proved;
  }
  tower.dropUntil(last);
  return undefined;
}

function nextLook(rocks: number): number {
  const next = rocks + 20 + Math.floor(rocks / 8);
  return rocks < MOST_ROCKS ? Math.min(next, MOST_ROCKS) : next;
}

/** The span from the last moment that had the same shape and jet as this one. */
function sinceSameTurn(tower: Tower): Span | undefined {
  const span = { start: tower.rocks, end: tower.rocks };
  while ((span.start -= SHAPES.length) >= 0) if (sameTurn(tower, span)) return span;
  return undefined;
}

/** A period can hold the same turn many times, and a well's walls can take many periods to recur. */
function tryPeriodOfLandings(tower: Tower, shortest: Span): Span | Well | undefined {
  const end = tower.rocks;
  if (4 * (end - shortest.start) > end) return undefined;
  const period = periodOfLandings(tower, Math.floor(end / 2));
  const wallRows = growth(tower, { start: end - period, end });
  for (let laps = 1; laps <= wallRows && 4 * laps * period <= end; laps++) {
    const span = { start: end - laps * period, end };
    tower.budget.spend(2 * laps * period);
    if (laps === 1 && provesWindow(tower, span)) return span;
    const well = suggestWell(tower, span);
    if (well && provesWell(tower, well)) return well;
  }
  return undefined;
}

/** The shortest period of the last `count` rocks' shapes, columns and jets (Knuth-Morris-Pratt). */
function periodOfLandings({ rocks, restBits, nextJets }: Tower, count: number): number {
  const first = rocks - count;
  const alike = (i: number, j: number): boolean =>
    restBits[first + i] === restBits[first + j] &&
    nextJets[first + i] === nextJets[first + j];
  const border = new Int32Array(count);
  for (let i = 1, length = 0; i < count; i++) {
    while (length > 0 && !alike(i, length)) length = border[length - 1];
    if (alike(i, length)) length++;
    border[i] = length;
  }
  return count - border[count - 1];
}

/** The deep rocks are those that have risen less than the top has since the span before. */
function suggestWell(tower: Tower, { start, end }: Span): Well | undefined {
  const topRise = growth(tower, { start, end });
  let well: Well | undefined;
  for (let rock = start; rock < end; rock++) {
    const row = tower.restRows[rock];
    const wellRise = row - tower.restRows[rock - (end - start)];
    if (wellRise < topRise && row >= (well?.divide ?? 0))
      well = { start, end, divide: row + 1, wellRise };
  }
  return well;
}

/** The shortest pattern that blows the same way: "<><><>" is "<>". A well is then proved sooner. */
export function shortestPattern(jets: string): string {
  for (let factor = 2, rest = jets.length; rest > 1; factor++) {
    if (factor * factor > rest) factor = rest;
    for (; rest % factor === 0; rest /= factor) {
      const length = jets.length / factor;
      if (jets.slice(length) === jets.slice(0, -length)) jets = jets.slice(0, length);
    }
  }
  return jets;
}
