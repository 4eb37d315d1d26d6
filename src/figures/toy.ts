import { Figure, Live } from "./figure";

/** What the reader did: a control's or a key's `id`, and the value that goes with it. */
export interface Action {
  id: string;
  value: string;
}

export type Control = { id: string; label: string } & (
  | { kind: "button" }
  | { kind: "text"; value: string }
  | { kind: "slider"; value: number; min: number; max: number; says: string }
  /** Text to copy, or to save under the name `file`. */
  | { kind: "copy"; value: string; file: string }
  /** Repeats its action until it is paused. */
  | { kind: "play"; milliseconds: number }
);

/** A live figure's rules. It knows nothing of the browser, and runs in a Worker. */
export interface Toy<State> {
  id: string;
  /** The script that has it, unless that is the one for notebooks 01 to 04. */
  script?: Live["script"];
  name: string;
  /** How to play, in a sentence or two. */
  hint: string;
  /** The action for each key, such as "ArrowUp" or "Shift+ArrowUp". */
  keys: Record<string, string>;
  controls(state: State): Control[];
  /** Throws a RockloopError at a bad value. */
  act(state: State, action: Action): State;
  draw(state: State): Figure;
}

export function startOf<State>({ id, script = "days" }: Toy<State>, state: State): Live {
  return { toy: id, script, state };
}

export function button(id: string, label: string): Control {
  return { kind: "button", id, label };
}

export const STEPPING_KEYS = { ArrowLeft: "back", ArrowRight: "next" };

export const STEPPERS = [button("back", "− 1"), button("next", "+ 1")];

/** A slider's value after it, one of `STEPPERS` or one of `STEPPING_KEYS` has acted. */
export function stepped(now: number, { id, value }: Action, min: number, max: number): number {
  const wanted = id === "next" ? now + 1 : id === "back" ? now - 1 : Number(value);
  return Math.max(min, Math.min(max, wanted));
}
