// Solvers of any day that simulate correctly, and go wrong in the count or in the skip.
import { Budget } from "../common/budget";
import { findCycle } from "../cycle";
import { Truth, Variant } from "./puzzle";
import { PuzzlePart } from "../common/puzzle";
import { count } from "../common/words";

/** The steps wanted, for each part that a bug can spoil. */
type Targets = Partial<Record<PuzzlePart, bigint>>;

function partsOf(wanted: Targets): PuzzlePart[] {
  return Object.keys(wanted).map(Number) as PuzzlePart[];
}

/** Answers with the value after the steps that `pick` gives, and not the `wanted` ones. */
export function wrongStep<Known extends Truth>(
  wanted: Targets,
  pick: (steps: bigint, input: Known, budget: Budget) => bigint,
  label?: string,
): Variant<Known> {
  return {
    label,
    parts: partsOf(wanted),
    answer: (input, part, budget) => input.after(pick(wanted[part] ?? 0n, input, budget)),
    parting(input, part, budget) {
      const right = wanted[part] ?? 0n;
      const taken = pick(right, input, budget);
      const says = `It answers for ${input.noun} ${count(taken)}, and not ${count(right)}.`;
      return { says, ...input.contrast(right, taken) };
    },
  };
}

/** Part 2 for each other power of ten in `zeros`. */
export function wrongZeros(steps: bigint, zeros: readonly number[]): Variant[] {
  return zeros.map((power) => wrongStep({ 2: steps }, () => 10n ** BigInt(power), `10^${power}`));
}

/** Two steps that have the same key. */
export interface Recurrence {
  start: bigint;
  end: bigint;
}

/** Looks at the key at step `first` and then every `stride` steps, until one recurs. */
export function repeatOf(
  keyAt: (step: number) => string,
  first: number,
  stride: number,
): Recurrence {
  const { tail, period } = findCycle(first, (step) => step + stride, keyAt);
  return { start: BigInt(first + stride * tail), end: BigInt(first + stride * (tail + period)) };
}

/** The steps left over after the whole laps are either made, or read from the stored lap. */
type LeftOver = "made" | "stored";

/** The value after `steps` for a solver that takes `repeat` for the loop. */
function skipTo(
  steps: bigint,
  truth: Truth,
  { start, end }: Recurrence,
  leftOver: LeftOver,
): bigint {
  if (steps <= end) return truth.after(steps);
  const from = leftOver === "made" ? end : start;
  const laps = (steps - from) / (end - start);
  const growth = truth.isGrowing ? truth.after(end) - truth.after(start) : 0n;
  return truth.after(steps - laps * (end - start)) + laps * growth;
}

/** Skips ahead by the repeat that `find` sees with a key that holds less than the whole state. */
export function guessing<Known extends Truth>(
  wanted: Targets,
  find: (input: Known, budget: Budget) => Recurrence,
  leftOver: LeftOver,
  label?: string,
): Variant<Known> {
  return {
    label,
    parts: partsOf(wanted),
    answer: (input, part, budget) =>
      skipTo(wanted[part] ?? 0n, input, find(input, budget), leftOver),
    parting(input, _, budget) {
      const repeat = find(input, budget);
      let step = repeat.end;
      for (; skipTo(step, input, repeat, "stored") === input.after(step); step++) budget.spend(200);
      const equal = `The solver treats the states after ${count(repeat.start)} and ${count(repeat.end)} ${input.noun}s as equal`;
      const says = `${equal}, so it thinks that it has found a loop. But ${input.noun} ${count(step)} is the first whose result does not follow that loop.`;
      return { says, ...input.contrast(repeat.start, repeat.end) };
    },
  };
}
