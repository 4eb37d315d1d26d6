// The state and the totals after any number of steps. A total is no part of the state: what a step
// adds to it depends on the state alone, so every lap of the loop adds the same.
import { locate } from "../cycle";
import { parseSteps } from "../input/limits";
import { during, rebuild } from "./call";
import { refuse } from "./refusals";
import { Snapshot, snapshotOf } from "./snapshot";
import { Loop, Repeating, walk } from "./walk";

/** `gains` is what the step from a state adds to each total, as in `{ low: 4, high: 7n }`. */
export type SystemWithGains<State> = Repeating<State> & { gains?(state: State): object };
type Totals = Record<string, bigint>;
/** `tail` and `period` are the smallest possible. They are missing if no loop was proved by step N. */
export type Outcome<State> = { state: State; totals: Totals; tail?: number; period?: number };

/** The state after N steps, and what they have added to each total. */
export function fastForward<S>(system: SystemWithGains<S>, N: bigint | number): Outcome<S> {
  return follow("fastForward", system, parseSteps(N));
}

/** The first state that comes up twice: after `tail` steps, and again `period` steps later. */
export function firstRepeat<S>(system: Repeating<S>): { state: S; tail: number; period: number } {
  const { state, tail, period = 0 } = follow("firstRepeat", system);
  if (tail !== undefined) return { state, tail, period };
  refuse(`the period is ${period}, but the loop closes too late to find the tail`, "budget");
}

/** Lands on step N or, if there is no N, where the loop begins. */
function follow<S>(task: string, system: SystemWithGains<S>, N?: bigint): Outcome<S> {
  const [totals, last] = [new Map<string, bigint>(), Number(N)];
  let [landing, loop] = [] as [Snapshot<S>?, Loop?];
  let [laps, remainder] = [1n, 0n];
  during(task, (call) => {
    for (const at of walk(system, "system", call)) {
      loop = at.loop;
      if (loop?.from === at.steps) {
        const { tail = 0, period, from } = loop;
        const steps = N ?? BigInt(tail) + BigInt(period) * BigInt(from);
        ({ laps, remainder } = locate({ tail: from, period }, steps));
      }
      const made = loop ? at.steps - loop.from : 0;
      if ((loop && made === Number(remainder)) || at.steps === last) landing = snapshotOf(at.state);
      // With no steps at all, the start's gains still give the totals their names.
      if (last === 0 && system.gains) addUp(system.gains(at.state), 0n, totals);
      if (at.steps === last) break;
      // In the lap that proves the loop, a step stands for all the later steps from the same state.
      const times = loop && made >= loop.period ? 0n : made < remainder ? laps + 1n : laps;
      if (system.gains) at.seen = addUp(system.gains(at.state), times, totals);
    }
  });
  const found = loop?.isProved && { tail: loop.tail, period: loop.period };
  return { state: rebuild(landing!), totals: Object.fromEntries(totals), ...found };
}

function addUp(gains: object, times: bigint, totals: Map<string, bigint>): object {
  if (Object(gains) !== gains || Symbol.iterator in gains)
    refuse("gains must return named numbers, as in (state) => ({ sum: 1 })");
  for (const name in gains) {
    const gain = (gains as Record<string, number | bigint | undefined>)[name];
    if (gain === undefined) continue;
    if (typeof gain !== "bigint" && !Number.isSafeInteger(gain))
      refuse(`the gain "${name}" is ${gain}; make it a whole number below 2^53, or a bigint`);
    totals.set(name, (totals.get(name) ?? 0n) + times * BigInt(gain));
  }
  return gains;
}
