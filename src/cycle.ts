// Any system whose next state depends only on its present one, and which has finitely many states,
// walks down a tail and then round a loop for ever:
//
//   0 → 1 → 2 → 3 → 4 → 5        tail = 3
//               ↑       ↓        period = 6
//               8 ← 7 ← 6
import { Watch } from "./cycle-watch";
import { RockloopError } from "./error";
import { parseSteps } from "./input/limits";

export interface Cycle {
  /** The number of steps before the loop begins. */
  tail: number;
  /** The number of steps once round the loop. */
  period: number | bigint;
}

export interface Orbit<State> extends Cycle {
  period: number;
  /** Every state that ever occurs: states[i] is the state after i steps. */
  states: State[];
}

/** Steps until a state comes up again. Equal keys must imply equal futures. */
export function findCycle<State>(
  start: State,
  step: (state: State) => State,
  key: (state: Readonly<State>) => string,
): Orbit<State> {
  const states: State[] = [];
  const firstSeen = new Map<string, number>();
  const watch = new Watch(key, states, firstSeen);
  for (let state = start; ; state = step(state)) {
    const name = watch.keyOf(state);
    const tail = firstSeen.get(name);
    if (tail !== undefined) return { tail, period: states.length - tail, states };
    firstSeen.set(name, states.length);
    states.push(state);
  }
}

export interface Place {
  laps: bigint;
  remainder: bigint;
  /** The earliest step that leads to the same state. */
  sameAs: bigint;
}

/** Writes steps = tail + laps × period + remainder, and drops the laps. */
export function locate({ tail, period }: Cycle, steps: bigint | number): Place {
  const N = parseSteps(steps);
  const n = wholeNumber("tail", tail, 0);
  const c = wholeNumber("period", period, 1);
  if (N < n) return { laps: 0n, remainder: 0n, sameAs: N };
  const remainder = (N - n) % c;
  return { laps: (N - n) / c, remainder, sameAs: n + remainder };
}

/** Loops that run side by side repeat at the least common multiple of their periods. */
export function commonPeriod(periods: readonly (number | bigint)[]): bigint {
  return periods
    .map((period) => wholeNumber("period", period, 1))
    .reduce((all, period) => (all / gcd(all, period)) * period, 1n);
}

/** The greatest common divisor. */
export function gcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}

function wholeNumber(name: string, value: number | bigint, least: number): bigint {
  if (!(typeof value === "bigint" || Number.isInteger(value)) || value < least)
    throw new RockloopError(
      "input",
      `a ${name} must be a whole number, ${least} or more, not ${value}`,
    );
  if (typeof value === "number" && !Number.isSafeInteger(value))
    throw new RockloopError(
      "input",
      `the ${name} ${value} is too large to be exact as a number; work it out as a bigint`,
    );
  return BigInt(value);
}
