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

/** All that is needed to answer a puzzle. */
export interface Solver<Parsed extends object = object> {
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
    /** A sentence on how a state can be wrong while its value is right. */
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
}

/** A solver, with all that is needed to judge other people's. */
export interface Puzzle<
  Parsed extends object = object,
  Known extends Truth = Truth,
> extends Solver<Parsed> {
  /** The text of the puzzle's small example. */
  example: string;
  open(input: Input): Known;
  mistakes: readonly Mistake<Known>[];
  /** These have so many variants that they are tried only against many answers. */
  rareMistakes: readonly Mistake<Known>[];
  /** The most telling come first. */
  probes(): readonly Probe[];
  traits: readonly Trait<Known>[];
  /** What all of a program's answers to one part have in common, given that some are wrong. */
  explain(part: Part, answers: readonly Answer<Known>[]): Cause | undefined;
}

export interface Answers {
  part1: bigint;
  part2: bigint;
  cycle: { readonly tail: number; period: bigint; growth?: bigint };
}

/** One input, run correctly. Whatever needs a proof throws a budget error if there is none. */
export interface Truth {
  /** The input, with plain line ends and none after it. */
  readonly text: string;
  /** What a step is called. */
  readonly noun: string;
  answer(part: Part): bigint;
  /** The value after so many steps. */
  after(steps: bigint): bigint;
  /** The states after two numbers of steps, cut down to where they differ. */
  contrast(first: bigint, second: bigint): Picture;
  /** One step, made correctly. */
  scene(step: bigint, budget: Budget): Scene;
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
  /** The true loop, for a clue about the skip. */
  loop?: { tail: number; period: bigint; growth?: bigint };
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

/** An input of ours that a reader's program is tried on. */
export interface Probe {
  text: string;
  /**
   * - "real": it is like the real inputs, so the verdict rests on it.
   * - "medium": it is like them but smaller, and stands in if the program is too slow for those.
   * - "small": a right program may fail on it, so it only explains or warns.
   * - "extra": it is used only to explain a failure.
   */
  use: "real" | "medium" | "small" | "extra";
  /** The `id` of the one trait in which it was made to differ from a plain small input. */
  trait?: string;
}

/** Something about an input that some programs cannot cope with. */
export interface Trait<Known extends Truth = Truth> {
  id: string;
  /** How much of it an input has. For a trait that is there or not, this is 1 or 0. */
  measure(input: Known): number;
  /** It follows "where", as in "where the tail is 100 spins". The amount, as written, may end in "or more". */
  condition: string | ((written: string, amount: number) => string);
  /** A program that cannot cope with it may still be right by luck. */
  isChancy?: boolean;
  change: string;
}

/** What a program answered to one part of one input. */
export interface Answer<Known extends Truth = Truth> {
  input: Known;
  theirs: bigint;
  isRight: boolean;
}

export interface Cause {
  says: string;
  /** What to change, in a solver's words. */
  change?: string;
  /** It accounts for every answer exactly. Otherwise it only says where to look. */
  isExact?: boolean;
  /** How to read the table, and its rows, of which the first is the heading. */
  table?: { says: string; rows: string[][] };
  picture?: Picture;
}
