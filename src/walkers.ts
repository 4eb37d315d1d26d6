// Two ways to find a tail and a period while holding only two states, where `findCycle` holds them all.
// Like it, they refuse a step that changes the state that it is given. Unlike it, they have no
// budget, and never end on a system that does not repeat.
import { Cycle } from "./cycle";
import { watched } from "./kept-objects";

export interface System<State> {
  start: State;
  step: (state: State) => State;
  same: (a: State, b: State) => boolean;
}

/** The fast walker gains one step a turn, so in the loop it lands on the slow one. */
export function floyd<State>({ start, step, same }: System<State>): Cycle {
  step = watched(step); // refuses a step that works in place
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
export function brent<State>({ start, step, same }: System<State>): Cycle {
  step = watched(step); // refuses a step that works in place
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
