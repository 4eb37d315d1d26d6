// How often the shortcut is wrong, for each choice of key.
import { Budget } from "../../budget";
import { Tower } from "../engine/tower";
import { shortcut, Surface } from "../shortcut";
import { PART_2_ROCKS, prove, provedHeight } from "../solve";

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
