// What each day supplies so that an answer or a trace can be diagnosed.
import { Budget } from "../budget";
import { Day } from "../input/day";
import { Loop, Parting, Rows, Scene } from "./parting";

export type Part = 1 | 2;
export const PARTS: readonly Part[] = [1, 2];

/** One input, run correctly. Whatever needs a proof throws a budget error if there is none. */
export interface Truth {
  answer(part: Part): bigint;
  /** The load or the height after so many steps. */
  after(steps: bigint): bigint;
  /** The platform, or the top of the tower, after so many steps. */
  state(steps: bigint): Rows;
  /** What happens in one step. */
  scene(step: bigint, budget: Budget): Scene;
  loop(): Loop;
  /** What can be said of a wrong answer without knowing the mistake. */
  clues(answer: bigint): Clue[];
}

export type Clue =
  /** The answer is the right value for another step. */
  | { kind: "step"; step: bigint; loop: Loop }
  /** The answer is part 2 and so many laps, which may be negative. */
  | { kind: "laps"; laps: bigint; loop: Loop };

/** One solver with one bug. */
export interface Variant<Input extends Truth> {
  /** What sets it apart from the mistake's other variants. */
  label?: string;
  /** The parts that the bug can spoil. */
  parts: readonly Part[];
  answer: (input: Input, part: Part, budget: Budget) => bigint;
  /** Its value after so many steps. A solver whose bug comes after the simulation has none. */
  after?: (input: Input, steps: bigint, budget: Budget) => bigint;
  /** Where it leaves the truth, on the way to an answer that is wrong. */
  parting: (input: Input, part: Part, budget: Budget) => Parting;
}

export interface Description {
  id: string;
  /** What the solver does. */
  does: string;
  /** What to change. */
  fix: string;
}

export interface Mistake<Input extends Truth> extends Description {
  /** The smallest input found that exposes it, then any that its other variants need. */
  smallInputs: readonly string[];
  /** The most usual comes first. */
  variants: readonly Variant<Input>[];
}

export interface Puzzle<Input extends Truth> {
  day: Day;
  mistakes: readonly Mistake<Input>[];
  open(text: string, name: string): Input;
}
