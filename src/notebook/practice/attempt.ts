// Calls a reader's step on one case, and writes that case down so that they can repeat it.
import { dequal } from "dequal";
import { Mark, Ready, Rounds } from "./lesson";
import { copyOf, shortly } from "./values";

export interface Signature<Value> {
  name: string;
  needs?: readonly string[];
  /** What the step must return, such as "a string". */
  returns: string;
  /** Puts a result in the form in which it is compared. Gives nothing if it is of the wrong type. */
  read: (value: unknown) => Value | undefined;
}

export interface Attempt<Args, Value> {
  args: Args;
  /** The call, as it would be written in a cell. */
  code: string;
  printed: string;
  /** There is either a result, or a fault, in words that follow the function's name. */
  got?: Value;
  fault?: string;
  error?: unknown;
}

/** The reader's step, during one check. */
export class Subject<Args extends unknown[], Value> {
  constructor(
    private readonly signature: Signature<Value>,
    protected readonly theirs: Ready,
    protected readonly rounds: Rounds,
  ) {}

  /** A small case takes a right function no time at all, so a stop on one is a cross. */
  onSmallCases(work: () => Mark | void): Mark | undefined {
    const mark = this.rounds.run(0.4, work);
    const says =
      "was still running on a small case, so we stopped it. Look for a loop that never ends.";
    return mark?.outOf === "time" ? { ...mark, verdict: "wrong", says } : mark;
  }

  /** `soFar` says what the small cases have shown. */
  onLargeCases(soFar: string, work: () => Mark | void): Mark | undefined {
    const mark = this.rounds.run(1, work);
    const says = `${soFar}, but the time ran out on a large case, and we left out the rest. We cannot tell whether it is only slow, or never ends.`;
    return mark?.outOf === "time" ? { ...mark, says } : mark;
  }

  attempt(args: Args): Attempt<Args, Value> {
    const { name, needs = [] } = this.signature;
    const written = [...args.map((it) => JSON.stringify(it)), ...needs.map((it) => `ours.${it}`)];
    const code = `${name}(${written.join(", ")});`;
    this.rounds.begin(code);
    return { args, code, ...this.resultOn(args), printed: this.rounds.printed() };
  }

  /** The step is given a copy of the arguments, and must leave that as it is. */
  resultOn(args: Args): { got?: Value; fault?: string; error?: unknown } {
    const given = copyOf(args);
    try {
      const value = this.theirs(...given);
      if (value instanceof Promise) value.catch(() => {});
      if (!dequal(given, args))
        return { fault: "changes what it was given. Make a copy first, and change that." };
      const got = this.signature.read(value);
      if (got !== undefined) return { got };
      return {
        fault: `returns ${shortly(value)}, but it should return ${this.signature.returns}.`,
      };
    } catch (error) {
      return { fault: "throws an error.", error };
    }
  }

  /** An error is thrown on, and ends the round, since the host can tell the reader's line from it. */
  faultMark(attempt: Attempt<Args, Value>): Mark {
    const { fault = "", code, printed } = attempt;
    if (!("error" in attempt)) return { verdict: "wrong", says: fault, code, printed };
    this.rounds.begin(code, printed);
    throw attempt.error;
  }

  /** Makes some calls again. If one now ends otherwise, the step keeps something between calls. */
  remembering(earlier: Iterable<Attempt<Args, Value>>): Mark | undefined {
    for (const first of earlier) {
      const again = this.attempt(first.args);
      if (dequal(again.got, first.got)) continue;
      const [before, after] = [first, again].map((it) => it.fault ?? `returns ${shortly(it.got)}`);
      return {
        verdict: "wrong",
        remembers: true,
        says: "remembers something from one call to the next: the same call gave two different results. If a total, a list or a Map is declared outside the function, move it inside.",
        code: `${first.code}\n// At first it ${before}\n// Later it ${after}`,
        printed: again.printed,
      };
    }
  }
}
