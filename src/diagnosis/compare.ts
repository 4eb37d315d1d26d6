// A trace against the truth. It may or may not begin with step 0, and may number its steps from 0 or
// from 1, so it is taken in each way that it could be meant, and the one that fits best is kept.
import { Budget } from "../budget";
import { Input, Puzzle, Scene, Truth, Variant } from "../puzzle";
import { count, plural } from "../words";
import { attempt, Finding, findingPassage, findingOf, fitting } from "./finding";
import { Advice, Passage, Report } from "./report";
import { readTrace, Trace } from "./trace";

const MOST_FINDINGS_SHOWN = 2;

export interface Difference {
  step: bigint;
  /** The line of the trace that holds it. */
  line: number;
  right: bigint;
  theirs: bigint;
  /** The last step before it in the trace, or else 0. */
  lastRight: bigint;
  /** How many of the trace's values differ in all. */
  count: number;
  /** The step made correctly, if it is within budget. */
  scene?: Scene;
}

export interface Comparison {
  day: string;
  /** Which of the trace's numbers were taken for its values. */
  read: string;
  /** How many values the trace has, and the steps that its first and last were taken for. */
  count: number;
  first: bigint;
  last: bigint;
  /** The trace's own number for its first step, if it has one. */
  theirFirst?: bigint;
  /** Missing if the trace is right. */
  difference?: Difference;
  /** Each has this very trace. If that is right, each goes wrong only later. */
  mistakes: Finding[];
  notTried: string[];
}

/** A trace, with `shift` added to each of its steps, and how many of its first values are then right. */
interface Reading extends Trace {
  shift: bigint;
  agreed: number;
}

export function compare(puzzle: Puzzle, given: Input, trace: Input): Comparison {
  return weighTrace(puzzle, puzzle.open(given), trace).comparison;
}

/** Also tells whether a solver could have printed this trace. */
export function weighTrace(
  puzzle: Puzzle,
  input: Truth,
  written: Input,
): { comparison: Comparison; allows: (variant: Variant, budget: Budget) => boolean } {
  const trace = readTrace(written, input, puzzle.words.value);
  const { entries } = trace;
  const agreement = (shift: bigint, after: (step: bigint) => bigint | undefined): number => {
    const index = entries.findIndex(({ step, value }) => after(step + shift) !== value);
    return index < 0 ? entries.length : index;
  };
  // The longest agreement comes first, and of equals the reading that starts at step 1.
  const readings = (entries[0].step === 0n ? [1n, 0n] : [0n, 1n])
    .map((shift) => ({ ...trace, shift, agreed: agreement(shift, (step) => input.after(step)) }))
    .sort((a, b) => b.agreed - a.agreed);
  const isRight = readings[0].agreed === entries.length;
  const prints = ({ shift }: Reading, variant: Variant, budget: Budget): boolean =>
    agreement(shift, (step) => variant.after?.(input, step, budget)) === entries.length;

  return new Budget(`${written.name}, known mistakes`).during((whole) => {
    const tried = readings.slice(0, isRight ? 1 : 2).map((reading) => {
      const fits = (variant: Variant, budget: Budget): boolean =>
        prints(reading, variant, budget) &&
        (!isRight || variant.answer(input, 2, budget) !== input.answer(2));
      const found = puzzle.mistakes.map((mistake) => ({
        mistake,
        variants: fitting(mistake.variants, fits, whole),
      }));
      return { reading, found };
    });
    const { reading, found } =
      tried.find(({ found }) => found.some(({ variants }) => variants?.length)) ?? tried[0];
    const difference = differenceIn(reading, input, whole);
    const where = { input, part: 2, whole } as const;
    const comparison = {
      day: puzzle.day,
      read: trace.how,
      count: entries.length,
      first: entries[0].step + reading.shift,
      last: entries[entries.length - 1].step + reading.shift,
      theirFirst: trace.isNumbered ? entries[0].step : undefined,
      difference,
      mistakes: found.flatMap(({ mistake, variants }) =>
        variants?.length ? findingOf(puzzle, mistake, variants, where) : [],
      ),
      notTried: found.flatMap(({ mistake, variants }) => (variants ? [] : mistake.id)),
    };
    // A bug in the skip can show in a trace only after a gap.
    const allows = (variant: Variant, budget: Budget): boolean =>
      variant.after ? prints(reading, variant, budget) : !difference || followsGap(difference);
    return { comparison, allows };
  });
}

function followsGap({ step, lastRight }: Difference): boolean {
  return lastRight < step - 1n;
}

function differenceIn(reading: Reading, input: Truth, whole: Budget): Difference | undefined {
  const { entries, shift, agreed } = reading;
  if (agreed === entries.length) return undefined;
  const step = entries[agreed].step + shift;
  return {
    step,
    line: entries[agreed].line,
    right: input.after(step),
    theirs: entries[agreed].value,
    lastRight: agreed > 0 ? entries[agreed - 1].step + shift : 0n,
    count: entries.filter(({ step, value }) => input.after(step + shift) !== value).length,
    scene: step > 0n ? attempt(whole, (budget) => input.scene(step, budget)) : undefined,
  };
}

export function comparisonReport(comparison: Comparison, puzzle: Puzzle, advice: Advice): Report {
  const { first, last, theirFirst = first, difference, mistakes, notTried } = comparison;
  const { step, value, hidden } = puzzle.words;
  const alias =
    theirFirst === first ? "" : `; it calls ${step} ${count(first)} ${step} ${count(theirFirst)}`;
  const read = `Read as ${comparison.read}: ${plural(comparison.count, value)}, for ${step}s ${count(first)} to ${count(last)}${alias}.`;
  const ids = mistakes.map(({ id }) => id).join(", ");
  const untried =
    notTried.length > 0 ? [`Not tried, for lack of budget: ${notTried.join(", ")}.`] : [];
  if (!difference)
    return [
      "The trace is right.",
      read,
      `If your answer is wrong, the cause is the skip, the count or a later ${step}. To find out which, ${advice.test}.`,
      ...(ids ? [`A longer trace would test for these, which agree so far: ${ids}.`] : []),
      ...untried,
    ];
  const { right, theirs, lastRight, scene } = difference;
  const isAnswer = Object.values(puzzle.targets).includes(difference.step);
  const instead = isAnswer
    ? `which is too ${theirs > right ? "high" : "low"}`
    : `and the right one is ${right}`;
  const others = `${count(difference.count)} ${difference.count === 1 ? "differs" : "differ"}, the first on line ${difference.line}.`;
  const head = [
    `The first difference is at ${step} ${count(difference.step)}: your ${value} is ${theirs}, ${instead}.`,
    `${read} ${others} ${ids ? `The whole trace fits: ${ids}.` : "No known mistake has this trace."}`,
    ...untried,
  ];
  if (ids) {
    const shown = mistakes.slice(0, MOST_FINDINGS_SHOWN);
    const picture = shown[0].parting;
    return [...head, ...shown.map((it) => findingPassage(it)), ...(picture ? [{ picture }] : [])];
  }
  if (followsGap(difference))
    return [
      ...head,
      `The trace leaves out ${step}s ${count(lastRight + 1n)} to ${count(difference.step - 1n)}, so the fault may be in any of those, or in a skip.`,
    ];
  const shown: Passage[] = scene ? [scene.says, { picture: scene }] : [];
  const earlier = difference.step > 1n ? ` ${hidden}, so the cause may be an earlier ${step}.` : "";
  return [
    ...head,
    ...shown,
    `Print your own state, and ${advice.state(difference.step)}.${earlier}`,
  ];
}
