// What notebook 05 needs from a page. package.json's `browser` field puts it in place of Jupyter's.
import { Verdict } from "./judge";
import { Advice } from "./report";
import { RockloopError } from "../common/error";

export const ADVICE: Advice = {
  test: 'run your program on the inputs under "What if my program cannot run here?"',
  trace: "give that output as your trace, together with that input",
  state: (step) => `compare it with step ${step} under "What is the true state?"`,
  reveal: "give your input to page 01 or 02",
};

export function testProgram(): Promise<Verdict> {
  return Promise.reject(new RockloopError("input", "a page cannot run a program"));
}
