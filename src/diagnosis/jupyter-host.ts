// What notebook 05 needs from Jupyter. A web page has its own, in site/page/.
import { Advice } from "./report";
import { saveInput } from "./program/test";

export { testProgram } from "./program/test";

export const ADVICE: Advice = {
  test: "put the command that runs your program in COMMAND",
  trace: "put that output in TRACE, and that input in INPUT",
  state: (step) => `compare it with step ${step} under "What is the true state?"`,
  reveal: "give your input to notebook 01 or 02",
  feeding:
    "We put each input in the file that READS names, or else put its path in place of a {} in COMMAND, or else sent it to standard input. Check that this is how your program takes its input.",
  save: saveInput,
};
