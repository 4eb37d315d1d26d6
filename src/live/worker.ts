// The side of a live figure that computes, so that the page never waits for it.
import { progressListeners } from "../budget";
import { contentsOf } from "../figures/html";
import { Action, Control } from "../figures/toy";
import { toyNamed } from "../figures/toys";

export interface Question {
  toy: string;
  state: unknown;
  action?: Action;
}

export type Reply =
  | { kind: "scene"; state: unknown; controls: Control[]; html: string }
  | { kind: "progress" | "refusal" | "failure"; line: string };

export function answerRequests(): void {
  progressListeners.add((line) => postMessage({ kind: "progress", line }));
  addEventListener("message", ({ data }: MessageEvent<Question>) => postMessage(respond(data)));
}

export function respond({ toy: name, state: before, action }: Question): Reply {
  const toy = toyNamed(name);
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
