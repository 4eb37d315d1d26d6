// What notebook 06 calls to check a reader's functions.
import { COURSE as DAY_14 } from "../day14/practice/lessons";
import * as day14 from "../day14/practice/steps";
import { COURSE as DAY_17 } from "../day17/practice/lessons";
import * as day17 from "../day17/practice/steps";
import { RockloopError } from "../error";
import { Course, Fn, Lesson, Mark, Ready, SECONDS } from "../practice/lesson";
import { firstToDiffer, NotWritten, together, withEarlier } from "../practice/together";
import { readWhole } from "../practice/values";
import { Input, Part, PARTS } from "../puzzle";
import { loadInput } from "./input";
import { limitedCall } from "./limited-call";
import { showMark, showResult } from "./mark";

export type { Direction, FindLoop, Grid, Load, RollRow, Spin, Tilt } from "../day14/practice/steps";
export { EMPTY, SHAPES } from "../day17/practice/steps";
export type { Drop, Key, Moment, Push, Rock } from "../day17/practice/steps";

/** Our version of each step. It needs no earlier step passed to it. */
export const ours = Object.freeze({ ...day14.OURS, ...day17.OURS });

type Steps = Partial<Record<keyof typeof ours, Fn>>;

const COURSES: readonly Course[] = [DAY_14, DAY_17];
const LESSONS = new Map(COURSES.flatMap(({ lessons }) => lessons.map((it) => [it.name, it])));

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

/** Checks each function by itself, as in `checkStep({ rollRow })`. */
export function checkStep(steps: Steps): void {
  for (const [name, fn] of Object.entries(steps)) {
    const lesson = lessonFor(name, fn);
    try {
      const mark = lesson.check(withEarlier(lesson, fn, ours), limitedCall);
      if (mark.remembers) seenToRemember.set(fn, mark);
      showMark(name, mark.isRight ? mark : (seenToRemember.get(fn) ?? mark));
    } catch (error) {
      if (!(error instanceof NotWritten)) throw error;
      console.log(`${name} is not written yet.`);
    }
  }
}

/** Runs one day's functions together on an input, and says of each answer only whether it is right. */
export async function checkAnswers(given: string | Input, steps: Steps): Promise<void> {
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
  const [lost] = PARTS.filter((part) => checkPart(course, input, part, all) === "wrong");
  if (!lost) return;

  const alone = (lesson: Lesson): Ready | undefined => {
    const fn = theirs.get(lesson);
    return fn && withEarlier(lesson, fn, ours);
  };
  const culprit = firstToDiffer(course, input.text, lost, alone, limitedCall);
  if (!culprit)
    return console.log(
      "We found no step that differs from ours on this input when it is called alone. Check whether your steps share a variable, or whether the input is too large for them.",
    );
  console.log(`On this input, the first step that differs from ours is ${culprit.name}.`);
  showMark(culprit.name, culprit.mark);
}

function checkPart(
  { parts, puzzle }: Course,
  { name, text }: Input,
  part: Part,
  steps: Record<string, Ready>,
): "right" | "wrong" | "unwritten" {
  const label = `Part ${part} for ${name}:`;
  try {
    const { value, fault } = limitedCall(() => parts[part](text, steps), [], SECONDS.wholeInput);
    const answer = readWhole(value);
    const right = (): bigint =>
      part === 1 ? puzzle.part1(text, name) : puzzle.solve(text, name).part2;
    const isRight = answer !== undefined && BigInt(answer) === right();
    const says =
      answer === undefined
        ? `code ${fault ?? "does not give a whole number."}`
        : `${answer} is ${isRight ? "right" : "wrong"}.`;
    showResult(`${label} ${isRight ? "✓" : "✗"} your ${says}`, isRight);
    return isRight ? "right" : "wrong";
  } catch (error) {
    if (!(error instanceof NotWritten)) throw error;
    showResult(`${label} ${String(error.cause)} is not written yet.`, false);
    return "unwritten";
  }
}
