// Two ways to find a tail and a period while holding only two states, where `findCycle` holds them all.
// They have no budget, and never end on a system that does not repeat. Each holds only the idea,
// since notebook 07 lists it, and is exported with a refusal of steps that work in place.
import { Cycle } from "../cycle";
import { RockloopError } from "../common/error";
import { hasChanged, snapshotOf } from "./snapshot";

export interface System<State> {
  start: State;
  step: (state: State) => State;
  same: (a: State, b: State) => boolean;
}

/** The fast walker gains one step a turn, so in the loop it lands on the slow one. */
function floyd<State>({ start, step, same }: System<State>): Cycle {
  let [slow, fast] = [step(start), step(step(start))];
  while (!same(slow, fast)) [slow, fast] = [step(slow), step(step(fast))];
  // The fast one is whole laps ahead of the start, so they meet where the loop begins.
  let tail = 0;
  for (slow = start; !same(slow, fast); tail++) [slow, fast] = [step(slow), step(fast)];
  let period = 1;
  for (fast = step(slow); !same(slow, fast); period++) fast = step(fast);
  return { tail, period };
}

/** The slow walker stands still, and jumps to the fast one after 1, 2, 4, 8, … steps. */
function brent<State>({ start, step, same }: System<State>): Cycle {
  let [slow, fast, period] = [start, step(start), 1];
  for (let wait = 1; !same(slow, fast); fast = step(fast), period++)
    if (period === wait) [slow, period, wait] = [fast, 0, 2 * wait];
  // With a head start of one lap, they meet where the loop begins.
  [slow, fast] = [start, start];
  for (let i = 0; i < period; i++) fast = step(fast);
  let tail = 0;
  for (; !same(slow, fast); tail++) [slow, fast] = [step(slow), step(fast)];
  return { tail, period };
}

const [checkedFloyd, checkedBrent] = [floyd, brent].map(
  (find) =>
    <State>({ start, step, same }: System<State>): Cycle =>
      find({ start, same, step: (state) => checkedStep(state, step) }),
);
export { checkedBrent as brent, checkedFloyd as floyd };

function checkedStep<State>(state: State, step: (state: State) => State): State {
  const [{ objects }, next] = [snapshotOf(state), step(state)];
  if (!objects.some(hasChanged)) return next;
  throw new RockloopError(
    "input",
    "the step changes the state that it is given; copy it first",
  );
}
