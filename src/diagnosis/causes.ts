// Looks for the cause of one group of failures. A cause must account for every one of them, and for
// the right answers too. If none does, we give none.
import { Budget } from "../budget";
import { Answer, Cause, Clue, Part, Puzzle, Trait } from "../puzzle";
import { magnitude } from "../words";
import { attempt, Finding, mistakesFitting } from "./finding";
import { isFailure, isLikeReal, isRight, Observation, rightFor, valueIn } from "./observation";

/** A cause that any puzzle's answers can show. */
export type Symptom = "unsteady" | "constant" | "rounded";

/** A trait that the failures have and the passes lack. */
export interface Split {
  trait: Trait;
  leastFailing: number;
  /** How many inputs that have the trait got a right answer even so. */
  lucky: number;
  own?: number;
}

export interface Causes {
  /** The failures that the causes account for. Any others are on inputs that do not decide. */
  explained: Observation[];
  mistakes: Finding[];
  /** These ran out of budget, so they are neither found nor ruled out. */
  notTried: string[];
  cause?: Cause;
  symptom?: Symptom;
  splits: Split[];
  /** What the wrong answer to the reader's own input shows by itself. */
  clues: Clue[];
}

/** With fewer answers than this, only the known mistakes are tried. */
const FEWEST_ANSWERS = 3;
const [MOST_TRAITS, FEWEST_PASSES] = [2, 5];

export function causesOf(
  puzzle: Puzzle,
  failures: Observation[],
  all: readonly Observation[],
  budget: Budget,
): Causes {
  const none: Causes = { explained: failures, mistakes: [], notTried: [], splits: [], clues: [] };
  const [first] = failures;
  if (!first || first.mendedBy) return none;
  if (first.step !== undefined)
    return { ...none, ...mistakesFitting(puzzle, failures, all, budget) };
  const { part, outcome } = first;
  const isWrong = part && outcome.kind === "answer";
  // Any answer, right or wrong, shows that the program did not crash or hang.
  const passes = all.filter(
    (it) => it.part === (part ?? it.part) && (isWrong ? isRight(it) : valueIn(it) !== undefined),
  );
  const own = failures.find(({ on }) => on.use === "own");
  const clues = (own && attempt(budget, () => cluesIn(own))) ?? [];
  const tries: Causes[] = [];
  for (const explained of narrowed(failures)) {
    const evidence = [...explained, ...passes];
    const rest = all.filter((it) => it.part !== part);
    const found = isWrong
      ? mistakesFitting(puzzle, explained, [...evidence, ...rest], budget, clues)
      : {};
    const causes = { ...none, ...found, explained, clues };
    if (causes.mistakes.some(({ likely }) => likely)) return causes;
    if (isWrong && evidence.length >= FEWEST_ANSWERS) {
      causes.symptom = symptomIn(evidence);
      causes.cause = overflowIn(explained) ?? puzzle.explain(part, evidence.map(answerOf));
    }
    if (causes.symptom ?? causes.cause?.isExact) return causes;
    tries.push({ ...causes, splits: splitsBetween(puzzle, explained, passes, all) });
  }
  return (
    tries.find(({ splits }) => splits.length > 0) ?? tries.find(({ cause }) => cause) ?? tries[0]
  );
}

/**
 * A program may have a second, harmless fault that only odd or small inputs bring out. So these are all
 * of its failures, then all but those on odd inputs, and then those on inputs of the real size.
 */
function narrowed(failures: Observation[]): Observation[][] {
  const real = failures.filter(({ on }) => isLikeReal(on));
  const size = Math.min(...real.map(({ on }) => on.truth.text.length));
  const plain = failures.filter((it) => real.includes(it) || !it.on.trait);
  const large = failures.filter(({ on }) => on.truth.text.length >= size);
  return [
    failures,
    ...[plain, large].filter(({ length }) => real.length > 0 && length < failures.length),
  ];
}

export function isExplained({ mistakes, cause, symptom }: Causes): boolean {
  const isNamed = mistakes.filter(({ likely }) => likely).length === 1;
  return Boolean(isNamed || cause?.isExact || symptom);
}

function answerOf(seen: Observation): Answer {
  return { input: seen.on.truth, theirs: valueIn(seen) ?? 0n, isRight: isRight(seen) };
}

/** What a wrong answer shows: that it has overflowed, or else whatever its puzzle can read from it. */
export function cluesIn(seen: Observation): Clue[] {
  const { on, outcome } = seen;
  if (outcome.kind !== "answer") return [];
  const [{ value, slack = 0n }, part] = [outcome, seen.part as Part];
  const bits = [32, 16].find((bits) =>
    [BigInt.asIntN(bits, rightFor(seen)), BigInt.asUintN(bits, rightFor(seen))].includes(value),
  );
  if (!bits || slack > 0n) return on.truth.clues(value, slack).filter((it) => it.part === part);
  const says = `The number is what is left of part ${part}'s answer in ${bits} bits.`;
  return [{ kind: "overflow", part, says }];
}

function overflowIn(failures: readonly Observation[]): Cause | undefined {
  if (!failures.every((it) => cluesIn(it)[0]?.kind === "overflow")) return undefined;
  return { says: cluesIn(failures[0])[0].says, change: "Use 64-bit integers.", isExact: true };
}

function symptomIn(evidence: readonly Observation[]): Symptom | undefined {
  if (new Set(evidence.map(({ on }) => on)).size < evidence.length) return "unsteady";
  const values = evidence.map((it) => valueIn(it) ?? 0n);
  if (values.every((it) => 10_000n * magnitude(it - values[0]) <= magnitude(it))) return "constant";
  const isRounded = (value: bigint, i: number): boolean =>
    value % 10_000n === 0n && 10_000n * magnitude(value - rightFor(evidence[i])) <= value;
  return values.every(isRounded) && evidence.some(isFailure) ? "rounded" : undefined;
}

/**
 * Real inputs differ from small ones in many ways at once. So a trait counts only if the program also
 * fails on an input that was made to differ in that trait alone.
 */
function splitsBetween(
  puzzle: Puzzle,
  failures: readonly Observation[],
  passes: readonly Observation[],
  all: readonly Observation[],
): Split[] {
  const splits = puzzle.traits.flatMap((trait) => {
    if (!failures.some(({ on }) => on.trait === trait.id) || failures.length < 2) return [];
    const measure = ({ on }: Observation): number => trait.measure(on.truth);
    const leastFailing = Math.min(...failures.map(measure));
    const amounts = [...new Map(passes.map((it) => [it.on, measure(it)])).values()];
    const below = amounts.filter((amount) => amount < leastFailing);
    const lucky = amounts.length - below.length;
    if (below.length < FEWEST_PASSES || lucky > (trait.isChancy ? failures.length : 0)) return [];
    const own = all.find(({ on }) => on.use === "own");
    return { trait, leastFailing, lucky, own: own && measure(own) };
  });
  return splits.length <= MOST_TRAITS ? splits : [];
}
