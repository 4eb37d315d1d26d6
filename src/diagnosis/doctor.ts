import { parseTrace } from "../input/trace";
import { catalogue, Entry, Outcome, outcomes } from "./catalogue";
import { compare, Comparison } from "./compare";
import { diagnose, Diagnosis } from "./diagnose";
import { Puzzle, Truth } from "./mistake";

/** All that one day can say about wrong answers. `name` is what messages call the input. */
export interface Doctor {
  /** The known mistakes that give `answer` on this input. */
  diagnose: (text: string, answer: bigint | number | string, name?: string) => Diagnosis;
  /** The first step at which a solver's printed values are wrong. */
  compare: (text: string, trace: string, name?: string, traceName?: string) => Comparison;
  /** Every known mistake, with its small test. */
  catalogue: () => Entry[];
  /** Every known mistake's answers on this input. */
  outcomes: (text: string, name?: string) => Outcome[];
}

export function doctorFor<Input extends Truth>(puzzle: Puzzle<Input>): Doctor {
  return {
    diagnose: (text, answer, name = "input") => diagnose(puzzle, text, answer, name),
    compare: (text, trace, name = "input", traceName = "trace") =>
      compare(puzzle, text, parseTrace(trace, traceName), name),
    catalogue: () => catalogue(puzzle),
    outcomes: (text, name = "input") => outcomes(puzzle, text, name),
  };
}
