// All that we ever learn about a reader's solver has one form: on this input, for this part or step,
// it gave this number, or crashed, or hung, or gave nothing.
import { Part, Probe, Puzzle, Truth } from "../puzzle";
import { perInput } from "./remember";

/** An input that a solver is tried on. The reader's own has a name, and one of ours has a number. */
export interface Case extends Pick<Probe, "trait"> {
  truth: Truth;
  use: Probe["use"] | "own";
  name?: string;
  number?: number;
}

export type Outcome =
  /** A rounded answer may be `slack` away from the one that was meant. */
  | { kind: "answer"; value: bigint; slack?: bigint }
  /** Crashes with different `error`s are taken to have different causes. */
  | { kind: "crash"; status?: number | string; error?: string }
  | { kind: "hang"; seconds?: number }
  | { kind: "nothing" }
  // These two are no failures. We stopped a run that may have been right, or could not read its output.
  | { kind: "slow"; seconds?: number }
  | { kind: "unclear" };

/** How the lines of a file end, and what follows the last one. */
export interface Form {
  lineEnd: string;
  ending: string;
}

export interface Observation {
  on: Case;
  /** A run that gave no answer at all has no part. A value from a trace has a step instead. */
  part?: Part;
  step?: bigint;
  outcome: Outcome;
  /** The reader did not say which part this answer is for, so there is one of these for each. */
  isEitherPart?: boolean;
  /** The lines of the program's output that this was read from. */
  lines?: readonly string[];
  /** The form of the input's file, and another form in which the answer was right. */
  form?: Form;
  mendedBy?: Form;
}

/** The puzzle's example. It is solved only once, though each run of a program is compared with it. */
export const exampleOf = perInput((puzzle: Puzzle) =>
  puzzle.open({ text: puzzle.example, name: "the example" }),
);

export function valueIn({ outcome }: Observation): bigint | undefined {
  return outcome.kind === "answer" ? outcome.value : undefined;
}

export function rightFor({ on, part = 2, step }: Observation): bigint {
  return step === undefined ? on.truth.answer(part) : on.truth.after(step);
}

export function isRight(seen: Observation): boolean {
  const { outcome } = seen;
  return outcome.kind === "answer" && !outcome.slack && outcome.value === rightFor(seen);
}

export function isFailure(seen: Observation): boolean {
  return seen.outcome.kind !== "slow" && seen.outcome.kind !== "unclear" && !isRight(seen);
}

export function isLikeReal({ use }: Case): boolean {
  return use === "own" || use === "real";
}

export function smallestFirst<Item extends { on: Case }>(items: readonly Item[]): Item[] {
  return [...items].sort((a, b) => a.on.truth.text.length - b.on.truth.text.length);
}

export function inForm(text: string, { lineEnd, ending }: Form): string {
  return text.replaceAll("\n", lineEnd) + ending;
}

/** The first wrong value of a trace, and the last step that the trace has before it, or else 0. */
export function firstWrongStep(
  all: readonly Observation[],
): { wrong: Observation; step: bigint; lastRight: bigint } | undefined {
  const trace = all.filter(({ step }) => step !== undefined);
  const index = trace.findIndex(isFailure);
  if (index < 0) return undefined;
  const wrong = trace[index];
  return { wrong, step: wrong.step ?? 0n, lastRight: trace[index - 1]?.step ?? 0n };
}
