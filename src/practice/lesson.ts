// What a day offers a reader who writes the steps of its solution.
import { Passage } from "../diagnosis/report";
import { Picture, Puzzle } from "../puzzle";

export type Fn = (...args: never[]) => unknown;

/** A call that gave a value, or else what was wrong with it, as in "throws …". */
export type Call = ({ value: unknown } | { fault: string }) & { printed: string };

/** Calls a reader's function, and stops it after some seconds. */
export type Caller = (fn: Fn, args: readonly unknown[], seconds: number) => Call;

/** What a check found. */
export interface Mark {
  isRight: boolean;
  says: string;
  picture?: Picture;
  /** What the function printed on that case. */
  printed?: string;
  explanation?: Passage[];
  link?: { words: string; href: string };
}

export interface Lesson {
  name: string;
  /** How many arguments come before the earlier steps. */
  arity: number;
  needs: readonly string[];
  ours: Fn;
  check(theirs: Fn, call: Caller): Mark;
}

/** One day's steps, in order. */
export interface Course {
  puzzle: Puzzle;
  lessons: readonly Lesson[];
  /** Works out one part from some functions, each of which has been given the steps that it needs. */
  parts: Record<
    1 | 2,
    (text: string, steps: Record<string, (...args: unknown[]) => unknown>) => unknown
  >;
}
