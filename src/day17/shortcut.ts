// The write-up's way to skip ahead. It rests on a guess and is sometimes wrong, so it is here to be
// taught: no answer comes from it, and the library does not export it.
import { findCycle } from "../cycle";
import { Span } from "./engine/window";
import { COLUMNS, SHAPES } from "./shapes";

/** What the readable chamber and the engine's tower have in common. */
export interface Stack {
  readonly rocks: number;
  readonly height: number;
  readonly jet: number;
  /** The height after 0, 1, 2, … rocks. */
  readonly heights: ArrayLike<number>;
  isSolid(x: number, y: number): boolean;
  dropUntil(rocks: number): unknown;
}

/** The part of the tower that a guess pays attention to. */
export type Surface = (stack: Stack) => string;

export interface Guess extends Span {
  growth: number;
}

/** Draws the row `depth` rows below the top one. */
export function topRow(stack: Stack, depth: number = 0): string {
  const y = stack.height - 1 - depth;
  let row = "";
  for (const x of COLUMNS) row += stack.isSolid(x, y) ? "#" : ".";
  return row;
}

/** Drops rocks until a bar is next, with the jet and surface of an earlier bar. */
export function guessLoop(stack: Stack, surface: Surface): Guess {
  const nextBar = (rocks: number): number => rocks + SHAPES.length;
  const keyAt = (rocks: number): string => {
    stack.dropUntil(rocks);
    return `bar, jet ${stack.jet}, ${surface(stack)}`;
  };
  const { tail, states } = findCycle(stack.rocks, nextBar, keyAt);
  const [start, end] = [states[tail], stack.rocks];
  return { start, end, growth: stack.heights[end] - stack.heights[start] };
}

export interface Skip extends Guess {
  laps: bigint;
  /** The rocks left to drop after the skip. */
  leftOver: number;
  /** The height when the loop was seen, and what the left-over rocks added. */
  before: number;
  after: number;
  height: bigint;
  /** The target, if it came no later than the loop. */
  stoppedAt?: number;
}

/** Trusts the first loop that it sees, and skips the laps that fit before `target`. */
export function shortcut(stack: Stack, target: bigint, surface: Surface = topRow): Skip {
  const guess = guessLoop(stack, surface);
  if (target <= guess.end) return withoutSkip(stack, Number(target), guess);
  const period = BigInt(guess.end - guess.start);
  const laps = (target - BigInt(guess.end)) / period;
  const leftOver = Number((target - BigInt(guess.end)) % period);
  const before = stack.height;
  stack.dropUntil(guess.end + leftOver);
  const height = BigInt(stack.height) + laps * BigInt(guess.growth);
  return { ...guess, laps, leftOver, before, after: stack.height - before, height };
}

/** The target comes before any key has recurred, so every rock up to it is really dropped. */
function withoutSkip({ heights }: Stack, target: number, guess: Guess): Skip {
  const before = heights[target];
  const skip = { laps: 0n, leftOver: 0, before, after: 0, height: BigInt(before) };
  return { ...guess, ...skip, stoppedAt: target };
}
