// Finds the known mistakes that would give one wrong answer, or one trace.
import { Budget } from "../common/budget";
import { PuzzlePart } from "../common/puzzle";
import { Mistake, JudgedPuzzle, Scene, Truth, Variant } from "./puzzle";
import { perInput } from "./remember";

/** A second or two for one try. All of the mistakes together need a third of it on a real input. */
const MOST_WORK = 3e8;

export interface SmallTest {
  input: string;
  part: PuzzlePart;
  right: bigint;
  wrong: bigint;
  /** The variant that gives `wrong`. */
  variant?: string;
}

/** A mistake that fits the evidence. */
export interface Finding extends Pick<Mistake, "id" | "does" | "fix"> {
  part: PuzzlePart;
  /** Whether a fit by chance is rare. */
  likely: boolean;
  /** The labels of the variants that fit. */
  variants: string[];
  /** Where the first of them leaves the truth on this input, if that was found within budget. */
  parting?: Scene;
  /** It exposes a variant that fits. There is none if no small input is known to. */
  test?: SmallTest;
}

/** A budget for one try. The whole that it belongs to may have a limit too, and reports the progress. */
class TryBudget extends Budget {
  private left = MOST_WORK;

  constructor(private readonly whole: Budget) {
    super("A try");
  }

  override spend(work: number): void {
    this.whole.spend(work);
    if ((this.left -= work) < 0) throw this.exhausted("work");
  }
}

/** Gives nothing if `work` takes too long, or needs a proof that there is not. */
export function attempt<Value>(whole: Budget, work: (budget: Budget) => Value): Value | undefined {
  return new TryBudget(whole).attempt(work);
}

const answersTo = perInput<Truth, [], Map<Variant, Partial<Record<PuzzlePart, bigint>>>>(
  () => new Map(),
);

/** A variant's answers are kept, since the judge asks again after more runs of a program. */
export function answerOf(variant: Variant, input: Truth, part: PuzzlePart, budget: Budget): bigint {
  const known = answersTo(input).get(variant) ?? {};
  answersTo(input).set(variant, known);
  return (known[part] ??= variant.answer(input, part, budget));
}

/** The mistakes that have a variant that `fits`, and the ids of those that ran out of budget. */
export function mistakesThat(
  puzzle: JudgedPuzzle,
  input: Truth,
  part: PuzzlePart | undefined,
  fits: (variant: Variant, budget: Budget) => boolean,
): { mistakes: Finding[]; notTried: string[] } {
  const notTried: string[] = [];
  const mistakes = new Budget("Known mistakes", 2 * MOST_WORK).during((whole) =>
    puzzle.mistakes.flatMap((mistake) => {
      const found: Variant[] = [];
      const hasFinished = attempt(whole, (budget) => {
        for (const variant of mistake.variants) if (fits(variant, budget)) found.push(variant);
        return true;
      });
      if (!hasFinished && found.length === 0) notTried.push(mistake.id);
      if (found.length === 0) return [];
      const parting = attempt(whole, (it) => found[0].parting?.(input, part ?? 2, it));
      return { ...findingOf(puzzle, mistake, found, part), parting };
    }),
  );
  return { mistakes, notTried };
}

/** Its test is one that fails for `part`. Without a part, it may be for either. */
export function findingOf(
  puzzle: JudgedPuzzle,
  mistake: Mistake,
  variants: readonly Variant[],
  part?: PuzzlePart,
): Finding {
  const { id, does, fix } = mistake;
  const labels = new Set(variants.flatMap(({ label }) => label ?? []));
  const test = smallTest(puzzle, mistake, variants, part);
  return { id, does, fix, part: part ?? 2, likely: false, variants: [...labels], test };
}

/** The first small input that exposes one of these variants. */
function smallTest(
  puzzle: JudgedPuzzle,
  { id, smallInputs }: Mistake,
  variants: readonly Variant[],
  wanted?: PuzzlePart,
): SmallTest | undefined {
  const inputs = smallInputs.map((text) => ({ text, truth: puzzle.open({ text, name: id }) }));
  for (const variant of variants)
    for (const { text, truth } of inputs)
      for (const part of wanted ? [wanted] : variant.parts) {
        const right = truth.answer(part);
        const wrong = attempt(new Budget(id), (it) => variant.answer(truth, part, it)) ?? right;
        if (wrong !== right) return { input: text, part, right, wrong, variant: variant.label };
      }
  return undefined;
}

/** The ids of the mistakes whose usual form gets both of an input's answers right. */
export function mistakesMissedBy(puzzle: JudgedPuzzle, text: string): string[] {
  const input = puzzle.open({ text, name: "the input" });
  const passes = ([variant]: readonly Variant[], budget: Budget): boolean =>
    variant.parts.every((part) => variant.answer(input, part, budget) === input.answer(part));
  return puzzle.mistakes
    .filter(({ id, variants }) => attempt(new Budget(id), (budget) => passes(variants, budget)))
    .map(({ id }) => id);
}
