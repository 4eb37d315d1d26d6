// Puts a day's steps together, and finds the one to blame when they give a wrong answer.
import { Part } from "../puzzle";
import { Caller, Course, Fn, Lesson, Mark, Ready, SECONDS, Workload } from "./lesson";

/** What a stub throws. Its `cause` is the step's name. */
export class NotWritten extends Error {}

/** Gives a step the earlier steps that it needs. */
export function withEarlier(
  { name, arity, needs }: Lesson,
  fn: Fn,
  earlier: Record<string, Fn>,
): Ready {
  const handed = needs.map((need) => earlier[need]);
  return (...args) => {
    try {
      return (fn as Ready)(...args.slice(0, arity), ...handed);
    } catch (error) {
      if (error instanceof NotWritten) error.cause ??= name;
      throw error;
    }
  };
}

/** Each step that `choose` picks, given the earlier ones that it picked. */
export function together(course: Course, choose: (lesson: Lesson) => Fn): Record<string, Ready> {
  const steps: Record<string, Ready> = {};
  for (const lesson of course.lessons)
    steps[lesson.name] = withEarlier(lesson, choose(lesson), steps);
  return steps;
}

/**
 * Solves one part with our steps, and notes every call. Then each of the reader's steps, in order,
 * is given the same calls. `alone` gives one of those steps, with ours for the earlier ones.
 */
export function firstToDiffer(
  course: Course,
  text: string,
  part: Part,
  alone: (lesson: Lesson) => Ready | undefined,
  call: Caller,
): { name: string; mark: Mark } | undefined {
  const noted = new Map<Lesson, Workload["calls"]>(course.lessons.map((it) => [it, []]));
  const noting = together(course, (lesson) => (...args: unknown[]) => {
    const value = (lesson.ours as Ready)(...args);
    noted.get(lesson)?.push({ args: args.slice(0, lesson.arity), value });
    return value;
  });
  // If a huge input stops this early, the calls that were noted by then are still worth trying.
  call(() => course.parts[part](text, noting), [], SECONDS.wholeInput);
  for (const [lesson, calls] of noted) {
    const theirs = calls.length > 0 ? alone(lesson) : undefined;
    const mark = theirs && lesson.failureOn({ text, calls }, theirs, call);
    if (mark) return { name: lesson.name, mark };
  }
  return undefined;
}
