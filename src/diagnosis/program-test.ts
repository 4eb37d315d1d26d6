// The test of a whole program. It asks for one run after another, and turns each into observations.
import { sum } from "d3-array";
import { SECONDS_PER_RUN } from "../input/limits";
import { withoutNoise } from "./numbers";
import { Input, PARTS } from "../common/puzzle";
import { causesOf } from "./causes";
import { Form, judge, Verdict } from "./judge";
import { Case, casesOf, isFailure, isLikeReal, isRight, Observation } from "./observation";
import { findAnswers, linesWorthReading, Printout } from "./printout";
import { JudgedPuzzle } from "./puzzle";

export interface Program {
  /** For the shell. A `{}` that stands alone is the input's path. */
  command: string;
  /** By default, the working directory. */
  folder?: string;
  /** The file that it reads its input from, as a path from the folder. */
  reads?: string;
  seconds?: number;
  /** Is called if there is no private view. It throws unless the reader accepts the risk. */
  askLeave(risk: string): Promise<void>;
}

/** `bytes` is the reader's file as it is, since how that is saved may be the bug. */
export type Saved = Input & { bytes?: Uint8Array };

export interface Order {
  input: string | Uint8Array;
  /** The run must find nothing that earlier runs have written. */
  isFresh: boolean;
  seconds: number;
  /** More seconds, for a build. They end when the program prints something that `isAnswer`. */
  grace: number;
  isAnswer: (printed: string) => boolean;
  /** The run ends sooner if it prints nothing for so many seconds. */
  silence?: number;
}

export interface Run {
  stdout: string;
  stderr: string;
  /** The exit status, the signal that ended the program, or the limit at which we stopped it. */
  end: number | string;
  /** How long it took to print the last of its output. */
  seconds: number;
}

/** What is kept of a run. */
interface Done extends Printout, Pick<Run, "end" | "seconds">, Pick<Order, "isFresh"> {
  limit: number;
  /** It printed both answers, and did not end. */
  isWaiting: boolean;
  lastLines: string[];
  error?: string;
}

/** The first run may take this many more time limits, and so may all the runs that do not decide. */
const SPARE_LIMITS = 3;
/** A program that needs no more seconds than this for a real input is given the rare ones too. */
const QUICK_SECONDS = 5;
const ERROR = /\w*(?:error|exception|panic)/i;
const FORMS: readonly Form[] = ["\n", "\r\n"].flatMap((lineEnd) =>
  [lineEnd, ""].map((ending) => ({ lineEnd, ending })),
);

export function inForm({ truth }: Case, { lineEnd, ending }: Form): string {
  return truth.text.replaceAll("\n", lineEnd) + ending;
}

type Running<Result> = Generator<Order, Result, Run>;

