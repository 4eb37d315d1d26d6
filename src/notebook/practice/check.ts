// Checks a reader's step against ours, and looks for the smallest case on which the two differ.
import { dequal } from "dequal";
import fc from "fast-check";
import { Passage } from "../../diagnosis/report";
import { Picture } from "../../common/boards";
import { count } from "../../common/words";
import { Attempt, Signature, Subject } from "./attempt";
import { Lesson, Mark, NotWritten, Ready, Rounds, Workload } from "./lesson";
import { MOST_CHARACTERS, shortly } from "./values";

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
  explain?: (theirs: (args: Args) => Value | undefined, failing: Args) => Passage[];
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
    check: (...given) => new Check(exercise, ...given).mark(),
    failureOn: (workload, ...given) => new Check(exercise, ...given).failureOn(workload),
  };
}

class Check<Args extends unknown[], Value> extends Subject<Args, Value> {
  private readonly passed = new Map<string, Attempt<Args, Value>>();
  private failure?: Attempt<Args, Value>;
  private isHurried = false;

  constructor(
    private readonly exercise: Exercise<Args, Value>,
    theirs: Ready,
    rounds: Rounds,
  ) {
    super(exercise, theirs, rounds);
  }

  mark(): Mark {
    const small = this.onSmallCases(() => this.searchSmall());
    const smallPasses = [...this.passed.values()];
    const mark =
      small ??
      this.onLargeCases(`is right on ${count(smallPasses.length)} small cases`, () => {
        if (!this.exercise.large().every(this.passes)) return this.wrongMark(this.failure!);
      });
    const leftOut = this.isHurried ? " We left out some small cases, for lack of time." : "";
    const says = `is right on ${count(this.passed.size)} cases, up to the size of a real input.`;
    if (!mark) return { verdict: "right", says: says + leftOut };
    if (mark.outOf || mark.error instanceof NotWritten) return mark;
    // The cross stands whatever happens in this round, which only looks for its cause.
    let explained: Mark | undefined;
    this.rounds.run(0.4, () => {
      explained = this.remembering([...smallPasses, this.failure!]);
      explained ??= { ...mark, explanation: this.explain(this.failure!) };
    });
    return explained ?? mark;
  }

  private readonly passes = (args: Args): boolean => {
    const attempt = this.attempt(args);
    const isRight = dequal(attempt.got, this.exercise.right(...args));
    if (isRight) this.passed.set(attempt.code, attempt);
    else if (attempt.code.length <= (this.failure?.code.length ?? Infinity)) this.failure = attempt;
    return isRight;
  };

  private searchSmall(): Mark | undefined {
    // No case begins late, so one that is stopped has had half of the round to itself.
    const passes = (args: Args): boolean =>
      (this.isHurried ||= this.rounds.used() > 0.5) ||
      this.failure?.error instanceof NotWritten ||
      this.passes(args);
    for (const size of SIZES) {
      const cases = this.exercise.small(size);
      if (Array.isArray(cases)) cases.every(passes);
      // Shrinking can stop short of the smallest case, so a failure is looked for afresh a few times.
      else
        for (let i = 0; i < (this.failure ? SEARCHES : 1); i++)
          fc.check(fc.property(cases, passes), { seed: SEED + i, numRuns: RUNS_PER_SIZE });
      if (this.failure || this.isHurried || Array.isArray(cases)) break;
    }
    return this.failure && this.wrongMark(this.failure);
  }

  private wrongMark(failure: Attempt<Args, Value>): Mark {
    const { args, got, code, printed } = failure;
    if (got === undefined) return this.faultMark(failure);
    const wanted = this.exercise.right(...args);
    const { says, picture } = this.exercise.contrast(args, got, wanted);
    const results = `\n// returns ${shortly(got)}\n// should return ${shortly(wanted)}`;
    const shown = JSON.stringify(wanted).length <= MOST_CHARACTERS ? code + results : code;
    return { verdict: "wrong", says: `is wrong. ${says}`, code: shown, picture, printed };
  }

  /** Looks for the known mistake that gives what the reader's function does, on each of many cases. */
  private explain({ args: failing, fault }: Attempt<Args, Value>): Passage[] | undefined {
    if (fault) return undefined;
    const { small, slips = {}, explain } = this.exercise;
    const theirs = (args: Args): Value | undefined => this.resultOn(args).got;
    const cases = small(SIZES[SIZES.length - 1]);
    const options = { seed: SEED, numRuns: RUNS_FOR_SLIPS };
    const sample = Array.isArray(cases) ? cases : fc.sample(fc.noBias(cases), options);
    const slip = Object.keys(slips).find((says) =>
      [failing, ...sample].every((args) => dequal(theirs(args), slips[says](...args))),
    );
    if (slip) return [`Every case that we tried fits one known mistake. ${slip}`];
    return explain?.(theirs, failing);
  }

  failureOn({ calls }: Workload): Mark | undefined {
    const { read, givesAnswer } = this.exercise;
    // There can be 100,000 calls, so only one that differs is written down.
    const found = calls.find((it) => !dequal(this.resultOn(it.args as Args).got, read(it.value)));
    if (!found) return undefined;
    const failure = this.attempt(found.args as Args);
    const isRightNow = dequal(failure.got, read(found.value));
    if (!isRightNow && (failure.fault || !givesAnswer)) return this.wrongMark(failure);
    const says = isRightNow
      ? "gave a wrong result, and then the right one for the same call. Does it remember something from one call to the next?"
      : "is wrong. We do not show the right result, since that could give the answer away.";
    return { verdict: "wrong", says, code: failure.code, printed: failure.printed };
  }
}
