// Checking one function of a reader's against ours. Each step is given our earlier steps as its last
// arguments, so it is checked alone.
import fc from "fast-check";
import { dequal } from "dequal";
import { Cause as Explanation, Picture, Puzzle } from "../puzzle";
import { casesOf, testFunction } from "./plan";

export type Fn = (...args: never[]) => unknown;

/** A call that gave a value, or else what was wrong with it, as in "throws …". */
export type Call = ({ value: unknown } | { fault: string }) & { printed: string };

/** Calls a reader's function, and stops it after some seconds. */
export type Caller = (fn: Fn, args: readonly unknown[], seconds: number) => Call;

/** What a check found. */
export interface Mark {
  isRight: boolean;
  says: string;
  picture?: Picture;
  /** What the function printed on that case. */
  printed?: string;
  explanation?: Explanation;
  link?: { words: string; href: string };
}

export interface Lesson {
  name: string;
  /** How many arguments come before the earlier steps. */
  arity: number;
  needs: readonly string[];
  ours: Fn;
  check(theirs: Fn, call: Caller): Mark;
}

/** One day's steps, in order. */
export interface Course {
  puzzle: Puzzle;
  lessons: readonly Lesson[];
  /** Works out one part from some functions, each of which has been given the steps that it needs. */
  parts: Record<
    1 | 2,
    (text: string, steps: Record<string, (...args: unknown[]) => unknown>) => unknown
  >;
}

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
  explain?(tried: (args: Args) => Value | undefined): Explanation | undefined;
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
): Explanation | undefined {
  const large = cases(SIZES[SIZES.length - 1]);
  const sample = Array.isArray(large)
    ? large
    : fc.sample(fc.noBias(large), { seed: SEED, numRuns: RUNS_FOR_SLIPS });
  const [says] = Object.keys(slips).filter((says) =>
    [failing, ...sample].every((args) => dequal(theirs(args), slips[says](...args))),
  );
  return says ? { says: `Every case fits one known mistake. ${says}` } : undefined;
}

/** A value in a few characters. */
export function shortly(value: unknown): string {
  if (value instanceof Promise) return "a promise";
  if (typeof value !== "object" && typeof value !== "string")
    return typeof value === "function" ? "a function" : `${value as number}`;
  let written = "an object";
  try {
    written = JSON.stringify(value, (_, it: unknown) => (typeof it === "bigint" ? `${it}n` : it));
  } catch {
    // It holds itself.
  }
  return written.length > 70 ? `${written.slice(0, 70)}…` : written;
}

export function readRows(value: unknown): readonly string[] | undefined {
  const isRow = (row: unknown): row is string => typeof row === "string";
  return Array.isArray(value) && [...(value as unknown[])].every(isRow)
    ? (value as string[])
    : undefined;
}

export function readWhole(value: unknown): number | undefined {
  return typeof value === "bigint" || Number.isInteger(value) ? Number(value) : undefined;
}

/** The three boards of a wrong result. */
export function threeBoards(
  given: readonly string[],
  got: readonly string[],
  wanted: readonly string[],
): Picture {
  const fitted = (rows: readonly string[]): string[] =>
    rows.slice(0, 24).map((row) => row.slice(0, 14));
  const boards = { "went in": given, "came out": got, wanted };
  return { boards: Object.entries(boards).map(([title, rows]) => ({ title, rows: fitted(rows) })) };
}

/** What the test of a whole program would say of a function that answers part 2. */
export function explainSkip(
  puzzle: Puzzle,
  answer: (text: string) => number | undefined,
): Explanation | undefined {
  const cases = casesOf(puzzle).filter(({ use }) => use === "small");
  const { faults } = testFunction(
    puzzle,
    2,
    (text) => {
      const value = answer(text);
      return value === undefined ? { kind: "nothing" } : { kind: "answer", value: BigInt(value) };
    },
    cases,
  );
  const { mistakes = [], cause } = faults[0]?.causes() ?? {};
  return mistakes[0]
    ? { says: `Every case fits the known mistake ${mistakes[0].id}. ${mistakes[0].does}` }
    : cause;
}
