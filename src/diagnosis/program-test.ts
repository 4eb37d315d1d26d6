// The test of a whole program. It asks for one run after another, and turns each into observations.
import { SECONDS_PER_RUN } from "../input/limits";
import { Input, PARTS, Puzzle } from "../puzzle";
import { judge, Verdict } from "./judge";
import {
  Case,
  Form,
  inForm,
  isFailure,
  isLikeReal,
  isRight,
  Observation,
  Outcome,
  smallestFirst,
  valueIn,
} from "./observation";
import { casesLeft, casesOf } from "./plan";
import { findAnswers, Printout } from "./printed";
import { linesWorthReading, tidy } from "./printout";

/** The first run may have to compile, and is on the reader's own input if there is one. */
const FIRST_RUN_FACTOR = 4;
/** Fewer runs cannot tell an answer from a banner. */
const RUNS_BEFORE_EXPERIMENTS = 3;
const LINES_QUOTED = 8;
const ERROR = /error|exception|panic/i;

const FORMS: readonly Form[] = ["\n", "\r\n"].flatMap((lineEnd) =>
  [lineEnd, ""].map((ending) => ({ lineEnd, ending })),
);

export interface Request {
  input: string | Uint8Array;
  mostSeconds: number;
  /** The most runs that may follow this one, but for a few experiments. */
  left: number;
}

export interface Run {
  stdout: string;
  stderr: string;
  /** The exit status, the signal that ended the program, or the limit at which we stopped it. */
  end: number | NodeJS.Signals | "time" | "output";
  /** How long it took to end, or to print the last of its output if we stopped it. */
  seconds: number;
}

/** What is kept of a run. */
interface Done extends Omit<Printout, "end">, Pick<Run, "end" | "seconds"> {
  form: Form;
  mostSeconds: number;
  lastLines: string[];
  error: string;
}

/** `own.bytes` is the reader's file as it is, since how that is saved may be the bug. */
export function* programTest(
  puzzle: Puzzle,
  own?: Input & { bytes?: Uint8Array },
  seconds: number = SECONDS_PER_RUN,
): Generator<Request, Verdict, Run> {
  const cases = casesOf(puzzle, own);
  // A program may rely on how its owner's file is saved, so our inputs are saved in the same way.
  const ending = own?.text.slice(own.text.trimEnd().length).slice(-4) ?? "\n";
  const usual = { lineEnd: own?.text.includes("\r\n") ? "\r\n" : "\n", ending };
  let [form, left, hasTriedForms] = [usual, cases, false];
  const runs: Done[] = [];

  function* run(on: Case, form: Form, repeats?: Done): Generator<Request, Done, Run> {
    const isAsSaved = own && on.use === "own" && form === usual;
    const input = isAsSaved ? (own.bytes ?? own.text) : inForm(on.truth.text, form);
    const mostSeconds =
      runs.length === 0 ? FIRST_RUN_FACTOR * seconds : limitAfter(puzzle, runs, seconds);
    const done = summary(yield { input, mostSeconds, left: left.length - 1 });
    return { ...done, on, form, mostSeconds, repeats };
  }

  for (;;) {
    const seen = observe(puzzle, runs, form);
    const verdict = judge(puzzle, seen);
    left = casesLeft(cases, verdict);
    const canExperiment = runs.length >= RUNS_BEFORE_EXPERIMENTS || left.length === 0;
    const [odd, failing] = [seen.filter((it) => !isRight(it)), seen.filter(isFailure)].map((some) =>
      smallestFirst(runs).find(
        ({ on, end }) => isLikeReal(on) && end !== "time" && some.some((it) => it.on === on),
      ),
    );
    if (canExperiment && odd && !runs.some(({ repeats }) => repeats))
      runs.push(yield* run(odd.on, odd.form, odd));
    else if (canExperiment && failing && !hasTriedForms) {
      hasTriedForms = true;
      const { on } = failing;
      const texts = new Set([on.use === "own" ? "" : inForm(on.truth.text, usual)]);
      for (const other of FORMS) {
        if (texts.size === texts.add(inForm(on.truth.text, other)).size) continue;
        const trial = yield* run(on, other);
        if (!observe(puzzle, [...runs, trial], other).some(({ mendedBy }) => mendedBy)) continue;
        // The test starts again in the form that works, in case the program has a second fault.
        runs.push(trial);
        form = other;
        break;
      }
    } else if (left.length > 0) runs.push(yield* run(left[0], form));
    else return verdict;
  }
}

