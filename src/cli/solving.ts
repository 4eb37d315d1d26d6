// The answers, the trace and the state.
import { isOverBudget } from "../common/budget";
import { Answers, Input, Puzzle } from "../common/puzzle";
import { printJson, printLines } from "./output";

interface Known extends Partial<Omit<Answers, "cycle">> {
  steps?: bigint;
  cycle?: Partial<Answers["cycle"]>;
}

/**
 * Prints both parts. `steps` replaces part 2's number of steps. When a budget runs out, what is known
 * is still printed, and then the error is thrown on.
 */
export async function printAnswers(
  puzzle: Puzzle,
  { text, name }: Input,
  json: boolean,
  steps?: bigint,
): Promise<void> {
  const known: Known = {};
  try {
    if (steps === undefined) {
      const { part1, part2, cycle } = puzzle.solve(text, name);
      Object.assign(known, { part1, part2, cycle: { period: cycle.period } });
      // A tail may be worked out only when it is read.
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
    if (known.part1 !== undefined)
      await (json ? printJson(known) : printLines(answerLines(known, puzzle)));
  }
}

function answerLines({ part1, part2, steps }: Known, { words }: Puzzle): string[] {
  const label =
    steps === undefined ? "Part 2" : `After ${steps} ${words.step}${steps === 1n ? "" : "s"}`;
  return [`Part 1: ${part1}`, ...(part2 === undefined ? [] : [`${label}: ${part2}`])];
}

/** Line n is the value after n steps. */
export function* traceLines(puzzle: Puzzle, input: Input, last: bigint): Generator<string> {
  let step = 0n;
  for (const value of puzzle.values(input)) {
    if (step > 0n) yield `${value}`;
    if (step++ === last) return;
  }
}