export function* programTest(
  puzzle: JudgedPuzzle,
  own?: Saved,
  limit = SECONDS_PER_RUN,
): Running<Verdict> {
  const ours = casesOf(puzzle);
  const first: Case = own ? { truth: puzzle.open(own), use: "own", name: own.name } : ours[0];
  first.truth.answer(2); // An input with no proved answer is refused before anything runs.
  // A program may rely on how its owner's file is saved, so our inputs are saved in the same way.
  const ending = own?.text.slice(own.text.trimEnd().length).slice(-4) ?? "\n";
  const form = { lineEnd: own?.text.includes("\r\n") ? "\r\n" : "\n", ending };
  let [runs, isUnsteady, hasTwoAnswers] = [[] as Done[], false, false];
  const answersIn = (printout: Printout): number =>
    findAnswers(puzzle, [printout])[0].filter((it) => it?.value).length;
  const seenIn = (trial: Done): Observation[] => observe(puzzle, [...runs, trial])[runs.length];
  const hasRight = (done: Done): boolean => observe(puzzle, [done])[0].some(isRight);

  function* run(on: Case, isFresh: boolean, other?: Form): Running<Done> {
    const input = own && on.name && !other ? (own.bytes ?? own.text) : inForm(on, other ?? form);
    // A program that prints both answers and then waits is not given the full time again.
    const seconds = runs[0]?.isWaiting ? Math.min(limit, 1 + 3 * runs[0].seconds) : limit;
    const grace = !isFresh ? 0 : on === first ? SPARE_LIMITS * limit : runs[0].seconds;
    const silence = runs.length === 0 ? limit : undefined;
    const isAnswer = (text: string): boolean =>
      answersIn({ on, lines: linesWorthReading(text) }) > 0;
    const done = { ...summary(yield { input, isFresh, seconds, grace, isAnswer, silence }), on };
    const isWaiting =
      done.end === "time" && (runs[0]?.isWaiting ?? answersIn(done) === PARTS.length);
    return { ...done, isFresh, limit: seconds, isWaiting };
  }

  /** Tries our inputs of these kinds, while there is time for them. */
  function* runEach(...uses: Case["use"][]): Running<void> {
    for (const on of ours.filter(({ use }) => uses.includes(use))) {
      const alike = runs.filter((it) => isLikeReal(it.on) === isLikeReal(on));
      const spent = sum(alike, (it) => (isStopped(it) ? limit : isLikeReal(on) ? 0 : it.seconds));
      if (spent >= (isLikeReal(on) ? 2 : SPARE_LIMITS) * limit) return;
      if (runs.length > 1 && runs.every(isStopped)) return;
      // If the first run was stopped, the verdict may rest on the second, so that starts afresh too.
      if (!runs.some((it) => it.on === on))
        runs.push(yield* run(on, isUnsteady || runs.every(isStopped)));
    }
  }

  function verdictNow(): Verdict {
    const observations = observe(puzzle, runs).flat();
    const parts = PARTS.filter((part) =>
      observations.some((it) => it.part === part && !it.trouble),
    );
    const { status, lead, doubt } = judge(puzzle, observations);
    const causes = lead && status === "fails" ? causesOf(puzzle, lead, observations) : undefined;
    return { status, lead, doubt, causes, observations, parts, form, hasTwoAnswers };
  }

  function* tryInputs(): Running<Verdict> {
    yield* runEach("small", "medium");
    yield* runEach("real");
    if (runs.some((it) => isLikeReal(it.on) && !isStopped(it) && it.seconds <= QUICK_SECONDS))
      yield* runEach("rare");
    const verdict = verdictNow();
    const { fit } = verdict.causes ?? {};
    if (!verdict.causes || (fit && fit.given.length === fit.of)) return verdict;
    yield* runEach("extra");
    return verdictNow();
  }

  runs.push(yield* run(first, true));
  let verdict = yield* tryInputs();
  // We wait long for a silent program only once it has answered other inputs, and so may only be slow.
  const { part, trouble, on } = verdict.lead ?? {};
  if (on === first && trouble === "slow" && !part && verdict.parts[0] && runs[0].seconds < limit) {
    runs[0] = yield* run(first, true);
    verdict = yield* tryInputs();
  }
  const isLater = (it: Observation): boolean =>
    it.on !== first && isLikeReal(it.on) && !isRight(it);
  const example = verdict.lead && (verdict.causes?.example ?? verdict.observations.find(isLater));
  // A failure counts only if it happens again from a fresh start, since a cache could have caused it.
  // So we repeat the failures that the report will show, or the runs that leave us in doubt.
  for (const seen of new Set([verdict.lead, example])) {
    const done = runs.find(({ on }) => on === seen?.on);
    if (!seen || !done || seen.trouble === "slow" || (done.isFresh && isStopped(done))) continue;
    const again = seenIn(yield* run(seen.on, true)).find(({ part }) => part === seen.part);
    if (again && again.value === seen.value) continue;
    hasTwoAnswers = !!again && !again.trouble && !seen.trouble;
    [runs, isUnsteady] = [runs.filter(({ isFresh }) => isFresh), true];
    verdict = yield* tryInputs();
    break;
  }

  // Last, we see whether the failure goes away if the file is saved in another form.
  const { lead, doubt } = verdict;
  if (!lead || !isFailure(lead) || lead.trouble === "hang" || doubt === "same answers")
    return verdict;
  const texts = new Set([own && lead.on.name ? undefined : inForm(lead.on, form)]);
  for (const mendedBy of FORMS) {
    if (texts.size === texts.add(inForm(lead.on, mendedBy)).size) continue;
    const trial = yield* run(lead.on, isUnsteady, mendedBy);
    const seen = seenIn(trial).filter((it) => it.part === (lead.part ?? it.part));
    // If we found no answer in any run, a right one stands out only when its run is read alone.
    const isFound = !lead.part && hasRight(trial) && !runs.some(hasRight);
    if (isFound || seen.some((it) => (lead.trouble ? !it.trouble : isRight(it))))
      return { ...verdict, mendedBy, causes: undefined, status: own ? "fails" : "unsure" };
  }
  return verdict;
}

