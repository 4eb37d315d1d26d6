// Checks a reader's step against ours, and looks for the smallest case on which the two differ.
import { dequal } from "dequal";
import fc from "fast-check";
import { Passage } from "../diagnosis/report";
import { Picture } from "../puzzle";
import { count } from "../words";
import { Attempt, Signature, Step } from "./attempt";
import { Caller, Lesson, Mark, Ready, SECONDS, Workload } from "./lesson";
import { copyOf, MOST_CHARACTERS, shortly } from "./values";

/** How to check a step that has just one right result for each case. */
export interface Exercise<Args extends unknown[], Value> extends Signature<Value> {
  /** Our version, which takes the earlier steps as the reader's does. */
  ours: (...args: never[]) => unknown;
  right: (...args: Args) => Value;
  /** Makes random cases of about some size; or else gives a list, with the smallest first. */
  small: ((size: number) => fc.Arbitrary<Args>) | (() => Args[]);
  /** More cases, which grow to the size of a real input. */
  large(): Args[];
  /** Shows how a result is wrong. */
  contrast(args: Args, got: Value, wanted: Value): { says: string; picture?: Picture };
  /** On a puzzle input, the right result may be the puzzle's answer. */
  givesAnswer?: boolean;
  /** Known mistakes: a sentence that describes each, and a function that makes it. */
  slips?: Record<string, (...args: Args) => Value>;
  explain?(theirs: (args: Args) => Value | undefined): Passage[];
}

const SEED = 2023_14;
const SIZES = [1, 2, 3, 4, 6, 9];
const [RUNS_PER_SIZE, SEARCHES, RUNS_FOR_SLIPS] = [30, 8, 40];

export function lessonOf<Args extends unknown[], Value>(exercise: Exercise<Args, Value>): Lesson {
  const { name, needs = [], ours } = exercise;
  return {
    name,
    needs,
    ours,
    arity: ours.length - needs.length,
    check: (theirs, call) => check(exercise, new Step(exercise, theirs, call)),
    failureOn: (workload, theirs, call) => failureOn(exercise, workload, theirs, call),
  };
}

function check<Args extends unknown[], Value>(
  exercise: Exercise<Args, Value>,
  step: Step<Args, Value>,
): Mark {
  const passed = new Map<string, Attempt<Args, Value>>();
  let failure: Attempt<Args, Value> | undefined;
  const passes = (args: Args, seconds?: number): boolean => {
    if (failure?.wasStopped) return true; // Looking for a smaller case would take too long.
    const [attempt, written] = [step.attempt(args, seconds), JSON.stringify(args)];
    const isRight = dequal(attempt.got, exercise.right(...args));
    if (isRight) passed.set(written, attempt);
    else if (
      !failure ||
      written.length <= JSON.stringify(failure.args).length ||
      attempt.wasStopped
    )
      failure = attempt;
    return isRight;
  };
  for (const size of SIZES) {
    const cases = exercise.small(size);
    if (Array.isArray(cases)) cases.every((args) => passes(args));
    // Shrinking can stop short of the smallest case, so a failure is looked for afresh a few times.
    else for (let i = 0; i < (failure ? SEARCHES : 1); i++) search(cases, SEED + i, passes);
    if (failure || Array.isArray(cases)) break;
  }
  const smallPasses = [...passed.values()];
  if (!failure) exercise.large().every((args) => passes(args, SECONDS.largeCase));
  if (!failure)
    return {
      isRight: true,
      says: `is right on ${count(passed.size)} cases, up to the size of a real input.`,
    };

  if (failure.wasStopped) return step.faultMark(failure);
  const remembering = step.remembering([...smallPasses, failure]);
  if (remembering) return remembering;
  const mark = wrongMark(exercise, step, failure, exercise.right(...failure.args));
  if (failure.fault) return mark;
  let wasStopped: boolean | undefined;
  const theirs = (args: Args): Value | undefined => {
    const attempt = wasStopped ? undefined : step.attempt(args);
    wasStopped ||= attempt?.wasStopped;
    return attempt?.got;
  };
  return {
    ...mark,
    explanation: slipIn(exercise, failure.args, theirs) ?? exercise.explain?.(theirs),
  };
}

/** Looks for a failing case, and shrinks it. An error, as from Stop, is passed on and is no failure. */
function search<Args>(
  cases: fc.Arbitrary<Args>,
  seed: number,
  passes: (args: Args) => boolean,
): void {
  const errors: unknown[] = [];
  const holds = (args: Args): boolean => {
    try {
      return errors.length > 0 || passes(args);
    } catch (error) {
      return errors.push(error) > 0;
    }
  };
  fc.check(fc.property(cases, holds), { seed, numRuns: RUNS_PER_SIZE });
  if (errors.length > 0) throw errors[0];
}

function wrongMark<Args extends unknown[], Value>(
  exercise: Exercise<Args, Value>,
  step: Step<Args, Value>,
  failure: Attempt<Args, Value>,
  wanted: Value,
): Mark {
  const { args, got, printed } = failure;
  if (got === undefined) return step.faultMark(failure);
  const { says, picture } = exercise.contrast(args, got, wanted);
  const isShort = JSON.stringify(wanted).length <= MOST_CHARACTERS;
  const results = isShort
    ? `\n// returns ${shortly(got)}\n// should return ${shortly(wanted)}`
    : "";
  const code = step.code(args) + results;
  return { isRight: false, says: `is wrong. ${says}`, code, picture, printed };
}

/** The known mistake that gives what the reader's function does, on every one of many cases. */
function slipIn<Args extends unknown[], Value>(
  { small, slips = {} }: Exercise<Args, Value>,
  failing: Args,
  theirs: (args: Args) => Value | undefined,
): Passage[] | undefined {
  const cases = small(SIZES[SIZES.length - 1]);
  const sample = Array.isArray(cases)
    ? cases
    : fc.sample(fc.noBias(cases), { seed: SEED, numRuns: RUNS_FOR_SLIPS });
  const says = Object.keys(slips).find((says) =>
    [failing, ...sample].every((args) => dequal(theirs(args), slips[says](...args))),
  );
  return says ? [`Every case that we tried fits one known mistake. ${says}`] : undefined;
}

function failureOn<Args extends unknown[], Value>(
  exercise: Exercise<Args, Value>,
  { calls }: Workload,
  theirs: Ready,
  call: Caller,
): Mark | undefined {
  const differs = ({ args, value }: Workload["calls"][0]): boolean => {
    const given = copyOf(args);
    try {
      return !dequal(exercise.read(theirs(...given)), exercise.read(value)) || !dequal(given, args);
    } catch {
      return true;
    }
  };
  // There can be 100,000 calls, so they share one time limit.
  const { value: found, fault } = call(() => calls.find(differs), [], SECONDS.wholeInput);
  if (fault) return { isRight: false, says: fault };
  if (!found) return undefined;
  const { args, value } = found as { args: Args; value: unknown };
  const step = new Step<Args, Value>(exercise, theirs, call);
  const [failure, wanted] = [step.attempt(args, SECONDS.wholeInput), exercise.read(value) as Value];
  if (dequal(failure.got, wanted))
    return {
      isRight: false,
      says: "gave a wrong result, and then the right one for the same call. Does it remember something from one call to the next?",
      code: step.code(args),
    };
  if (failure.fault || !exercise.givesAnswer) return wrongMark(exercise, step, failure, wanted);
  const says = "is wrong. We do not show the right result, since that could give the answer away.";
  return { isRight: false, says, code: step.code(args), printed: failure.printed };
}
