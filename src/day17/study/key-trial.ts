import { Budget } from "../../budget";
import { Tower } from "../engine/tower";
import { provesWindow } from "../engine/window";
import { Guess, shortcut } from "../shortcut";
import { PART_2_ROCKS, solve } from "../solve";
import { topRows } from "./keys";

export const MOST_KEY_ROWS = 40;
/** A few seconds' work, in rows read. */
const MOST_WORK = 1e7;

/** What the shortcut makes of some jets when its key holds the top `rows` rows. */
export interface KeyTrial {
  tower: Tower;
  rows: number;
  guess: Guess;
  isProved: boolean;
  guessed: bigint;
  truth: bigint;
}

export function tryKey(jets: string, rows: number): KeyTrial {
  const truth = solve(jets, "the jets").part2;
  const tower = new Tower(jets);
  const guess = new Budget("the jets", MOST_WORK, "the key did not recur").during(
    (budget) =>
      shortcut(tower, PART_2_ROCKS, (stack) => {
        budget.spend(rows);
        return topRows(rows)(stack);
      }),
  );
  return {
    tower,
    rows,
    guess,
    isProved: provesWindow(tower, guess),
    guessed: guess.height,
    truth,
  };
}
