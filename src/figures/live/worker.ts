// The side of a live figure that computes, so that the page never waits for it.
import { progressListeners } from "../../common/budget";
import { contentsOf } from "../html";
import { Action, Control, Toy } from "../toy";

export interface Question {
  toy: string;
  state: unknown;
  action?: Action;
}

export type Reply =
  | { kind: "scene"; state: unknown; controls: Control[]; html: string }
  | { kind: "progress" | "refusal" | "failure"; line: string };

export function answerRequests(toyNamed: (id: string) => Toy<unknown>): void {
  progressListeners.add((line) => postMessage({ kind: "progress", line }));
  addEventListener("message", ({ data }: MessageEvent<Question>) =>
    postMessage(respond(toyNamed(data.toy), data)),
  );
}

export function respond(toy: Toy<unknown>, { state: before, action }: Question): Reply {
  try {
    const state = action ? toy.act(before, action) : before;
    return {
      kind: "scene",
      state,
      controls: toy.controls(state),
      html: contentsOf(toy.draw(state)),
    };
  } catch (error) {
    return { kind: "refusal", line: (error as Error).message };
  }
}
