// What notebook 06 calls to check a reader's functions.
import { escape } from "html-escaper";
import { COURSE as DAY_14 } from "../day14/practice/lessons";
import * as day14 from "../day14/practice/steps";
import { COURSE as DAY_17 } from "../day17/practice/lessons";
import * as day17 from "../day17/practice/steps";
import { Passage, reportText } from "../diagnosis/report";
import { RockloopError } from "../error";
import { passageHtml, pictureFigure } from "../figures/report";
import { Course, Fn, Lesson, Mark } from "../practice/lesson";
import { readWhole } from "../practice/values";
import { PARTS } from "../puzzle";
import { displayHtml } from "./host";
import { loadInput } from "./input";
import { limitedCall, withMemoryLimit, NotWritten } from "./limited-call";
import { show } from "./show";

export type { Direction, FindLoop, Grid, Load, RollRow, Spin, Tilt } from "../day14/practice/steps";
export { EMPTY, SHAPES } from "../day17/practice/steps";
export type { Drop, Key, Moment, Push, Rock } from "../day17/practice/steps";

/** Our version of each step. It needs no earlier step passed to it. */
export const ours = { ...day14.OURS, ...day17.OURS };

type Steps = Partial<Record<keyof typeof ours, (...args: never[]) => unknown>>;
type Ready = (...args: unknown[]) => unknown;

const COURSES: readonly Course[] = [DAY_14, DAY_17];
const LESSONS = new Map(COURSES.flatMap(({ lessons }) => lessons.map((it) => [it.name, it])));
const SECONDS_PER_PART = 30;

/** Stands in a stub until the reader writes the step. */
export function notWritten(): never {
  throw new NotWritten("this step is not written yet");
}

function lessonFor(name: string, fn: unknown): Lesson {
  const lesson = LESSONS.get(name);
  if (lesson && typeof fn === "function") return lesson;
  const cause = lesson
    ? "is not a function"
    : `is no step; they are ${[...LESSONS.keys()].join(", ")}`;
  throw new RockloopError("setup", `\`${name}\` ${cause}`);
}

/** A step that has been given the earlier ones, which `choose` picks. */
function ready(name: string, choose: (name: string) => Fn): Ready {
  const { arity, needs, ours: unready } = LESSONS.get(name) as Lesson;
  const chosen = choose(name);
  // A borrowed step still works with the reader's earlier ones.
  const fn = (chosen === Reflect.get(ours, name) ? unready : chosen) as Ready;
  const earlier = needs.map((need) => withMemoryLimit(ready(need, choose)));
  return (...args) => {
    try {
      return fn(...args.slice(0, arity), ...earlier);
    } catch (error) {
      if (error instanceof NotWritten) error.cause ??= name;
      throw error;
    }
  };
}

/** Checks each function by itself, as in `checkStep({ rollRow })`. */
export function checkStep(steps: Steps): void {
  for (const [name, fn] of Object.entries(steps)) {
    const lesson = lessonFor(name, fn);
    const theirs = ready(name, (it) => (it === name ? fn : (Reflect.get(ours, it) as Fn)));
    try {
      showMark(name, lesson.check(theirs, limitedCall));
    } catch (error) {
      if (!(error instanceof NotWritten)) throw error;
      console.log(`${name} is not written yet.`);
    }
  }
}

function showMark(
  name: string,
  { isRight, says, picture, printed, explanation, link }: Mark,
): void {
  const line = `${isRight ? "✓" : "✗"} ${name} ${says}`;
  if (picture) show(pictureFigure(line, picture));
  else console.log(line);
  const passages: Passage[] = [
    ...(explanation ?? []),
    ...(printed ? ["On that case it printed:", { code: printed.slice(0, 2000) }] : []),
  ];
  if (passages.length > 0) displayHtml(passages.map(passageHtml).join(""), reportText(passages));
  if (link)
    displayHtml(
      `<a href="${link.href}">${escape(link.words)}</a>`,
      `${link.words} See ${link.href}`,
    );
}

/** Runs one day's functions together on an input, and says of each answer only whether it is right. */
export async function checkAnswers(given: string, steps: Steps): Promise<void> {
  const lessons = Object.entries(steps).map(([name, fn]) => lessonFor(name, fn));
  const course = COURSES.find((it) => it.lessons.every((lesson) => lessons.includes(lesson)));
  if (!course)
    throw new RockloopError(
      "setup",
      "give all of one day's steps; borrow any of ours as `tilt: ours.tilt`",
    );
  const { text, name } = await loadInput(given, course.puzzle);
  const all = Object.fromEntries(
    course.lessons.map((it) => [it.name, ready(it.name, (step) => Reflect.get(steps, step) as Fn)]),
  );
  for (const part of PARTS) {
    let verdict: string;
    try {
      const result = limitedCall(() => course.parts[part](text, all), [], SECONDS_PER_PART);
      const value = "value" in result ? readWhole(result.value) : undefined;
      const isRight =
        value !== undefined && BigInt(value) === course.puzzle.open({ text, name }).answer(part);
      verdict =
        "fault" in result
          ? `✗ your code ${result.fault}.`
          : value === undefined
            ? "✗ your code gives no whole number."
            : isRight
              ? `✓ your ${value} is right.`
              : `✗ your ${value} is wrong.`;
    } catch (error) {
      if (!(error instanceof NotWritten)) throw error;
      verdict = `${String(error.cause)} is not written yet.`;
    }
    console.log(`Part ${part} for ${name}: ${verdict}`);
  }
}
