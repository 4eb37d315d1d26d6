// When a budget runs out, what is known is still printed, and then the error is thrown on.
import { isOverBudget } from "../budget";
import { counted } from "../diagnosis/words";
import { printJson, printLines } from "./output";
import { Puzzle, Source } from "./puzzles";

interface Answers {
  part1?: bigint;
  part2?: bigint;
  steps?: bigint;
  cycle?: { tail?: number; period: bigint; growth?: bigint };
}

/** Prints both parts. `steps` replaces part 2's number of steps. */
export function printAnswers(puzzle: Puzzle, input: Source, json: boolean, steps?: bigint): void {
  const { text, name } = input;
  const known: Answers = {};
  try {
    if (steps === undefined) {
      const { part1, part2, cycle } = puzzle.solve(text, name);
      Object.assign(known, { part1, part2, cycle: { period: cycle.period } });
      // Day 14's tail is worked out when it is read.
      if (json) known.cycle = { ...cycle };
    } else {
      known.part1 = puzzle.part1(text, name);
      known.part2 = puzzle.after(text, steps, name);
      known.steps = steps;
    }
  } catch (error) {
    if (isOverBudget(error)) known.part1 ??= error.part1;
    throw error;
  } finally {
    if (known.part1 !== undefined) {
      if (json) printJson(known);
      else printLines(answerLines(known, puzzle));
    }
  }
}

function answerLines({ part1, part2, steps }: Answers, { step }: Puzzle): string[] {
  const label = steps === undefined ? "Part 2" : `After ${counted(steps, step)}`;
  return [`Part 1: ${part1}`, ...(part2 === undefined ? [] : [`${label}: ${part2}`])];
}
