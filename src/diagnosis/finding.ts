// Finds the known mistakes that would give the very numbers that a reader's solver gave.
import { Budget } from "../budget";
import { Clue, Mistake, Part, Puzzle, Scene, Truth, Variant } from "../puzzle";
import { magnitude } from "../words";
import {
  firstWrongStep,
  isRight,
  Observation,
  rightFor,
  smallestFirst,
  valueIn,
} from "./observation";
import { perInput } from "./remember";

/** About a second. The unit is the engine's cheapest work. */
const MOST_WORK = 3e8;
/** So many wrong answers, or so many answers in all, do not fit a mistake by chance. */
const [ENOUGH_FAILURES, ENOUGH_ANSWERS] = [3, 6];
/** One number's fit is rare if at most one in so many of the numbers round it has one too. */
const RARE = 100n;

export interface SmallTest {
  input: string;
  part: Part;
  right: bigint;
  wrong: bigint;
  /** The variant that gives `wrong`. */
  variant?: string;
}

/** A mistake that fits the evidence. */
export interface Finding extends Pick<Mistake, "id" | "does" | "fix"> {
  part: Part;
  /** Whether a fit by chance is rare. */
  likely: boolean;
  /** The labels of the variants that fit. */
  variants: string[];
  /** Where the first of them leaves the truth on this input, if that was found within budget. */
  parting?: Scene;
  /** It exposes a variant that fits. There is none if no small input is known to. */
  test?: SmallTest;
}

/** A budget for one try. The whole that it belongs to has no limit, and reports the progress. */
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

const answersTo = perInput<Truth, [], Map<Variant, Partial<Record<Part, bigint>>>>(() => new Map());

/** A variant's answers are kept, since the judge asks again after each run of a program. */
function answerOf(variant: Variant, input: Truth, part: Part, budget: Budget): bigint {
  const known = answersTo(input).get(variant) ?? {};
  answersTo(input).set(variant, known);
  return (known[part] ??= variant.answer(input, part, budget));
}

/**
 * The mistakes that give all of the `evidence`, of which the `failures` are for one part, or are from
 * a trace. With no failures, they are those that go wrong only after the trace has ended.
 */
export function mistakesFitting(
  puzzle: Puzzle,
  failures: readonly Observation[],
  evidence: readonly Observation[],
  whole: Budget,
  clues: readonly Clue[] = [],
): { mistakes: Finding[]; notTried: string[] } {
  const [shown = evidence[0]] = failures;
  const { on, part = 2, outcome } = shown;
  if (outcome.kind === "answer" && outcome.slack) return { mistakes: [], notTried: [] };
  const trace = evidence.filter(({ step }) => step !== undefined);
  // Wrong answers to small inputs rule out the most, and the soonest.
  const answers = smallestFirst(evidence.filter((it) => it.part && it.part === shown.part)).sort(
    (a, b) => Number(isRight(a)) - Number(isRight(b)),
  );
  const difference = firstWrongStep(trace);
  const mayBeInSkip = !difference || difference.lastRight < difference.step - 1n;
  const outcomes = new Set<bigint>();
  const fits = (variant: Variant, budget: Budget): boolean => {
    const gives = (it: Observation): boolean => {
      const answer = answerOf(variant, it.on.truth, part, budget);
      outcomes.add(answer);
      return answer === valueIn(it);
    };
    if (shown.part && !(variant.parts.includes(part) && answers.every(gives))) return false;
    if (!variant.after) return shown.part !== undefined && mayBeInSkip;
    if (trace.some((it) => variant.after?.(on.truth, it.step ?? 0n, budget) !== valueIn(it)))
      return false;
    return failures.length > 0 || answerOf(variant, on.truth, 2, budget) !== on.truth.answer(2);
  };
  const isEnough =
    answers.length >= ENOUGH_ANSWERS || (answers.length > 0 && failures.length >= ENOUGH_FAILURES);
  const notTried: string[] = [];
  const tryAll = (mistakes: readonly Mistake[]): [Mistake, Variant[]][] =>
    mistakes.flatMap((mistake) => {
      const found: Variant[] = [];
      const hasFinished = attempt(whole, (budget) => {
        for (const variant of mistake.variants) if (fits(variant, budget)) found.push(variant);
        return true;
      });
      if (!hasFinished && found.length === 0) notTried.push(mistake.id);
      return found.length > 0 ? [[mistake, found]] : [];
    });
  const common = tryAll(puzzle.mistakes);
  // A rare mistake that spoils part 1 would be found there, and with less work.
  const hasPart1 = part === 2 && evidence.some((it) => it.part === 1);
  const rare = puzzle.rareMistakes.filter(
    ({ variants }) => !(hasPart1 && variants[0].parts.includes(1)),
  );
  const found = common.length === 0 && isEnough ? tryAll(rare) : common;
  const isRare = !clues.some(({ isCommon }) => isCommon) && isAlone(shown, outcomes);
  const mistakes = found.map(([mistake, variants]) => ({
    ...findingOf(puzzle, mistake, variants),
    part,
    likely:
      isEnough ||
      (shown.part !== undefined && isRare) ||
      (!!difference && variants[0].after !== undefined),
    parting: isEnough
      ? undefined
      : attempt(whole, (it) => variants[0].parting?.(on.truth, part, it)),
  }));
  return { mistakes, notTried };
}

/** Whether mistakes give few of the numbers that are about as wrong as this answer is. */
function isAlone(seen: Observation, outcomes: ReadonlySet<bigint>): boolean {
  const answer = valueIn(seen) ?? 0n;
  const reach = magnitude(answer - rightFor(seen)) / 4n;
  const neighbours = [...outcomes].filter((outcome) => magnitude(outcome - answer) <= reach);
  return RARE * BigInt(neighbours.length) <= 2n * reach + 1n;
}

export function findingOf(
  puzzle: Puzzle,
  mistake: Mistake,
  variants: readonly Variant[],
): Omit<Finding, "part" | "likely"> {
  const { id, does, fix } = mistake;
  const labels = [...new Set(variants.flatMap(({ label }) => label ?? []))];
  return { id, does, fix, variants: labels, test: smallTest(puzzle, mistake, variants) };
}

/** The first small input that exposes all of these variants, or else the most of them. */
function smallTest(
  puzzle: Puzzle,
  { id, smallInputs }: Mistake,
  variants: readonly Variant[],
): SmallTest | undefined {
  let best: SmallTest[] = [];
  for (const text of smallInputs) {
    const input = puzzle.open({ text, name: id });
    const tests = variants.flatMap((variant) => {
      for (const part of variant.parts) {
        const right = input.answer(part);
        const wrong = attempt(new Budget(id), (budget) => variant.answer(input, part, budget));
        if (wrong !== undefined && wrong !== right)
          return [{ input: text, part, right, wrong, variant: variant.label }];
      }
      return [];
    });
    if (tests.length > best.length) best = tests;
    if (best.length === variants.length) break;
  }
  return best[0];
}

/** The ids of the mistakes whose usual form gets both of an input's answers right. */
export function mistakesMissedBy(puzzle: Puzzle, text: string): string[] {
  const input = puzzle.open({ text, name: "the input" });
  const passes = ([variant]: readonly Variant[], budget: Budget): boolean =>
    variant.parts.every((part) => variant.answer(input, part, budget) === input.answer(part));
  return puzzle.mistakes
    .filter(({ id, variants }) => attempt(new Budget(id), (budget) => passes(variants, budget)))
    .map(({ id }) => id);
}
