// The search only suggests spans, and the proofs check them. A bad suggestion can waste time, but
// it cannot cause a wrong answer.
import { SHAPES } from "../shapes";
import { MOST_ROCKS, TowerView } from "./tower";
import { Well } from "./well-proof";
import { Span } from "./window-proof";

/** Drops rocks up to rock `last`, and stops now and then to make suggestions. */
export function* candidates(tower: TowerView, last: number): Generator<Span | Well> {
  // Nothing can repeat until every jet has been used, and a rock uses five or six jets.
  const first = 20 + Math.floor(tower.jets.length / 5.5);
  for (let next = first; next < last; next = nextLook(next)) {
    tower.dropUntil(next);
    const span = sinceSameTurn(tower);
    if (!span) continue;
    yield span;
    if (4 * (span.end - span.start) <= span.end) yield* periodsOfLandings(tower);
  }
}

function nextLook(rocks: number): number {
  const next = rocks + 20 + Math.floor(rocks / 8);
  return rocks < MOST_ROCKS ? Math.min(next, MOST_ROCKS) : next;
}

/** The span from the last moment that had the same shape and jet as this one. */
function sinceSameTurn(tower: TowerView): Span | undefined {
  const [end, shapes] = [tower.rocks, SHAPES.length];
  const jet = tower.nextJets[end];
  for (let start = end - shapes; start >= 0; start -= shapes)
    if (tower.nextJets[start] === jet) return { start, end };
  return undefined;
}

/**
 * Suggests longer spans. The same shape and jet can come up many times within one period, so this
 * measures the period of the landings. Then it tries multiples of that period for the well proof,
 * because the bottom of a well can take many periods to climb one whole tile.
 */
function* periodsOfLandings(tower: TowerView): Generator<Span | Well> {
  const end = tower.rocks;
  const period = periodOfLandings(tower, Math.floor(end / 2));
  const rowsPerPeriod = tower.heights[end] - tower.heights[end - period];
  for (let times = 1; times <= rowsPerPeriod && 4 * times * period <= end; times++) {
    const span = { start: end - times * period, end };
    tower.budget.spend(2 * times * period);
    if (times === 1) yield span;
    const well = suggestWell(tower, span);
    if (well) yield well;
  }
}

/** The shortest period of the last `count` rocks' shapes, columns and jets (Knuth-Morris-Pratt). */
function periodOfLandings(tower: TowerView, count: number): number {
  const first = tower.rocks - count;
  const alike = (i: number, j: number): boolean =>
    tower.restBits[first + i] === tower.restBits[first + j] &&
    tower.nextJets[first + i] === tower.nextJets[first + j];
  const border = new Int32Array(count);
  for (let i = 1, length = 0; i < count; i++) {
    while (length > 0 && !alike(i, length)) length = border[length - 1];
    if (alike(i, length)) length++;
    border[i] = length;
  }
  return count - border[count - 1];
}

/**
 * Guesses which rocks are deep. It compares each rock with its twin in the span before, and calls
 * the rock deep if its landing place has risen less than the top of the tower has.
 */
export function suggestWell(tower: TowerView, { start, end }: Span): Well | undefined {
  const topRise = tower.heights[end] - tower.heights[start];
  let well: Well | undefined;
  for (let rock = start; rock < end; rock++) {
    const row = tower.restRows[rock];
    const wellRise = row - tower.restRows[rock - (end - start)];
    if (wellRise < topRise && row >= (well?.deepBelow ?? 0))
      well = { start, end, deepBelow: row + 1, wellRise };
  }
  return well;
}

/** Shortens jets that repeat, such as "<><><>" to "<>". Fewer jets let the well proof end sooner. */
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
