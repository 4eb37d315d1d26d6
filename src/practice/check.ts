// Checking one function of a reader's against ours. Each step is given our earlier steps as its last
// arguments, so it is checked alone.
import fc from "fast-check";
import { dequal } from "dequal";
import { Passage } from "../diagnosis/report";
import { Picture } from "../puzzle";
import { Caller, Fn, Lesson, Mark } from "./lesson";
import { shortly } from "./values";

/** A function's arguments and result, and how to try it. */
export interface Cases<Args extends unknown[], Value> {
  name: string;
  needs?: readonly string[];
  ours: (...args: never[]) => Value;
  /** Gives `ours` the earlier steps. */
  right: (...args: Args) => Value;
  /** Cases of about some size; or a list, with the smallest first. */
  cases: ((size: number) => fc.Arbitrary<Args>) | (() => Args[]);
  seconds?: number;
  /** What it must return, and that value in the form in which it is compared, if it is one. */
  returns: string;
  read(value: unknown): Value | undefined;
  /** Words for the case, as in "for this row". */
  describe(args: Args): string;
  draw(args: Args, got: Value, wanted: Value): { says?: string; picture?: Picture };
  /** Known mistakes. Each says what it does, and is that function. */
  slips?: Record<string, (...args: Args) => Value>;
  explain?(tried: (args: Args) => Value | undefined): Passage[] | undefined;
}

const SEED = 2023_14;
const SIZES = [1, 2, 3, 4, 6, 9];
const [RUNS_PER_SIZE, SEARCHES, RUNS_FOR_SLIPS] = [30, 8, 40];
/** A small case takes a right function well under a millisecond. */
const SECONDS = 0.3;

export function lessonOf<Args extends unknown[], Value>(spec: Cases<Args, Value>): Lesson {
  const { name, needs = [], ours } = spec;
  return {
    name,
    needs,
    ours,
    arity: ours.length - needs.length,
    check: (theirs, call) => check(spec, theirs, call),
  };
}

function check<Args extends unknown[], Value>(
  spec: Cases<Args, Value>,
  theirs: Fn,
  call: Caller,
): Mark {
  const attempt = (args: Args): { got?: Value; fault?: string; printed: string } => {
    const result = call(theirs, args, spec.seconds ?? SECONDS);
    if ("fault" in result) return result;
    const got = spec.read(result.value);
    const fault = `returns ${shortly(result.value)}, and not ${spec.returns}`;
    return { got, fault: got === undefined ? fault : undefined, printed: result.printed };
  };
  let failure: (ReturnType<typeof attempt> & { args: Args }) | undefined;
  let tried = 0;
  const sizeOf = (args: Args): number => JSON.stringify(args).length;
  const passes = (args: Args): boolean => {
    if (failure?.fault?.includes("was stopped")) return true; // Shrinking that would take too long.
    const outcome = attempt(args);
    tried++;
    if (!outcome.fault && dequal(outcome.got, spec.right(...args))) return true;
    if (!failure || sizeOf(args) <= sizeOf(failure.args)) failure = { ...outcome, args };
    return false;
  };
  for (const size of SIZES) {
    const cases = spec.cases(size);
    if (Array.isArray(cases)) cases.every(passes);
    // Shrinking can stop short of the smallest case, so a failure is looked for afresh a few times.
    else for (let i = 0; i < (failure ? SEARCHES : 1); i++) search(cases, SEED + i, passes);
    if (failure || Array.isArray(cases)) break;
  }
  if (!failure) return { isRight: true, says: `is right on ${tried} cases.` };

  const { args, got, fault, printed } = failure;
  if (got === undefined || fault)
    return { isRight: false, says: `${fault}, ${spec.describe(args)}.`, printed };
  const { says = "", picture } = spec.draw(args, got, spec.right(...args));
  const explanation =
    slipIn(spec, args, (it) => attempt(it).got) ?? spec.explain?.((it) => attempt(it).got);
  return {
    isRight: false,
    says: `is wrong ${spec.describe(args)}${says && `: ${says}`}.`,
    picture,
    printed,
    explanation,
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

/** The known mistake that gives what the reader's function does, on every one of many cases. */
function slipIn<Args extends unknown[], Value>(
  { cases, slips = {} }: Cases<Args, Value>,
  failing: Args,
  theirs: (args: Args) => Value | undefined,
): Passage[] | undefined {
  const large = cases(SIZES[SIZES.length - 1]);
  const sample = Array.isArray(large)
    ? large
    : fc.sample(fc.noBias(large), { seed: SEED, numRuns: RUNS_FOR_SLIPS });
  const [says] = Object.keys(slips).filter((says) =>
    [failing, ...sample].every((args) => dequal(theirs(args), slips[says](...args))),
  );
  return says ? [`Every case fits one known mistake. ${says}`] : undefined;
}