/** A program that prints both answers and then waits is not given the full time again. */
function limitAfter(puzzle: Puzzle, runs: readonly Done[], seconds: number): number {
  const waiting = runs.filter(({ end }) => end === "time");
  if (waiting.length === 0) return seconds;
  const readings = findAnswers(puzzle, runs);
  const hasBoth = (it: Done): boolean =>
    PARTS.every((part) => readings[part]?.[runs.indexOf(it)].value !== undefined);
  if (!waiting.every(hasBoth)) return seconds;
  return Math.min(seconds, 1 + 3 * Math.max(...runs.map((it) => it.seconds)));
}

function summary({ stdout, stderr, end, seconds }: Run): Omit<Done, "on" | "form" | "mostSeconds"> {
  const [out, err] = [stdout, stderr].map((text) =>
    // A long stack would push the error itself out, so only its first frames stay.
    tidy(
      text
        .slice(-20_000)
        .replace(/((?:^\s+at .*\n){2})(?:^\s+at .*\n?)+/gm, "$1")
        .match(/[^\r\n]+/g) ?? [],
    ),
  );
  const error = err.find((line) => ERROR.test(line)) ?? "";
  // The numbers in the report of a crash are no answers.
  const [beforeCrash] =
    end === 0 ? [stderr] : stderr.split(new RegExp(`^.*(?:Traceback|${ERROR.source})`, "im"), 1);
  return {
    end,
    seconds,
    lines: [...linesWorthReading(beforeCrash), ...linesWorthReading(stdout)],
    lastLines: [...out.slice(err.length > 0 ? -3 : 0), ...err.slice(-LINES_QUOTED)].slice(
      -LINES_QUOTED - 3,
    ),
    error: error.replace(/[^a-z]/gi, "").slice(0, 10),
  };
}

/** What the runs in one form show. A failure in another form is kept only if this form mends it. */
function observe(puzzle: Puzzle, runs: readonly Done[], form: Form): Observation[] {
  const readings = runs.length > 0 ? findAnswers(puzzle, runs) : {};
  // A program that never ends well may be failing in a part 2 that we have not seen.
  const expected = PARTS.filter(
    (part) => readings[part] ?? (part === 2 && runs.every(({ end }) => end !== 0)),
  );
  const all = runs.map((run, i): Observation[] => {
    const { on, form, lastLines } = run;
    const found = expected.flatMap((part) => {
      const { value, lines = [] } = readings[part]?.[i] ?? {};
      const outcome: Outcome | undefined =
        value !== undefined
          ? { kind: "answer", value }
          : lines.length > 0 && run.end === 0
            ? { kind: "unclear" }
            : undefined;
      return outcome ? { on, form, part, outcome, lines } : [];
    });
    const missing = expected.filter((part) => !found.some((it) => it.part === part));
    if (found.length > 0 && missing.length === 0) return found;
    const part = found.length > 0 ? missing[0] : undefined;
    return [...found, { on, form, part, outcome: failureOf(run, runs), lines: lastLines }];
  });
  const current = all.filter((_, i) => runs[i].form === form && !runs[i].repeats).flat();
  const others = all.flatMap((seen, i) =>
    seen.flatMap((it) => {
      const now = current.filter(({ on, part }) => on === it.on && part === (it.part ?? part));
      if (runs[i].form === form)
        return valueIn(it) !== undefined &&
          now.some((one) => (valueIn(one) ?? valueIn(it)) !== valueIn(it))
          ? it
          : [];
      return !runs[i].repeats && isFailure(it) && now.some(isRight)
        ? { ...it, mendedBy: form }
        : [];
    }),
  );
  return [...current, ...others];
}

/** A run that was stopped has hung only if the largest input that was finished took far less time. */
function failureOf({ on, end, error, mostSeconds }: Done, runs: readonly Done[]): Outcome {
  if (end === 0) return { kind: "nothing" };
  if (end !== "time" && end !== "output") return { kind: "crash", status: end, error };
  if (end === "output") return { kind: "slow" };
  const sizeOf = (it: Case): number => it.truth.text.length;
  const ended = runs.filter((it) => it.end === 0);
  const largest = Math.max(...ended.map((it) => sizeOf(it.on)));
  const taken = Math.max(...ended.map((it) => (sizeOf(it.on) === largest ? it.seconds : 0)));
  const expected = taken * Math.max(1, sizeOf(on) / largest) ** 2;
  return {
    kind: ended.length > 0 && 10 * expected < mostSeconds ? "hang" : "slow",
    seconds: mostSeconds,
  };
}
