// Any system whose next state depends only on its present one, and which has finitely many states,
// walks down a tail and then round a loop for ever:
//
//   0 → 1 → 2 → 3 → 4 → 5        tail = 3
//               ↑       ↓        period = 6
//               8 ← 7 ← 6
//
// `findCycle` and `locate` hold only the idea, since notebook 07 lists them. What this file exports
// under those names is each of them with its refusals.
import { RockloopError } from "./common/error";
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

/** Steps until a key comes up again, and trusts that equal keys imply equal futures. */
function findCycle<State>(
  start: State,
  step: (state: State) => State,
  key: (state: State) => string,
): Orbit<State> {
  const states: State[] = [];
  const firstSeen = new Map<string, number>();
  for (let state = start; ; state = step(state)) {
    const name = key(state);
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

/** Writes N = n + kc + r, and drops the k whole laps. */
function locate({ tail, period }: Cycle, steps: bigint | number): Place {
  const [N, n, c] = [BigInt(steps), BigInt(tail), BigInt(period)];
  if (N < n) return { laps: 0n, remainder: 0n, sameAs: N };
  const [k, r] = [(N - n) / c, (N - n) % c];
  return { laps: k, remainder: r, sameAs: n + r };
}

export { checkedFindCycle as findCycle, checkedLocate as locate };

/** Steps until a key comes up again. It takes on trust that equal keys imply equal futures. */
function checkedFindCycle<State>(
  start: State,
  step: (state: State) => State,
  key: (state: Readonly<State>) => string,
): Orbit<State> {
  const [names, keepToLimits] = [[] as string[], limits()];
  const orbit = findCycle(start, step, (state) => {
    if (state === undefined && start !== undefined)
      refuse("the step returned nothing; make it return the next state");
    const given: unknown = key(state);
    const name = String(given);
    if (given === undefined || typeof given === "object" || /\[object \w+\]/.test(name))
      refuse("the key must be a string that shows the whole state; use JSON.stringify");
    keepToLimits(names.push(name), name);
    return name;
  });
  if (orbit.states.some((it, i) => Object(it) === it && String(key(it)) !== names[i]))
    refuse("the step changes a stored state; copy it first, or use fastForward");
  return orbit;
}

/** Ends a search after 25 s, or when it has taken 500 MB. Only Node can tell what the states take. */
function limits(): (steps: number, key: string) => void {
  const started = performance.now();
  let [keyBytes, growth, atFirst, nextReading] = [0, 0, NaN, 10];
  return (steps, key) => {
    const elapsed = performance.now() - started;
    if (elapsed > nextReading) {
      const { heapUsed, arrayBuffers } = globalThis.process?.memoryUsage?.() ?? {};
      atFirst ||= heapUsed + arrayBuffers;
      [growth, nextReading] = [heapUsed + arrayBuffers - atFirst, elapsed + 10];
    }
    keyBytes += 100 + key.length;
    if (elapsed > 25_000 || keyBytes > 500e6 || growth > 500e6)
      refuse(
        `no key came back in the ${steps.toLocaleString("en")} steps that fit in 25 s and 500 MB; leave out of the key whatever only grows, or use fastForward, which stores no states`,
        "budget",
      );
  };
}

function refuse(cause: string, kind: "input" | "budget" = "input"): never {
  throw new RockloopError(kind, `findCycle: ${cause}`);
}

/** Writes steps = tail + laps × period + remainder, and drops the laps. */
function checkedLocate(cycle: Cycle, steps: bigint | number): Place {
  const N = parseSteps(steps);
  refuseUnlessWhole("tail", cycle.tail, 0);
  refuseUnlessWhole("period", cycle.period, 1);
  return locate(cycle, N);
}

/** Loops that run side by side repeat at the least common multiple of their periods. */
export function commonPeriod(periods: readonly (number | bigint)[]): bigint {
  for (const period of periods) refuseUnlessWhole("period", period, 1);
  return periods
    .map(BigInt)
    .reduce((all, period) => (all / gcd(all, period)) * period, 1n);
}

/** The greatest common divisor. */
function gcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}

function refuseUnlessWhole(name: string, value: number | bigint, least: number): void {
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
}
