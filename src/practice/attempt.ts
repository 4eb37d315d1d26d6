// Calls a reader's step on one case, and writes that case down so that they can repeat it.
import { dequal } from "dequal";
import { Call, Caller, Mark, Ready, SECONDS } from "./lesson";
import { shortly } from "./values";

export interface Signature<Value> {
  name: string;
  needs?: readonly string[];
  /** What the step must return, such as "a string". */
  returns: string;
  /** Puts a result in the form in which it is compared. Gives nothing if it is of the wrong type. */
  read(value: unknown): Value | undefined;
}

export interface Attempt<Args, Value> extends Call {
  args: Args;
  /** The result, unless there was a fault. */
  got?: Value;
}

export class Step<Args extends unknown[], Value> {
  constructor(
    private readonly signature: Signature<Value>,
    private readonly theirs: Ready,
    private readonly call: Caller,
  ) {}

  attempt(args: Args, seconds: number = SECONDS.smallCase): Attempt<Args, Value> {
    const result = { ...this.call(this.theirs, args, seconds), args };
    if (result.fault) return result;
    const got = this.signature.read(result.value);
    if (got !== undefined) return { ...result, got };
    const fault = `returns ${shortly(result.value)}, but it should return ${this.signature.returns}.`;
    return { ...result, fault };
  }

  /** The call, as it would be written in a cell. */
  code(args: Args): string {
    const { name, needs = [] } = this.signature;
    const written = [...args.map((it) => JSON.stringify(it)), ...needs.map((it) => `ours.${it}`)];
    return `${name}(${written.join(", ")});`;
  }

  faultMark({ fault = "", args, printed }: Attempt<Args, Value>): Mark {
    return { isRight: false, says: fault, code: this.code(args), printed };
  }

  /** Makes some calls again. If one now ends otherwise, the step keeps something between calls. */
  remembering(earlier: Iterable<Attempt<Args, Value>>): Mark | undefined {
    for (const first of earlier) {
      const again = this.attempt(first.args, SECONDS.largeCase);
      if (again.wasStopped) return this.faultMark(again);
      if (dequal(again.got, first.got)) continue;
      const [before, after] = [first, again].map(
        ({ fault, got }) => fault ?? `returns ${shortly(got)}`,
      );
      return {
        isRight: false,
        remembers: true,
        says: "remembers something from one call to the next: the same call gave two different results. If a total, a list or a Map is declared outside the function, move it inside.",
        code: `${this.code(first.args)}\n// At first it ${before}\n// Later it ${after}`,
        printed: again.printed,
      };
    }
    return undefined;
  }
}
