// Puts a day's steps together, and finds the one to blame when they give a wrong answer.
import { Course, Fn, Lesson, Mark, NotWritten, Ready, Rounds, Workload } from "./lesson";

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
      if (error instanceof NotWritten) error.cause ??= { name, fn };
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
  part: 1 | 2,
  alone: (lesson: Lesson) => Ready | undefined,
  rounds: Rounds,
): { name: string; mark: Mark } | undefined {
  const noted = new Map<Lesson, Workload["calls"]>(course.lessons.map((it) => [it, []]));
  const noting = together(course, (lesson) => (...args: unknown[]) => {
    const value = (lesson.ours as Ready)(...args);
    noted.get(lesson)?.push({ args: args.slice(0, lesson.arity), value });
    return value;
  });
  const stop = rounds.run(1, () => void course.parts[part](text, noting));
  if (stop) return { name: "your steps", mark: { ...stop, verdict: "unsure" } };
  for (const [lesson, calls] of noted) {
    const theirs = calls.length > 0 ? alone(lesson) : undefined;
    const mark = theirs && rounds.run(1, () => lesson.failureOn({ text, calls }, theirs, rounds));
    if (mark) return { name: lesson.name, mark };
  }
}
