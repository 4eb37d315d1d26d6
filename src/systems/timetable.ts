// When one part of a system is ready.
import { Clock, MOST_SECONDS } from "./clock";
import { describe, refuse } from "./refusal";
import { refuseOutsideState, System, Walker } from "./walker";

export interface Part<State> extends System<State> {
  /** It must not change the state. */
  isReady(state: State): boolean;
}

export interface Timetable {
  /** For each of the first steps, 1 if the part is then ready, and otherwise 0. */
  ready: Uint8Array;
  /** If it is known, the last `period` of those steps repeat for ever. */
  period?: number;
}

/** Follows a part until it repeats, for at most `horizon` steps, and while there is time. */
export function timetableOf<State>(
  part: Part<State>,
  name: string,
  horizon: number,
  clock: Clock,
): Timetable {
  const table: Timetable = { ready: new Uint8Array(horizon) };
  const see = (state: State, steps: number): void => {
    const isReady: unknown = part.isReady?.(state);
    if (typeof isReady !== "boolean")
      refuse(`isReady gave ${describe(isReady)}; make it return true or false`);
    if (!table.period) table.ready[steps] = Number(isReady);
    else if (isReady !== isReadyAt(table, steps)) refuseOutsideState("step or isReady");
  };
  return Walker.walk(name, [part, { name: "isReady", see }, clock], (walker) => {
    walker.search(horizon, 1000 * MOST_SECONDS);
    const { steps, period } = walker;
    Object.assign(table, { ready: table.ready.slice(0, steps), period });
    if (period) walker.confirm(() => walker.advance(period));
    return table;
  });
}

export function isReadyAt({ ready, period = 1 }: Timetable, step: number): boolean {
  const loopStart = ready.length - period;
  return ready[step < loopStart ? step : loopStart + ((step - loopStart) % period)] === 1;
}
