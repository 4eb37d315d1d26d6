// A trace may or may not begin with step 0, and may number its steps from 0 or from 1. So it is
// read in each way that it could be meant, and the reading that explains it best is kept.
import { Budget } from "../budget";
import { Day } from "../input/day";
import { Trace } from "../input/trace";
import { Finding, tryMistake } from "./finding";
import { Puzzle, Truth, Variant } from "./mistake";
import { Scene } from "./parting";
import { attempt } from "./share";

export interface Difference {
  step: bigint;
  /** The line of the trace that holds it. */
  line: number;
  /** The trace's own number for the step, if that is another. */
  theirStep?: bigint;
  right: bigint;
  theirs: bigint;
  /** The last step before it in the trace, if there is one. */
  lastRight?: bigint;
  /** How many of the trace's values differ in all. */
  count: number;
  /** Every value is the right one for the step so many later. */
  shift?: bigint;
  /** The step made correctly, if it is within budget. */
  scene?: Scene;
}

export interface Comparison {
  day: Day;
  /** How many values the trace has, and the steps that its first and last were taken for. */
  count: number;
  first: bigint;
  last: bigint;
  /** Missing if the trace is right. */
  difference?: Difference;
  /** Each has this very trace. If that is right, each goes wrong only later. */
  mistakes: Finding[];
  notTried: string[];
}

/** A trace, with `shift` added to each of its steps. */
interface Reading {
  trace: Trace;
  shift: bigint;
}

export function compare<Input extends Truth>(
  puzzle: Puzzle<Input>,
  text: string,
  trace: Trace,
  name: string,
): Comparison {
  const input = puzzle.open(text, name);
  const truth = (step: bigint): bigint => input.after(step);
  // The longest agreement comes first, and of equals the reading that starts at step 1.
  const readings = (trace[0].step === 0n ? [1n, 0n] : [0n])
    .map((shift) => ({ trace, shift, agreed: agreement({ trace, shift }, truth) }))
    .sort((a, b) => b.agreed - a.agreed);
  return new Budget(`${name}, known mistakes`).during((whole) => {
    const plausible = readings[0].agreed === trace.length ? readings.slice(0, 1) : readings;
    const tried = plausible.map((reading) => ({
      ...reading,
      ...mistakesWith(reading, reading.agreed === trace.length, puzzle, input, whole),
    }));
    const best = tried.find(({ mistakes }) => mistakes.length > 0) ?? tried[0];
    return {
      day: puzzle.day,
      count: trace.length,
      first: trace[0].step + best.shift,
      last: trace[trace.length - 1].step + best.shift,
      difference: difference(best, best.agreed, input, whole),
      mistakes: best.mistakes,
      notTried: best.notTried,
    };
  });
}

/** How many values, from the first on, are those of `after`. */
function agreement({ trace, shift }: Reading, after: (step: bigint) => bigint): number {
  const index = trace.findIndex(({ step, value }) => after(step + shift) !== value);
  return index < 0 ? trace.length : index;
}

function mistakesWith<Input extends Truth>(
  reading: Reading,
  isRight: boolean,
  puzzle: Puzzle<Input>,
  input: Input,
  whole: Budget,
): Pick<Comparison, "mistakes" | "notTried"> {
  const mistakes: Finding[] = [];
  const notTried: string[] = [];
  const fits = (variant: Variant<Input>, budget: Budget): boolean =>
    agreement(reading, (step) => variant.after?.(input, step, budget) ?? 0n) ===
      reading.trace.length &&
    (!isRight || variant.answer(input, 2, budget) !== input.answer(2));
  for (const mistake of puzzle.mistakes) {
    const variants = mistake.variants.filter((variant) => "after" in variant);
    const found = tryMistake(puzzle, input, mistake, { part: 2, variants, fits }, whole);
    if (found === "not tried") notTried.push(mistake.id);
    else if (found) mistakes.push(found);
  }
  return { mistakes, notTried };
}

function difference(
  { trace, shift }: Reading,
  index: number,
  input: Truth,
  whole: Budget,
): Difference | undefined {
  if (index === trace.length) return undefined;
  const truth = (step: bigint): bigint => input.after(step);
  const step = trace[index].step + shift;
  const isShiftedBy = (more: bigint): boolean =>
    trace.length > 2 &&
    trace[0].step + shift + more >= 0n &&
    agreement({ trace, shift: shift + more }, truth) === trace.length;
  return {
    step,
    line: trace[index].line,
    theirStep: trace[index].isNumbered && shift !== 0n ? trace[index].step : undefined,
    right: truth(step),
    theirs: trace[index].value,
    lastRight: index > 0 ? trace[index - 1].step + shift : undefined,
    count: trace.filter(({ step, value }) => truth(step + shift) !== value).length,
    shift: [1n, -1n].find(isShiftedBy),
    scene: step > 0n ? attempt(whole, (budget) => input.scene(step, budget)) : undefined,
  };
}
