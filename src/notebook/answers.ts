// How a cell prints what it has worked out from the input.
import { isOverBudget } from "../common/budget";
import { Input } from "../common/puzzle";
import { runLimited } from "./host";
import { oneLine } from "./show";

/** How long the code that notebooks 01 and 02 teach may work on an input. */
export const SECONDS_ALLOWED = 5;
const STOPPED = "we stopped this code, because it needs too much time or memory on this input.";

/**
 * Prints a result, and says which input it is for. The code that we teach would take years on some
 * inputs, so a cell can give a function instead. If that has to be stopped, there is no result.
 */
export function answer<Result>(input: Input, label: string, work: () => Result): Result | undefined;
export function answer(input: Input, label: string, result: unknown): void;
export function answer(input: Input, label: string, given: unknown): unknown {
  if (typeof given !== "function") {
    const text = typeof given === "object" ? oneLine(given) : `${given as string}`;
    return console.log(`${label} for ${input.name}: ${text}`);
  }
  const ending = withinLimits(given as () => unknown);
  answer(input, label, ending ? ending.value : STOPPED);
  return ending?.value;
}

/** Gives what `work` returns, or nothing if that had to be stopped. */
export function withinLimits<Result>(work: () => Result): { value: Result } | undefined {
  const ending = runLimited(SECONDS_ALLOWED, () => work());
  if ("error" in ending) throw ending.error;
  return "value" in ending ? { value: ending.value as Result } : undefined;
}

/** Prints the library's answers. If part 2 cannot be proved, it says why, and gives part 1 alone. */
export function provedAnswers<Solution extends { part1: bigint; part2: bigint }>(
  input: Input,
  solve: (text: string, name: string) => Solution,
): Partial<Solution> {
  try {
    const solution = solve(input.text, input.name);
    answer(input, "Part 1", solution.part1);
    answer(input, "Part 2", solution.part2);
    return solution;
  } catch (error) {
    if (!isOverBudget(error)) throw error;
    answer(input, "Part 1", error.part1);
    console.log(error.message);
    return { part1: error.part1 } as Partial<Solution>;
  }
}

/** Prints a result, and says whether it equals the proved answer. Either may be missing. */
export function verdict(
  input: Input,
  label: string,
  result: bigint | number | undefined,
  proved: bigint | undefined,
): void {
  const truth =
    proved === undefined ? "There is no proved answer." : `The proved answer is ${proved}.`;
  if (result === undefined) answer(input, label, `none, because its code was stopped. ${truth}`);
  else if (proved === undefined) answer(input, label, `${result}. ${truth}`);
  else if (`${result}` === `${proved}`) answer(input, label, `${result}, which is right.`);
  else answer(input, label, `${result}, which is wrong. ${truth}`);
}
