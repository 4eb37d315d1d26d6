// Judges one answer or a trace, and gives any verdict in the shapes that the library and --json promise.
import { Budget } from "../budget";
import { parseAnswer } from "../input/numbers";
import { Clue, Input, Part, PARTS, Puzzle, Scene } from "../puzzle";
import { attempt, Finding, mistakesFitting } from "./finding";
import { judge, Verdict } from "./judge";
import {
  Case,
  firstWrongStep,
  inForm,
  isFailure,
  isRight,
  Observation,
  rightFor,
  valueIn,
} from "./observation";
import { readTrace } from "./trace";
import { layoutWords } from "./wording";

export interface Diagnosis {
  day: string;
  answer: bigint;
  /** How far off a rounded answer may be from the one that was meant. */
  slack: bigint;
  /** The right answers. Part 2 is missing if no repeat was proved. */
  right: { part1: bigint; part2?: bigint };
  rightFor: Part[];
  /** Each gives exactly `answer` for its part, where that is wrong. */
  mistakes: Finding[];
  /** These ran out of budget, so they are neither found nor ruled out. */
  notTried: { id: string; part: Part }[];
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
  /** Each has this very trace. If the trace is right, each goes wrong only later. */
  mistakes: Finding[];
  notTried: string[];
}

/** A day's `diagnose` and `compare` in the library. `name` is what messages call the input. */
export function diagnosisFor(puzzle: Puzzle): {
  diagnose: (text: string, answer: bigint | number | string, name?: string) => Diagnosis;
  compare: (text: string, trace: string, name?: string, traceName?: string) => Comparison;
} {
  return {
    diagnose: (text, answer, name = "input") =>
      examine(puzzle, { text, name }, answer).diagnosis as Diagnosis,
    compare: (text, trace, name = "input", traceName = "trace") =>
      examine(puzzle, { text, name }, undefined, { text: trace, name: traceName })
        .comparison as Comparison,
  };
}

export interface Examined {
  verdict: Verdict;
  diagnosis?: Diagnosis;
  comparison?: Comparison;
}

/** Judges an answer to either part, a trace, or both. The trace rules out some causes of the answer. */
export function examine(
  puzzle: Puzzle,
  input: Input,
  written?: bigint | number | string,
  traced?: Input,
): Examined {
  const answer = written === undefined ? undefined : parseAnswer(written);
  const on: Case = { truth: puzzle.open(input), use: "own", name: input.name };
  const budget = new Budget(input.name);
  const right = answer && {
    part1: on.truth.answer(1),
    part2: attempt(budget, () => on.truth.answer(2)),
  };
  const guesses = PARTS.flatMap((part): Observation[] =>
    answer && right?.[`part${part}`] !== undefined
      ? [{ on, part, outcome: { kind: "answer", ...answer }, isEitherPart: true }]
      : [],
  );
  const trace = traced && readTrace(puzzle, on.truth, traced);
  const steps = (trace?.entries ?? []).map(({ step, value }): Observation => ({
    on,
    step,
    outcome: { kind: "answer", value },
  }));
  const verdict = judge(puzzle, [...guesses, ...steps]);
  const { day } = puzzle;

  const faults = verdict.faults.flatMap(({ seen: [{ part }], causes }) =>
    part ? { ...causes(), part } : [],
  );
  const rightParts = guesses.filter(isRight).map(({ part }) => part as Part);
  const unproved = guesses.length < PARTS.length ? puzzle.mistakes : [];
  const diagnosis = answer &&
    right && {
      day,
      answer: answer.value,
      slack: answer.slack,
      right,
      rightFor: rightParts,
      mistakes: faults.flatMap(({ mistakes }) =>
        mistakes.map((it) => ({ ...it, likely: it.likely && rightParts.length === 0 })),
      ),
      notTried: [
        ...faults.flatMap(({ part, notTried }) => notTried.map((id) => ({ id, part }))),
        ...unproved.map(({ id }) => ({ id, part: 2 as const })),
      ],
      clues: rightParts.length > 0 ? [] : faults.flatMap(({ clues }) => clues),
    };
  if (!trace) return { verdict, diagnosis };

  const { entries } = trace;
  const { wrong, step = 0n, lastRight = 0n } = firstWrongStep(steps) ?? {};
  const { mistakes, notTried } =
    verdict.faults.find(({ seen }) => !seen[0].part)?.causes() ??
    mistakesFitting(puzzle, [], steps, budget);
  const difference = wrong && {
    step,
    line: entries[steps.indexOf(wrong)].line,
    right: rightFor(wrong),
    theirs: valueIn(wrong) ?? 0n,
    lastRight,
    count: steps.filter(isFailure).length,
    scene: step > 0n ? attempt(budget, (it) => on.truth.scene(step, it)) : undefined,
  };
  const [first, last] = [entries[0].step, entries[entries.length - 1].step];
  const read = layoutWords(trace, puzzle);
  const comparison = {
    day,
    read,
    count: entries.length,
    first,
    last,
    difference,
    mistakes,
    notTried,
  };
  return { verdict, diagnosis, comparison };
}

/** The verdict on a program, as plain data. */
export function verdictData(
  { status, observations, faults, parts }: Verdict,
  { day }: Puzzle,
): object {
  const dataOf = (seen: Observation): object => {
    const { on, form, part, outcome, lines = [] } = seen;
    const input = form ? inForm(on.truth.text, form) : on.truth.text;
    return outcome.kind === "answer"
      ? { input, part, right: rightFor(seen), theirs: outcome.value }
      : { input, part, trouble: outcome.kind, printed: lines.join("\n") };
  };
  const smallest = faults.map(({ weight, causes, seen }) => ({
    weight,
    seen: causes().explained[0] ?? seen[0],
  }));
  const [failure, trouble] = [true, false].map((hasAnswer) =>
    smallest.find(
      ({ weight, seen }) =>
        (hasAnswer ? weight === "fails" : weight !== "warns") &&
        (valueIn(seen) !== undefined) === hasAnswer,
    ),
  );
  return {
    day,
    verdict: status,
    passed: status === "passes",
    checked: parts.map((part) => ({
      part,
      line: observations.find((it) => it.part === part && valueIn(it) !== undefined)?.lines?.[0],
    })),
    failure: failure && dataOf(failure.seen),
    trouble: trouble && dataOf(trouble.seen),
    mistakes: faults.flatMap(({ causes }) => causes().mistakes.filter(({ likely }) => likely)),
    weaknesses: faults.flatMap(({ weight, seen }) => (weight === "warns" ? seen.map(dataOf) : [])),
  };
}
