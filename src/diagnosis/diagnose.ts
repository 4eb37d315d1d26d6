import { Budget } from "../budget";
import { Day } from "../input/day";
import { parseAnswer } from "./answer";
import { Finding, tryMistake } from "./finding";
import { Clue, Part, PARTS, Puzzle, Truth, Variant } from "./mistake";
import { attempt } from "./share";

export interface Diagnosis {
  day: Day;
  answer: bigint;
  /** The right answers. Part 2 is missing if no repeat was proved. */
  right: { part1: bigint; part2?: bigint };
  rightFor: Part[];
  /** Each gives exactly `answer` for `part`, where that is wrong. */
  mistakes: (Finding & { part: Part })[];
  /** These ran out of budget, so they are neither found nor ruled out. */
  notTried: { id: string; part: Part }[];
  /** What a wrong answer shows, whichever mistake gave it. */
  clues: Clue[];
}

/** Runs every known mistake on the input, and keeps those that give the answer. */
export function diagnose<Input extends Truth>(
  puzzle: Puzzle<Input>,
  text: string,
  written: bigint | number | string,
  name: string,
): Diagnosis {
  const answer = parseAnswer(written);
  const input = puzzle.open(text, name);
  const right = { part1: input.answer(1), part2: new Budget(name).attempt(() => input.answer(2)) };
  const rightFor = PARTS.filter((part) => right[`part${part}`] === answer);
  const mistakes: Diagnosis["mistakes"] = [];
  const notTried: Diagnosis["notTried"] = [];
  return new Budget(`${name}, known mistakes`).during((whole) => {
    for (const part of PARTS.filter((part) => !rightFor.includes(part)))
      for (const mistake of puzzle.mistakes) {
        const variants = mistake.variants.filter(({ parts }) => parts.includes(part));
        if (variants.length === 0) continue;
        const fits = (variant: Variant<Input>, budget: Budget): boolean => {
          input.answer(part); // Without the right answer, no answer is known to be wrong.
          return variant.answer(input, part, budget) === answer;
        };
        const found = tryMistake(puzzle, input, mistake, { part, variants, fits }, whole);
        if (found === "not tried") notTried.push({ id: mistake.id, part });
        else if (found) mistakes.push({ ...found, part });
      }
    const clues = rightFor.length > 0 ? [] : attempt(whole, () => input.clues(answer));
    return { day: puzzle.day, answer, right, rightFor, mistakes, notTried, clues: clues ?? [] };
  });
}
