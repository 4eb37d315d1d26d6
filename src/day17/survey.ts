// Other guesses at what makes two towers alike, and how often each is wrong.
import { Budget } from "../budget";
import { Point } from "./block";
import { Tower } from "./engine/tower";
import { COLUMNS, shortcut, Stack, Surface, topRow } from "./shortcut";
import { PART_2_ROCKS, prove, provedHeight } from "./solve";

export function topRows(count: number): Surface {
  return (stack) =>
    Array.from({ length: count }, (_, depth) => topRow(stack, depth)).join("\n");
}

/** How far below the top each column's highest cell is. */
export function columnDepths(stack: Stack): string {
  const depthOf = (x: number): number => {
    let depth = 0;
    while (!stack.isSolid(x, stack.height - 1 - depth)) depth++;
    return depth;
  };
  return COLUMNS.map(depthOf).join();
}

/** The empty cells that can be reached from above by going left, right or down. */
export function flood(stack: Stack): Point[] {
  const reached: Point[] = [];
  for (let y = stack.height - 1, above = COLUMNS; above.length > 0; y--) {
    const row = new Set(above.filter((x) => !stack.isSolid(x, y)));
    for (const x of row)
      for (const next of [x - 1, x + 1]) if (!stack.isSolid(next, y)) row.add(next);
    above = [...row];
    for (const x of above) reached.push([x, y]);
  }
  return reached;
}

export interface Tally {
  key: string;
  patterns: number;
  wrong: number;
  /** The key had not recurred after three times the rocks that the proof needed. */
  noRepeat: number;
}

/** Tries the shortcut with each key on each pattern, against the proved answer to part 2. */
export function survey(
  patterns: readonly string[],
  keys: Record<string, Surface>,
): Tally[] {
  const tallies = Object.keys(keys).map((key) => ({
    key,
    patterns: patterns.length,
    wrong: 0,
    noRepeat: 0,
  }));
  return new Budget("The survey").during((budget) => {
    for (const jets of patterns) {
      const proof = prove(jets);
      for (const tally of tallies) {
        const height = guessedHeight(
          new Tower(jets, budget),
          keys[tally.key],
          3 * proof.span.end + 100,
        );
        if (height === undefined) tally.noRepeat++;
        else if (height !== provedHeight(proof, PART_2_ROCKS)) tally.wrong++;
      }
    }
    return tallies;
  });
}

function guessedHeight(
  tower: Tower,
  surface: Surface,
  mostRocks: number,
): bigint | undefined {
  // Past the limit every tower looks alike, which ends the search.
  const limited: Surface = (stack) => (stack.rocks > mostRocks ? "" : surface(stack));
  const { end, height } = shortcut(tower, PART_2_ROCKS, limited);
  return end > mostRocks ? undefined : height;
}
