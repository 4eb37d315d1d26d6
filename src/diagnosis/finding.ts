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

export function finding<Input extends Truth>(
  puzzle: Puzzle<Input>,
  mistake: Mistake<Input>,
  fitting: readonly Variant<Input>[],
  parting: Parting | undefined,
): Finding {
  const { id, does, fix } = mistake;
  const variants = fitting.flatMap(({ label }) => label ?? []);
  return { id, does, fix, variants, parting, test: smallTest(puzzle, mistake, fitting) };
}
