// All that we learn from a reader's program has one form: on this input, for this part, it gave this
// number, or it gave none for this reason.
import { PuzzlePart } from "../common/puzzle";
import { Clue, Probe, JudgedPuzzle, Stage, Truth } from "./puzzle";
import { perInput } from "./remember";

/** An input that a program is tried on. Only the reader's own has a name. */
export interface Case extends Pick<Probe, "trait"> {
  truth: Truth;
  use: Probe["use"] | "own";
  name?: string;
}

export interface Observation {
  on: Case;
  /** A run that gave no answer at all has no part. */
  part?: PuzzlePart;
  value?: bigint;
  /**
   * "no number" is a line such as "Part 2: undefined". "all wrong" is several numbers that could be the
   * answer. The last two are no failures: we stopped a run that may have been right, or could not read it.
   */
  trouble?: "crash" | "hang" | "nothing" | "no number" | "all wrong" | "slow" | "unclear";
  /** The lines of the program's output that this was read from. */
  lines: readonly string[];
  /** How a run that gave no answer ended, as in "with exit status 1", and its error's name. */
  end?: string;
  error?: string;
}

/** The puzzle's example. It is solved only once, though each run of a program is compared with it. */
export const exampleOf = perInput((puzzle: JudgedPuzzle) =>
  puzzle.open({ text: puzzle.example, name: "the example" }),
);

export function casesOf(puzzle: JudgedPuzzle): Case[] {
  return puzzle.probes().map(({ text, use, trait }) => ({
    use,
    trait,
    truth: puzzle.open({ text, name: "our input" }),
  }));
}

export function isRight({ on, part, value }: Observation): boolean {
  return part !== undefined && value === on.truth.answer(part);
}

export function isFailure(seen: Observation): boolean {
  return seen.trouble !== "slow" && seen.trouble !== "unclear" && !isRight(seen);
}

export function isLikeReal({ use }: Case): boolean {
  return use === "own" || use === "real" || use === "rare";
}

/** What a wrong answer shows: that it has overflowed, or else whatever its puzzle can read from it. */
export function cluesIn(input: Truth, part: PuzzlePart, value: bigint, slack: bigint = 0n): Clue[] {
  const bits = [32, 16].find(
    (it) => value !== input.answer(part) && wraps(it, input.answer(part), value),
  );
  if (!bits || slack > 0n) return input.clues(value, slack).filter((it) => it.part === part);
  const says = `The number is what is left of part ${part}'s answer in ${bits} bits.`;
  return [{ kind: "overflow", part, says }];
}

export function wraps(bits: number, right: bigint, value: bigint): boolean {
  return value === BigInt.asIntN(bits, right) || value === BigInt.asUintN(bits, right);
}

/** The stage at which a run went wrong, from that run alone. One with no answer at all shows none. */
export function stageOf({ on, part, value, trouble }: Observation): Stage | undefined {
  if (value === undefined) return part === 2 && trouble !== "all wrong" ? "missing" : undefined;
  if (part === 1) return "part 1";
  const [{ kind } = { kind: "" }] = cluesIn(on.truth, 2, value);
  return kind === "step" || kind === "laps" ? "near" : "far";
}
