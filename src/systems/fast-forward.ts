// The state and the totals after any number of steps.
//
// There is no key to get wrong, since whole states are compared. And a total is no part of the state:
// what a step adds to it depends on the state alone, so every lap of the loop adds the same.
import { parseSteps } from "../input/limits";
import { count } from "../words";
import { Clock, MOST_SECONDS } from "./clock";
import { giveUp } from "./refusal";
import { Snapshot } from "./snapshot";
import { Sums, Totals } from "./totals";
import { refuseOutsideState, System, Walker } from "./walker";

export interface SystemWithGains<State> extends System<State> {
  /**
   * What the step from this state adds to each total, in whole numbers, as in `{ low: 4, high: 7n }`.
   * A total that is not named gains nothing. This must not change the state.
   */
  gains?(state: State): object;
}

export interface Outcome<State> {
  state: State;
  totals: Record<string, bigint>;
  /** The smallest possible. These two are missing if all the steps were made, and no repeat was found. */
  tail?: number;
  period?: number;
}

/** The walker's state and totals at step N, or some whole laps before it. */
interface Landing<State> {
  state: Snapshot<State>;
  sums: Sums;
  lapsLeft: bigint;
}

interface Loop {
  tail: number;
  period: number;
  perLap: Sums;
}

/** How far the search for the loop goes on, at least, once the answer no longer needs it. */
const [SPARE_STEPS, SPARE_MILLISECONDS] = [1_000_000, 1000];
const VISITS_TO_START = 6;

/** The state after `steps` steps, and what they have added to each total. */
export function fastForward<State>(
  system: SystemWithGains<State>,
  steps: bigint | number,
): Outcome<State> {
  const N = parseSteps(steps);
  const totals = new Totals(system);
  const { landing, loop } = Clock.during("fastForward", (clock) =>
    Walker.walk("fastForward", [system, totals, clock], (walker) => {
      const found = follow(walker, totals, clock, N);
      // If `gains` reads a variable that the step sets, the start's gains will differ between visits.
      for (let visit = 1; system.gains && visit <= N && visit <= VISITS_TO_START; visit++) {
        walker.goBack();
        walker.advance(visit);
      }
      return found;
    }),
  );
  const { state, sums, lapsLeft } = landing;
  const total = (name: string): bigint =>
    (sums.get(name) ?? 0n) + lapsLeft * (loop?.perLap.get(name) ?? 0n);
  return {
    state: state.rebuild(),
    totals: Object.fromEntries([...totals.now.keys()].map((name) => [name, total(name)])),
    ...(loop && { tail: loop.tail, period: loop.period }),
  };
}

function follow<State>(
  walker: Walker<State>,
  totals: Totals<State>,
  clock: Clock,
  N: bigint,
): { landing: Landing<State>; loop?: Loop } {
  const land = (lapsLeft: bigint): Landing<State> => ({
    state: new Snapshot(walker.state),
    sums: totals.now,
    lapsLeft,
  });
  walker.search(Number(N), 1000 * MOST_SECONDS);
  let landing = BigInt(walker.steps) === N ? land(0n) : undefined;
  if (landing) searchFurther(walker, clock);
  const { period } = walker;
  if (period === undefined)
    return {
      landing:
        landing ??
        giveUp(
          `no state came back in the ${count(walker.steps)} steps made in ${MOST_SECONDS} s; move whatever only grows from the state to gains, sort any list or Set whose order does not matter, or take independent parts one by one`,
        ),
    };

  const perLap = totals.since(totals.atMark);
  const left = landing ? 0n : N - BigInt(walker.steps);
  const remainder = Number(left % BigInt(period));
  walker.confirm(() => {
    const before = totals.now;
    walker.advance(remainder);
    landing ??= land(left / BigInt(period));
    walker.advance(period - remainder);
    if ([...totals.since(before)].some(([name, gain]) => gain !== (perLap.get(name) ?? 0n)))
      refuseOutsideState("step or gains");
  });
  return { landing: landing!, loop: { tail: walker.findTail(period), period, perLap } };
}

/** Looks for the loop beyond step N. Brent's method may take three times the steps to a repeat. */
function searchFurther<State>(walker: Walker<State>, clock: Clock): void {
  const until = Math.min(4 * clock.read() + SPARE_MILLISECONDS, 1000 * MOST_SECONDS);
  try {
    walker.search(3 * walker.steps + SPARE_STEPS, until);
  } catch {
    // The reader has not asked for these steps, so it does not matter that one of them fails.
  }
}
