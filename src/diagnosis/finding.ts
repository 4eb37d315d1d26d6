import { Budget } from "../budget";
import { Description, Mistake, Part, Puzzle, Truth, Variant } from "./mistake";
import { Parting } from "./parting";
import { attempt } from "./share";

export interface SmallTest {
  input: string;
  part: Part;
  right: bigint;
  wrong: bigint;
  /** The variant that gives `wrong`. */
  variant?: string;
}

/** A mistake that fits an answer or a trace. */
export interface Finding extends Description {
  /** The labels of the variants that fit. */
  variants: string[];
  /** Where the first of them leaves the truth on this input, if that was found within budget. */
  parting?: Parting;
  test: SmallTest;
}

/** Runs the mistake on a small input: as the first `preferred` variant that one exposes. */
export function smallTest<Input extends Truth>(
  puzzle: Puzzle<Input>,
  { id, smallInputs, variants }: Mistake<Input>,
  preferred: readonly Variant<Input>[] = [],
): SmallTest {
  for (const variant of [...preferred, ...variants])
    for (const text of smallInputs) {
      const input = puzzle.open(text, id);
      for (const part of variant.parts) {
        const right = input.answer(part);
        const wrong = attempt(new Budget(id), (budget) => variant.answer(input, part, budget));
        if (wrong !== undefined && wrong !== right)
          return { input: text, part, right, wrong, variant: variant.label };
      }
    }
  throw new Error(`no small input exposes ${id}`);
}

interface Trial<Input extends Truth> {
  /** The part on the way to which the parting is looked for. */
  part: Part;
  variants: readonly Variant<Input>[];
  fits: (variant: Variant<Input>, budget: Budget) => boolean;
}

/** Tries some of a mistake's variants in turn, on one share of the budget. Nothing if none fits. */
export function tryMistake<Input extends Truth>(
  puzzle: Puzzle<Input>,
  input: Input,
  mistake: Mistake<Input>,
  { part, variants, fits }: Trial<Input>,
  whole: Budget,
): Finding | "not tried" | undefined {
  const fitting: Variant<Input>[] = [];
  const finished = attempt(whole, (budget) => {
    for (const variant of variants) if (fits(variant, budget)) fitting.push(variant);
    return true;
  });
  if (fitting.length === 0) return finished ? undefined : "not tried";
  return {
    id: mistake.id,
    does: mistake.does,
    fix: mistake.fix,
    variants: fitting.flatMap(({ label }) => label ?? []),
    parting: attempt(whole, (budget) => fitting[0].parting(input, part, budget)),
    test: smallTest(puzzle, mistake, fitting),
  };
}
