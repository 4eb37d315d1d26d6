// Solvers of either day that simulate correctly, and then take the wrong value.
import { Budget } from "../budget";
import { Part, Truth, Variant } from "./mistake";

/** Answers with the value after the steps that `pick` gives, and not the `wanted` ones. */
export function wrongStep<Input extends Truth>(
  wanted: Partial<Record<Part, bigint>>,
  pick: (steps: bigint, input: Input, budget: Budget) => bigint,
  label?: string,
): Variant<Input> {
  const taken = (input: Input, part: Part, budget: Budget): bigint =>
    pick(wanted[part] ?? 0n, input, budget);
  return {
    label,
    parts: Object.keys(wanted).map(Number) as Part[],
    answer: (input, part, budget) => input.after(taken(input, part, budget)),
    parting(input, part, budget) {
      const step = taken(input, part, budget);
      return {
        kind: "step",
        right: { step: wanted[part] ?? 0n, value: input.answer(part) },
        wrong: { step, value: input.after(step) },
        loop: part === 2 ? input.loop() : undefined,
      };
    },
  };
}

/** Answers with a number that is no step's value. */
export function wrongNumber<Input extends Truth>(
  parts: readonly Part[],
  answer: (input: Input, part: Part) => bigint,
  label?: string,
): Variant<Input> {
  return {
    label,
    parts,
    answer,
    parting: (input, part) => ({
      kind: "number",
      right: input.answer(part),
      wrong: answer(input, part),
    }),
  };
}

/** Part 2 for each other power of ten in `zeros`. */
export function wrongZeros(steps: bigint, zeros: readonly number[]): Variant<Truth>[] {
  return zeros.map((count) => wrongStep({ 2: steps }, () => 10n ** BigInt(count), `10^${count}`));
}
