// What the other runs show about one failure. All of it is measured: a known mistake or a formula that
// gives the program's answers, or a trait of the inputs on which it fails. A program may have two bugs,
// so either may leave some runs out.
import { greatest } from "d3-array";
import { Budget } from "../common/budget";
import { PuzzlePart } from "../common/puzzle";
import { magnitude } from "../common/words";
import { answerOf, attempt, Finding, findingOf } from "./finding";
import { isFailure, isLikeReal, isRight, Observation, stageOf, wraps } from "./observation";
import { Formula, Mistake, JudgedPuzzle, Trait, Variant } from "./puzzle";

export interface Fit {
  /** The known mistakes that fit equally well, or else what a formula does. */
  mistakes: Finding[];
  formula?: string;
  /** The answers that it gives, right or wrong, of so many in all. */
  given: Observation[];
  of: number;
}

export interface Split {
  trait: Trait;
  least: number;
  /** The runs on inputs that have at least so much of the trait, and the others. */
  sides: { failures: Observation[]; of: number }[];
}

export interface Causes {
  /** If nothing fits the first failure, this may be what fits another. */
  fit?: Fit;
  split?: Split;
  /** The failures that seem to have the same cause as the first, the smallest first. */
  alike: Observation[];
  /** The one to show. */
  example: Observation;
}

type Try = { given: Observation[]; does?: string; mistake?: Mistake; variant?: Variant };

/** With fewer answers, or fewer wrong ones if some are left out, something would fit by chance. */
const [FEWEST_ANSWERS, FEWEST_WRONG] = [6, 5];

export function causesOf(
  puzzle: JudgedPuzzle,
  lead: Observation,
  all: readonly Observation[],
): Causes {
  const { part, trouble, error } = lead;
  const failures = all
    .filter(
      (it) => isFailure(it) && it.part === part && it.trouble === trouble && it.error === error,
    )
    .sort((a, b) => a.on.truth.text.length - b.on.truth.text.length);
  const answers = all.filter((it) => !it.trouble && it.part === (part ?? it.part));
  const plain = failures.find(({ on }) => on.use === "small" && !on.trait);
  const fit = fitOf(puzzle, lead, answers) ?? (plain && fitOf(puzzle, plain, answers));
  const isFitted = (it: Observation): boolean => fit?.given.includes(it) ?? false;
  // Any answer, right or wrong, shows that the program did not crash or hang.
  const passes = answers.filter((it) => (trouble ? it.part === answers[0].part : isRight(it)));
  const split = isFitted(lead) ? undefined : splitOf(puzzle, lead, failures, passes);
  const alike = (split?.sides[0].failures ?? failures).filter(
    (it) => isFitted(it) === isFitted(lead) && (isFitted(it) || stageOf(it) === stageOf(lead)),
  );
  // A small input may bring out a second, harmless fault. So without a fit or a trait, it is shown
  // only if the program goes wrong in much the same way on most inputs of the real size too.
  const isReal = ({ on }: Observation): boolean => isLikeReal(on);
  const isUsual = alike.filter(isReal).length > passes.filter(isReal).length;
  const isNear = ({ on, value }: Observation, right = on.truth.answer(part ?? 2)): boolean =>
    4n * magnitude((value ?? right) - right) < right;
  const isFair = (it: Observation): boolean =>
    isFitted(it) || !!split || isReal(it) || (isUsual && !it.on.trait && isNear(it));
  return { fit, split, alike, example: alike.find((it) => !it.on.name && isFair(it)) ?? lead };
}

