// What a puzzle is. Each day gives one description, and the command line, the notebooks' helpers and
// the diagnosis know the day by nothing else. Step n is the state after n spins or rocks.
import { Budget } from "./budget";

export type Part = 1 | 2;
export const PARTS: readonly Part[] = [1, 2];

/** An input's text, and what answers and messages call it. */
export interface Input {
  name: string;
  text: string;
}

export interface Puzzle<Parsed extends object = object, Known extends Truth = Truth> {
  /** The name of its folder, its command and its sample. */
  day: string;
  title: string;
  words: {
    step: string;
    value: string;
    state: string;
    /** What its input looks like. */
    input: string;
    /** What part 1 depends on. */
    part1: string;
    /** How a state can be wrong while its value is right. */
    hidden: string;
  };
  /** Matches something that only this puzzle's input has. */
  telltale: RegExp;
  parse(text: string, name: string): Parsed;
  /** The steps that each part asks about. A part that is no step's value has none. */
  targets: { 1?: bigint; 2: bigint };
  /** How long a trace should be. */
  traceSteps: bigint;
  /** For a state that has no end: how many of its rows may be asked for. */
  mostRows?: number;

  solve(text: string, name: string): Answers;
  part1(text: string, name: string): bigint;
  after(text: string, steps: bigint, name: string): bigint;
  /** The values after 0, 1, 2, … steps. */
  values(input: Input): Iterable<number | bigint>;
  /** The state as plain rows, and as the puzzle draws it. */
  state(input: Input, steps: bigint, rows: number): Record<"rows" | "picture", readonly string[]>;

  open(input: Input): Known;
  mistakes: readonly Mistake<Known>[];
  probes: readonly Probe[];
  /** What a program's answers to one part have in common, given that some are wrong. */
  explain(part: Part, results: readonly Result<Known>[]): Explanation;
}

export interface Answers {
  part1: bigint;
  part2: bigint;
  cycle: { readonly tail: number; period: bigint; growth?: bigint };
}

/** From step `tail` on, every `period` steps add `growth` to the value, which may be 0. */
export interface GrowingCycle {
  tail: number;
  period: bigint;
  growth: bigint;
}

/** One input, run correctly. Whatever needs a proof throws a budget error if there is none. */
export interface Truth {
  /** What a step is called. */
  readonly noun: string;
  answer(part: Part): bigint;
  /** The value after so many steps. */
  after(steps: bigint): bigint;
  /** The states after two numbers of steps, cut down to where they differ. */
  contrast(first: bigint, second: bigint): Picture;
  /** One step, made correctly. */
  scene(step: bigint, budget: Budget): Scene;
  loop(): GrowingCycle;
  /** What a wrong answer shows, whatever the mistake. A rounded one may be off by `slack`. */
  clues(answer: bigint, slack: bigint): Clue[];
}

/** Small states side by side: O is a round rock, # is solid, and @ is the rock in question. */
export interface Picture {
  boards: { title: string; rows: readonly string[] }[];
  legend?: string;
  /** Unless this is false, the cells in which the last two differ are marked. */
  isCompared?: boolean;
}

export interface Scene extends Picture {
  says: string;
  /** The step of the simulation that it shows, if it shows one. */
  step?: bigint;
}

export interface Clue {
  kind: string;
  part: Part;
  says: string;
  /** The step whose value the answer is, or the whole laps that it is off by. */
  step?: bigint;
  laps?: bigint;
  loop?: GrowingCycle;
  /** Any number of slips lead to such an answer, so it points to none of them. */
  isCommon?: boolean;
}

export interface Mistake<Known extends Truth = Truth> {
  id: string;
  /** What the solver does. */
  does: string;
  /** What to change. */
  fix: string;
  /** The smallest input found that exposes it, then any that its other variants need. */
  smallInputs: readonly string[];
  /** The most usual comes first. */
  variants: readonly Variant<Known>[];
}

/** One solver with one bug. */
export interface Variant<Known extends Truth = Truth> {
  /** What sets it apart from the mistake's other variants. */
  label?: string;
  /** The parts that the bug can spoil. */
  parts: readonly Part[];
  answer(input: Known, part: Part, budget: Budget): bigint;
  /** Its value after so many steps. A solver whose bug comes after the simulation has none. */
  after?(input: Known, steps: bigint, budget: Budget): bigint;
  /** Where it leaves the truth, on the way to a wrong answer. It does not give the right one. */
  parting?(input: Known, part: Part, budget: Budget): Scene;
}

/** A small input that is like the real ones in the ways that right solvers rely on. */
export interface Probe {
  text: string;
  /** If it is not: what it has that fools some solvers which are right on real inputs. */
  trap?: string;
}

/** What a program answered to one part of one input. */
export interface Result<Known extends Truth = Truth> {
  input: Known;
  theirs: bigint;
  isRight: boolean;
  /** The probe's number. The reader's own input has none, and its answers are not to be shown. */
  probe?: number;
}

export interface Explanation {
  says: string;
  /** A heading, and a row for each probe. */
  table?: string[][];
  picture?: Picture;
  /** It accounts for every answer exactly. */
  isExact?: boolean;
  /** The fault comes after the simulation, so a trace would not show it. */
  isInSkip?: boolean;
  /** The answers do not depend on the input. */
  isDeaf?: boolean;
}
