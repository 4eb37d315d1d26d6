// What a day offers a reader who writes the steps of its solution. Each step takes the earlier steps
// that it needs as its last arguments, so it can be checked alone, with ours in their place.
import { Passage } from "../../diagnosis/report";
import { JudgedPuzzle } from "../../diagnosis/puzzle";
import { Picture } from "../../common/boards";

export type Fn = (...args: never[]) => unknown;

/** A step that has been given the earlier steps that it needs. */
export type Ready = (...args: unknown[]) => unknown;

/** What a stub throws. Its `cause` has the `name` and the `fn` of the step that was running. */
export class NotWritten extends Error {}

/** What a check found. */
export interface Mark {
  verdict: "right" | "wrong" | "unsure";
  /** Whole sentences, but for the function's name at the start. */
  says: string;
  /** Code that repeats the case, and what the function printed on it. */
  code?: string;
  printed?: string;
  picture?: Picture;
  explanation?: Passage[];
  link?: { words: string; notebook: string; heading: string };
  /** The function gave two results for the same arguments. */
  remembers?: boolean;
  /** How the function ended, if it did not return. */
  error?: unknown;
  outOf?: "time" | "memory";
}

/** One check's time. It is spent in a few rounds, each of which may be stopped at any moment. */
export interface Rounds {
  /**
   * Runs a round in at most this share of the time. An error, or a lack of time or of memory, gives a
   * mark as well. On a page, nothing else that the round did outlasts a stop.
   */
  run(share: number, work: () => Mark | void): Mark | undefined;
  /** Says which case comes next. If the round ends abruptly, its mark has this code. */
  begin(code: string, printed?: string): void;
  /** What has been printed on this case. */
  printed(): string;
  /** The share of this round's time that has passed. */
  used(): number;
}

/** A puzzle input, and the calls of one step that our solution made on it. */
export interface Workload {
  text: string;
  calls: { args: unknown[]; value: unknown }[];
}

export interface Lesson {
  name: string;
  /** How many arguments come before the earlier steps. */
  arity: number;
  needs: readonly string[];
  ours: Fn;
  check(theirs: Ready, rounds: Rounds): Mark;
  /** How the reader's step fails on one puzzle input, if it does. This gives no answer away. */
  failureOn(workload: Workload, theirs: Ready, rounds: Rounds): Mark | undefined;
}

/** One day's steps, in order. */
export interface Course {
  puzzle: JudgedPuzzle;
  lessons: readonly Lesson[];
  /** Works out one part of the puzzle from the steps. */
  parts: Record<1 | 2, (text: string, steps: Record<string, Ready>) => unknown>;
}
