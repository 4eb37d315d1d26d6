// Solvers of either day that simulate correctly, but whose key holds less than the whole state.
import { Budget } from "../budget";
import { Part, Truth, Variant } from "./mistake";

/** Two steps that have the same key. */
export interface Repeat {
  start: bigint;
  end: bigint;
}

/** Looks at the key at step `first` and then every `stride` steps, until one recurs. */
export function firstRepeat(
  keyAt: (step: number) => string,
  first: number,
  stride: number,
): Repeat {
  const seen = new Map<string, number>();
  for (let step = first; ; step += stride) {
    const key = keyAt(step);
    const start = seen.get(key);
    if (start !== undefined) return { start: BigInt(start), end: BigInt(step) };
    seen.set(key, step);
  }
}

/** The steps left over after the whole laps are either made, or read from the stored lap. */
export type LeftOver = "made" | "stored";

/** The value after `steps` for a solver that takes `repeat` for the loop. */
function skipTo(steps: bigint, truth: Truth, { start, end }: Repeat, leftOver: LeftOver): bigint {
  if (steps <= end) return truth.after(steps);
  const from = leftOver === "made" ? end : start;
  const laps = (steps - from) / (end - start);
  const growth = truth.after(end) - truth.after(start);
  return truth.after(steps - laps * (end - start)) + laps * growth;
}

/** Skips ahead by the repeat that `find` sees. */
export function guessing<Input extends Truth>(
  wanted: Partial<Record<Part, bigint>>,
  find: (input: Input, budget: Budget) => Repeat,
  leftOver: LeftOver,
  label?: string,
): Variant<Input> {
  return {
    label,
    parts: Object.keys(wanted).map(Number) as Part[],
    answer: (input, part, budget) =>
      skipTo(wanted[part] ?? 0n, input, find(input, budget), leftOver),
    parting(input, _, budget) {
      const repeat = find(input, budget);
      const guessed = (step: bigint): bigint => skipTo(step, input, repeat, "stored");
      let step = repeat.end;
      for (; guessed(step) === input.after(step); step++) budget.spend(200);
      const moments = [repeat.start, repeat.end].map((step) => ({
        step,
        value: input.after(step),
        rows: input.state(step),
      }));
      const sides = { right: input.after(step), wrong: guessed(step) };
      return { kind: "key", moments, loop: input.loop(), step, ...sides };
    },
  };
}
