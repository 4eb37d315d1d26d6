// The verdicts on one answer and on a trace. The library and --json give them as they are.
import { Budget } from "../common/budget";
import { parseAnswer } from "./numbers";
import { PARTS, PuzzlePart } from "../common/puzzle";
import { magnitude } from "../common/words";
import { answerOf, attempt, Finding, mistakesThat } from "./finding";
import { cluesIn } from "./observation";
import { Clue, JudgedPuzzle, Scene, Truth, Variant } from "./puzzle";
import { readTrace, Trace } from "./trace";

/** One number's fit is rare if at most one in so many of the numbers round it has one too. */
const RARE = 100n;
/** A short trace often matches a mistake by chance. So many wrong values must agree. */
const FEWEST_WRONG_VALUES = 20;

export interface Diagnosis {
  day: string;
  answer: bigint;
  /** How far off a rounded answer may be from the one that was meant. */
  slack: bigint;
  /** The right answers. Part 2 is missing if no repeat was proved. */
  right: { part1: bigint; part2?: bigint };
  rightFor: PuzzlePart[];
  /** Each gives exactly `answer` for its part, where that is wrong. */
  mistakes: Finding[];
  /** These ran out of budget, so they are neither found nor ruled out. */
  notTried: { id: string; part: PuzzlePart }[];
  /** What a wrong answer shows, whichever mistake gave it. */
  clues: Clue[];
}

export interface Comparison {
  day: string;
  /** Which of the trace's numbers were taken for its values. */
  read: string;
  /** How many values the trace has, and the steps that its first and last were taken for. */
  count: number;
  first: bigint;
  last: bigint;
  /** Missing if the trace is right. */
  difference?: {
    step: bigint;
    /** The line of the trace that holds it. */
    line: number;
    right: bigint;
    theirs: bigint;
    /** The last step before it in the trace, or else 0. */
    lastRight: bigint;
    /** How many of the trace's values differ in all. */
    count: number;
    /** The step made correctly, if that is within budget. */
    scene?: Scene;
  };
  /** Each has this very trace, and is likely if many wrong values agree. If the trace is right, each goes wrong only later. */
  mistakes: Finding[];
  notTried: string[];
}

/** A day's `diagnose` and `compare` in the library. `name` is what messages call the input. */
export function diagnosisFor(puzzle: JudgedPuzzle): {
  diagnose: (text: string, answer: bigint | number | string, name?: string) => Diagnosis;
  compare: (text: string, trace: string, name?: string, traceName?: string) => Comparison;
} {
  return {
    diagnose: (text, answer, name = "input") =>
      diagnose(puzzle, puzzle.open({ text, name }), answer),
    compare(text, trace, name = "input", traceName = "trace") {
      const input = puzzle.open({ text, name });
      return compare(puzzle, input, readTrace(puzzle, input, { text: trace, name: traceName }));
    },
  };
}

/** Judges an answer to either part. A trace rules out some of its causes, and bears others out. */
export function diagnose(
  puzzle: JudgedPuzzle,
  input: Truth,
  written: bigint | number | string,
  trace?: Trace,
): Diagnosis {
  const { value: answer, slack } = parseAnswer(written);
  const budget = new Budget("The answer");
  const right = { part1: input.answer(1), part2: attempt(budget, () => input.answer(2)) };
  const proved = PARTS.filter((part) => right[`part${part}`] !== undefined);
  const rightFor = proved.filter((part) => !slack && answer === input.answer(part));
  const notTried: Diagnosis["notTried"] = proved.includes(2)
    ? []
    : puzzle.mistakes.map(({ id }) => ({ id, part: 2 }));
  const result: Diagnosis = {
    day: puzzle.day,
    answer,
    slack,
    right,
    rightFor,
    mistakes: [],
    notTried,
    clues: [],
  };
  const { entries = [], wrong = [] } = trace ?? {};
  // A fault in the skip cannot spoil the step after a right one.
  const mayBeInSkip = wrong.length === 0 || lastRightIn(entries, wrong[0]) < wrong[0].step - 1n;
  for (const part of proved.filter((it) => !rightFor.includes(it))) {
    const clues = attempt(budget, () => cluesIn(input, part, answer, slack)) ?? [];
    if (rightFor.length === 0) result.clues.push(...clues);
    if (slack > 0n) continue;
    const outcomes = new Set<bigint>();
    const found = mistakesThat(puzzle, input, part, (variant, budget) => {
      if (!variant.parts.includes(part)) return false;
      outcomes.add(answerOf(variant, input, part, budget));
      return (
        answerOf(variant, input, part, budget) === answer &&
        (variant.after ? hasTrace(variant, input, entries, budget) : mayBeInSkip)
      );
    });
    const reach = magnitude(answer - input.answer(part)) / 4n;
    const neighbours = [...outcomes].filter((it) => magnitude(it - answer) <= reach);
    const isRare =
      RARE * BigInt(neighbours.length) <= 2n * reach + 1n && !clues.some((it) => it.isCommon);
    const likely =
      rightFor.length + found.notTried.length === 0 &&
      (isRare || (!mayBeInSkip && wrong.length >= FEWEST_WRONG_VALUES));
    result.mistakes.push(...found.mistakes.map((it) => ({ ...it, likely })));
    notTried.push(...found.notTried.map((id) => ({ id, part })));
  }
  return result;
}

export function compare(
  puzzle: JudgedPuzzle,
  input: Truth,
  { entries, wrong, read }: Trace,
): Comparison {
  const [first] = wrong;
  const { mistakes, notTried } = mistakesThat(
    puzzle,
    input,
    undefined,
    (variant, budget) =>
      hasTrace(variant, input, entries, budget) &&
      (wrong.length > 0 || answerOf(variant, input, 2, budget) !== input.answer(2)),
  );
  const difference = first && {
    step: first.step,
    line: first.line,
    right: input.after(first.step),
    theirs: first.value,
    lastRight: lastRightIn(entries, first),
    count: wrong.length,
    scene:
      first.step > 0n
        ? attempt(new Budget("The trace"), (it) => input.scene(first.step, it))
        : undefined,
  };
  return {
    day: puzzle.day,
    read,
    count: entries.length,
    first: entries[0].step,
    last: entries[entries.length - 1].step,
    difference,
    mistakes: mistakes.map((it) => ({ ...it, likely: wrong.length >= FEWEST_WRONG_VALUES })),
    notTried,
  };
}

type Entries = Trace["entries"];

function hasTrace({ after }: Variant, input: Truth, entries: Entries, budget: Budget): boolean {
  return !!after && entries.every(({ step, value }) => after(input, step, budget) === value);
}

function lastRightIn(entries: Entries, firstWrong: Entries[number]): bigint {
  return entries[entries.indexOf(firstWrong) - 1]?.step ?? 0n;
}
