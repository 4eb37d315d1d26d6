// What the judge needs to know about a day. It knows the day by nothing else.
import { Budget } from "../common/budget";
import { Picture } from "../common/boards";
import { Answers, Input, PuzzlePart, Puzzle } from "../common/puzzle";

/** A solver, with all that is needed to judge other people's. */
export interface JudgedPuzzle<
  Parsed extends object = object,
  Known extends Truth = Truth,
> extends Puzzle<Parsed> {
  /** The text of the puzzle's small example. */
  example: string;
  open(input: Input): Known;
  mistakes: readonly Mistake<Known>[];
  /** These have so many variants that they are tried only against many answers. */
  rareMistakes: readonly Mistake<Known>[];
  /** The most telling come first. */
  probes(): readonly Probe[];
  traits: readonly Trait<Known>[];
  /** The formulas that could give one wrong answer. The simplest come first. */
  formulas(part: PuzzlePart, input: Known, theirs: bigint): Iterable<Formula<Known>>;
  /** What a failure at each stage shows, and what to do next. `trace` says what to do with a trace. */
  stages(trace: string): Record<Stage, string>;
  /** How to read a table of `Truth.row`, if the day has one. */
  tableKey?: string;
}

/** Part 1 is wrong. Or part 2 is near a true value, or is far from any, or never comes. */
export type Stage = "part 1" | "near" | "far" | "missing";

/** One input, run correctly. Whatever needs a proof throws a budget error if there is none. */
export interface Truth {
  /** The input, with plain line ends and none after it. */
  readonly text: string;
  /** What a step is called. */
  readonly noun: string;
  /** Whether each lap adds to the value. */
  readonly isGrowing?: boolean;
  answer(part: PuzzlePart): bigint;
  /** The value after so many steps. */
  after(steps: bigint): bigint;
  loop(): Answers["cycle"];
  /** The states after two numbers of steps, cut down to where they differ. */
  contrast(first: bigint, second: bigint): Picture;
  /** One step, made correctly. */
  scene(step: bigint, budget: Budget): Scene;
  /** What a wrong answer shows, whatever the mistake. A rounded one may be off by `slack`. */
  clues(answer: bigint, slack: bigint): Clue[];
  /** A program's part 2 beside the truth, by the headings of a table. */
  row?(theirs?: bigint): Record<string, string>;
}

export interface Scene extends Picture {
  says: string;
  /** The step of the simulation that it shows, if it shows one. */
  step?: bigint;
}

export interface Clue {
  kind: "start" | "step" | "tilted" | "laps" | "rate" | "overflow";
  part: PuzzlePart;
  says: string;
  /** The step whose value the answer is, or the whole laps that it is off by. */
  step?: bigint;
  laps?: bigint;
  /** The true loop, for a clue about the skip. */
  loop?: Answers["cycle"];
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
  parts: readonly PuzzlePart[];
  answer(input: Known, part: PuzzlePart, budget: Budget): bigint;
  /** Its value after so many steps. A solver whose bug comes after the simulation has none. */
  after?(this: void, input: Known, steps: bigint, budget: Budget): bigint;
  /** Where it leaves the truth, on the way to a wrong answer. It does not give the right one. */
  parting?(input: Known, part: PuzzlePart, budget: Budget): Scene;
}

/** An input of ours that a reader's program is tried on. */
export interface Probe {
  text: string;
  /**
   * - "real": it is like the real inputs, so the verdict rests on it.
   * - "rare": so is this one, but it exposes a rarer bug, and only a quick program is given it.
   * - "medium": it is like them but smaller, and stands in if the program is too slow for those.
   * - "small": a right program may fail on it, so it only explains or warns.
   * - "extra": it is used only to explain a failure.
   */
  use: "real" | "rare" | "medium" | "small" | "extra";
  /** The `id` of the one trait in which it was made to differ from a plain input. */
  trait?: string;
  /** For the few that are listed for readers to try: a sentence on what it exposes. */
  exposes?: string;
}

/** Something about an input that some programs cannot cope with. It says when they fail, not why. */
export interface Trait<Known extends Truth = Truth> {
  id: string;
  /** How much of it an input has. For a trait that is there or not, this is 1 or 0. */
  measure(input: Known): number;
  /** It follows "where", as in "where the tail is 100 spins". The amount may end in "or more". */
  condition: string | ((amount: string) => string);
}

export interface Formula<Known extends Truth = Truth> {
  /** It follows "a program that". */
  does: string;
  fits(this: void, input: Known, theirs: bigint): boolean;
}
