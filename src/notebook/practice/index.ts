// What notebook 06 calls to check a reader's functions.
import { COURSE as DAY_14 } from "./day14/lessons";
import * as day14 from "./day14/steps";
import { COURSE as DAY_17 } from "./day17/lessons";
import * as day17 from "./day17/steps";
import { RockloopError } from "../../common/error";
import { Course, Fn, Lesson, Mark, NotWritten, Ready } from "./lesson";
import { firstToDiffer, together, withEarlier } from "./together";
import { WHOLE } from "./values";
import { Input, PARTS } from "../../common/puzzle";
import { loadInput } from "../input";
import { roundsOf } from "./rounds";
import { showMark, showResult, SIGNS } from "./mark";

export type { Direction, FindLoop, Grid, Load, RollRow, Spin, Tilt } from "./day14/steps";
export { EMPTY, SHAPES } from "./day17/steps";
export type { Drop, Key, Moment, Push, Rock } from "./day17/steps";

/** Our version of each step. It needs no earlier step passed to it. */
export const ours = Object.freeze({ ...day14.OURS, ...day17.OURS });

type Steps = Partial<Record<keyof typeof ours, Fn>>;

const COURSES: readonly Course[] = [DAY_14, DAY_17];
const LESSONS = new Map(COURSES.flatMap(({ lessons }) => lessons.map((it) => [it.name, it])));

/** How long a check may take, unless the reader gives it longer. */
const SECONDS = 10;

/** A second check may not see that a function remembers, as its memory is then already full. */
const seenToRemember = new WeakMap<Fn, Mark>();

/** Stands in a stub until the reader writes the step. */
export function notWritten(): never {
  throw new NotWritten("this step is not written yet");
}

function lessonFor(name: string, fn: unknown): Lesson {
  const lesson = LESSONS.get(name);
  if (lesson && typeof fn === "function") return lesson;
  const cause = lesson
    ? "is not a function; declare it as one"
    : `is not one of the steps, which are ${[...LESSONS.keys()].join(", ")}`;
  throw new RockloopError("setup", `\`${name}\` ${cause}`);
}

/** Says which step is not written, if that is why a check has ended. It may be one that another calls. */
function unwritten({ error }: Mark): string | undefined {
  if (!(error instanceof NotWritten)) return undefined;
  const { name, fn } = error.cause as { name: string; fn: Fn };
  if (String(fn).includes("notWritten")) return `${name} is not written yet.`;
  // In every browser, a frame has the function's name, and then a bracket or an @.
  const callee = error.stack?.match(/\w+(?= \(|@)/g)?.find((it) => it !== name && LESSONS.has(it));
  return `${name} calls ${callee ? `your own ${callee}` : "a function of yours"}, which is not written yet.`;
}

function patience(call: string, seconds: number): string {
  return `To wait for longer, give the check more seconds, as in ${call}, ${6 * seconds}).`;
}

/** Checks each function by itself, as in `checkStep({ rollRow })`. */
export function checkStep(steps: Steps, seconds: number = SECONDS): void {
  for (const [name, fn] of Object.entries(steps)) {
    const lesson = lessonFor(name, fn);
    const mark = lesson.check(withEarlier(lesson, fn, ours), roundsOf(seconds));
    if (mark.remembers) seenToRemember.set(fn, mark);
    if (unwritten(mark)) console.log(unwritten(mark));
    else showMark(name, mark.verdict === "right" ? mark : (seenToRemember.get(fn) ?? mark));
    if (mark.verdict === "unsure") console.log(patience(`checkStep({ ${name} }`, seconds));
  }
}

/** Runs one day's functions together on an input, and says of each answer only whether it is right. */
export async function checkAnswers(
  given: string | Input,
  steps: Steps,
  seconds: number = SECONDS,
): Promise<void> {
  const theirs = new Map(Object.entries(steps).map(([name, fn]) => [lessonFor(name, fn), fn]));
  const course = COURSES.find(({ lessons }) => lessons.every((lesson) => theirs.has(lesson)));
  if (!course)
    throw new RockloopError(
      "setup",
      "give all of one day's steps; to borrow one of ours, write it as `tilt: ours.tilt`",
    );
  const input = await loadInput(given, course.puzzle);
  // A borrowed step must still be handed the reader's earlier ones, which those in `ours` ignore.
  for (const [lesson, fn] of theirs)
    if (fn === Reflect.get(ours, lesson.name)) theirs.delete(lesson);
  const all = together(course, (lesson) => theirs.get(lesson) ?? lesson.ours);
  const rounds = roundsOf(seconds);
  let [lost, isSlow] = [undefined as 1 | 2 | undefined, false];
  for (const part of PARTS) {
    let answer: number | undefined;
    const ending = rounds.run(part === 1 ? 0.4 : 1, () => {
      answer = WHOLE.read(course.parts[part](input.text, all));
    });
    const { verdict, says } = ending ?? starOf(course, input, part, answer);
    const stub = ending && unwritten(ending);
    const said = stub ?? `${SIGNS[verdict]} your ${ending ? "code " : ""}${says}`;
    showResult(`Part ${part} for ${input.name}: ${said}`, verdict);
    if (verdict === "wrong" && !stub) lost ??= part;
    isSlow ||= verdict === "unsure";
  }
  const alone = (lesson: Lesson): Ready | undefined => {
    const fn = theirs.get(lesson);
    return fn && withEarlier(lesson, fn, ours);
  };
  const culprit = lost && firstToDiffer(course, input.text, lost, alone, rounds);
  if (culprit?.mark.verdict === "wrong") {
    console.log(`On this input, the first step that differs from ours is ${culprit.name}.`);
    showMark(culprit.name, culprit.mark);
  } else if (culprit || isSlow) {
    const where = culprit
      ? `We could not finish comparing ${culprit.name} with ours`
      : "Your code may be only slow, or it may never end, which each step's own check can show";
    console.log(`${where}. ${patience("checkAnswers(…, { … }", seconds)}`);
  } else if (lost)
    console.log(
      "We found no step that differs from ours on this input when it is called alone. Check whether your steps share a variable.",
    );
}

function starOf({ puzzle }: Course, { name, text }: Input, part: 1 | 2, answer?: number): Mark {
  if (answer === undefined) return { verdict: "wrong", says: "code does not give a whole number." };
  const right = part === 1 ? puzzle.part1(text, name) : puzzle.solve(text, name).part2;
  const verdict = BigInt(answer) === right ? "right" : "wrong";
  return { verdict, says: `${answer} is ${verdict}.` };
}