function isStopped({ end, isWaiting }: Done): boolean {
  return (end === "time" || end === "output") && !isWaiting;
}

function summary({
  stdout,
  stderr,
  end,
  seconds,
}: Run): Omit<Done, "on" | "isFresh" | "limit" | "isWaiting"> {
  // A long stack would push the error itself out, so only its first frames stay.
  const [out, err] = [stdout, stderr].map((text) =>
    withoutNoise(text.slice(-20_000))
      .replace(/((?:^\s+at .*\n){2})(?:^\s+at .*\n?)+/gm, "$1")
      .split(/[\r\n]+/)
      .flatMap((line) => line.slice(0, 200).trimEnd() || []),
  );
  // The numbers in the report of a crash are no answers.
  const [beforeCrash] =
    end === 0 ? [stderr] : stderr.split(/^.*(?:Traceback|error|exception|panic)/im, 1);
  const lines = [...linesWorthReading(beforeCrash), ...linesWorthReading(stdout)];
  const lastLines = [...out.slice(err.length > 0 ? -3 : -8), ...err.slice(-8)];
  // A piece of a string keeps the whole in memory, so we copy what we keep.
  return structuredClone({ end, seconds, lines, lastLines, error: ERROR.exec(err.join())?.[0] });
}

/** What each run shows. It has one observation for each answer, and one for the first that is missing. */
function observe(puzzle: JudgedPuzzle, runs: Done[]): Observation[][] {
  const readings = findAnswers(puzzle, runs);
  // A program that never ends well may be failing in a part 2 that we have not seen.
  const isSeen = (part: number): boolean =>
    readings.some((it, i) => it[part - 1] && (isLikeReal(runs[i].on) || !it[part - 1]?.trouble));
  const expected = PARTS.filter(
    (part) => isSeen(part) || (part === 2 && runs.every(({ end }) => end !== 0)),
  );
  return runs.map((run, i) => {
    const found = expected.flatMap((part) => {
      const reading = readings[i][part - 1];
      return reading && (run.end === 0 || !reading.trouble) ? { on: run.on, part, ...reading } : [];
    });
    const missing = expected.find((part) => !found.some((it) => it.part === part));
    if (found.length > 0 && !missing) return found;
    const part = found.length > 0 ? missing : undefined;
    return [
      ...found,
      { on: run.on, part, lines: run.lastLines, ...troubleOf(run, runs, part === 2) },
    ];
  });
}

function troubleOf(
  run: Done,
  runs: readonly Done[],
  hasPart1: boolean,
): Pick<Observation, "trouble" | "end" | "error"> {
  const { end, error, limit } = run;
  if (end === 0) return { trouble: "nothing" };
  if (end !== "time" && end !== "output")
    return { trouble: "crash", error, end: `with ${+end ? "exit status" : "the signal"} ${end}` };
  // A run has hung if the largest input that was finished took far less time. If none was finished, it
  // has hung if it got as far as part 1, and a small input had to be stopped too.
  const sizeOf = ({ on }: Done): number => on.truth.text.length;
  const ended = runs.filter((it) => it.end === 0);
  const largest = Math.max(...ended.map(sizeOf));
  const taken = Math.max(...ended.map((it) => (sizeOf(it) === largest ? it.seconds : 0)));
  const hasHung =
    ended.length > 0
      ? end === "time" && 10 * taken * Math.max(1, sizeOf(run) / largest) ** 2 < limit
      : hasPart1 && runs.some((it) => it.on.use === "small" && it.end === end);
  return {
    trouble: hasHung ? "hang" : "slow",
    end: end === "time" ? "when its time ran out" : "after 32 MB of output",
  };
}
