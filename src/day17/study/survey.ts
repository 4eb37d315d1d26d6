// Compares the shortcut's answer with the proved answer, for one key or for many.
import { Budget } from "../../common/budget";
import { Tower } from "../engine/tower";
import { Guess, shortcut, Surface } from "../shortcut";
import { PART_2_ROCKS, prove, provedHeight, solve } from "../engine/solve";
import { topRows } from "./keys";

export interface Tally {
  key: string;
  patterns: number;
  wrong: number;
  /** How often no key had come back after three times as many rocks as the proof needed. */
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
  // Past the limit, we describe every top in the same way. A key then comes back, and the loop ends.
  const limited: Surface = (chamber) =>
    chamber.rocks > mostRocks ? "" : surface(chamber);
  const { end, height } = shortcut(tower, PART_2_ROCKS, limited);
  return end > mostRocks ? undefined : height;
}

export const MOST_KEY_ROWS = 40;
/** A few seconds' work, in rows read. */
const MOST_WORK = 1e7;

/** The shortcut's result for some jets, when its key holds the top `rows` rows. */
export interface KeyTrial {
  tower: Tower;
  rows: number;
  guess: Guess;
  guessed: bigint;
  truth: bigint;
}

export function tryKey(jets: string, rows: number): KeyTrial {
  const truth = solve(jets, "the jets").part2;
  const tower = new Tower(jets);
  const guess = new Budget("the jets", MOST_WORK, "no key came back").during((budget) =>
    shortcut(tower, PART_2_ROCKS, (chamber) => {
      budget.spend(rows);
      return topRows(rows)(chamber);
    }),
  );
  return { tower, rows, guess, guessed: guess.height, truth };
}