/** What gives one wrong answer, and the most of the others. A known mistake wins a tie. */
export function fitOf(
  puzzle: JudgedPuzzle,
  seen: Observation,
  answers: Observation[],
): Fit | undefined {
  const { on, part, value } = seen;
  if (!part || value === undefined) return undefined;
  const wrong = answers.filter(isFailure);
  const plain = answers.filter(({ on }) => on.use === "small" && !on.trait);
  const givenBy = (fits: Formula["fits"]): Observation[] => {
    const given = fits(on.truth, value)
      ? answers.filter((it) => fits(it.on.truth, it.value ?? 0n))
      : [];
    const share = (some: Observation[]): number =>
      some.filter((it) => given.includes(it)).length / some.length;
    const isMost = Math.min(share(wrong), share(answers)) >= 2 / 3 || share(plain) === 1;
    const fewestWrong = share(answers) === 1 ? 2 : FEWEST_WRONG;
    return isMost && given.length >= FEWEST_ANSWERS && given.filter(isFailure).length >= fewestWrong
      ? given
      : [];
  };
  const triesOf = (mistakes: readonly Mistake[]): Try[] =>
    new Budget("Known mistakes").during((whole) =>
      mistakes.flatMap((mistake) =>
        mistake.variants.flatMap((variant) => {
          const gives: Formula["fits"] = (input, theirs) =>
            attempt(whole, (budget) => answerOf(variant, input, part, budget)) === theirs;
          return variant.parts.includes(part) ? { mistake, variant, given: givenBy(gives) } : [];
        }),
      ),
    );
  const tries = triesOf(puzzle.mistakes);
  for (const { does, fits } of [
    ...formulasOfAnyDay(part, value),
    ...puzzle.formulas(part, on.truth, value),
  ])
    tries.push({ does, given: givenBy(fits) });
  if (tries.every(({ given }) => given.length < answers.length))
    tries.push(...triesOf(puzzle.rareMistakes));
  const { given, does } = greatest(tries, (it) => it.given.length) as Try;
  const ties = tries.filter((it) => !does && given.length > 0 && it.given.length === given.length);
  const mistakes = [...new Set(ties.flatMap((it) => it.mistake ?? []))].map((mistake) => {
    const variants = ties.flatMap((it) => (it.mistake === mistake && it.variant) || []);
    return { ...findingOf(puzzle, mistake, variants, part), likely: true };
  });
  return given.length > 0 ? { mistakes, formula: does, given, of: answers.length } : undefined;
}

function formulasOfAnyDay(part: PuzzlePart, first: bigint): Formula[] {
  const unit = (theirs: bigint): bigint =>
    10n ** BigInt(/0{3,}$/.exec(`${theirs}`)?.[0].length ?? 0);
  return Object.entries<Formula["fits"]>({
    "gives the same number for every input": (_, theirs) => theirs === first,
    "gives part 1's answer again": (input, theirs) => theirs === input.answer(1),
    "keeps only 32 bits of the answer": (input, theirs) => wraps(32, input.answer(part), theirs),
    "keeps only 16 bits of the answer": (input, theirs) => wraps(16, input.answer(part), theirs),
    "rounds the right answer": (input, theirs) =>
      magnitude(theirs - input.answer(part)) < unit(theirs),
  }).map(([does, fits]) => ({ does, fits }));
}

/**
 * The trait that best sets the failing inputs apart. Real inputs differ from small ones in many ways
 * at once, so a trait counts only if the program fails on an input that was made to have it alone.
 */
function splitOf(
  puzzle: JudgedPuzzle,
  lead: Observation,
  failures: Observation[],
  passes: Observation[],
): Split | undefined {
  const splits = puzzle.traits.flatMap((trait) => {
    const measure = ({ on }: Observation): number => trait.measure(on.truth);
    const made = failures.filter(({ on }) => on.trait === trait.id);
    const least = Math.min(...[lead, ...made].map(measure));
    const sides = [true, false].map((has) => {
      const [failing, passing] = [failures, passes].map((some) =>
        some.filter((it) => measure(it) >= least === has),
      );
      return { failures: failing, of: failing.length + passing.length };
    });
    const [having, lacking] = sides.map((it) => it.failures.length / it.of);
    const isClear = made.length > 0 && failures.length > 1 && having >= 1 / 3 && lacking <= 0.1;
    return isClear && sides[1].of >= FEWEST_ANSWERS
      ? { trait, least, sides, gap: having - 5 * lacking }
      : [];
  });
  return greatest(splits, ({ gap }) => gap);
}
