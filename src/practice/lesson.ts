// What a day offers a reader who writes the steps of its solution. Each step takes the earlier steps
// that it needs as its last arguments, so it can be checked alone, with ours in their place.
import { Passage } from "../diagnosis/report";
import { Picture, Puzzle } from "../puzzle";

export type Fn = (...args: never[]) => unknown;

/** A step that has been given the earlier steps that it needs. */
export type Ready = (...args: unknown[]) => unknown;

/** How one call of a reader's function ended. */
export interface Call {
  value?: unknown;
  /** What went wrong, in words that follow the function's name, such as "throws an error. …". */
  fault?: string;
  /** The function ran out of time or of memory. */
  wasStopped?: boolean;
  printed: string;
}

/** Calls a reader's function on a copy of its arguments, and stops it after some seconds. */
export type Caller = (fn: Fn, args: readonly unknown[], seconds: number) => Call;

/** A right function needs a small part of each limit, so that it passes on a busy machine too. */
export const SECONDS = { smallCase: 3, largeCase: 10, wholeInput: 30 };

/** What a check found. */
export interface Mark {
  isRight: boolean;
  /** Whole sentences, but for the function's name at the start. */
  says: string;
  /** Code that repeats the case. */
  code?: string;
  picture?: Picture;
  /** What the function printed on that case. */
  printed?: string;
  explanation?: Passage[];
  link?: { words: string; notebook: string; heading: string };
  /** The function gave two results for the same arguments. */
  remembers?: boolean;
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
  check(theirs: Ready, call: Caller): Mark;
  /** How the reader's step fails on one puzzle input, if it does. This gives no answer away. */
  failureOn(workload: Workload, theirs: Ready, call: Caller): Mark | undefined;
}

/** One day's steps, in order. */
export interface Course {
  puzzle: Puzzle;
  lessons: readonly Lesson[];
  /** Works out one part of the puzzle from the steps. */
  parts: Record<1 | 2, (text: string, steps: Record<string, Ready>) => unknown>;
}
