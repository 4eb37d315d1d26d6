import { casesOf, testFunction } from "../diagnosis/plan";
import { Passage } from "../diagnosis/report";
import { Puzzle } from "../puzzle";

/** What the judge of whole programs finds in a function that answers part 2 wrongly on `text`. */
export function explainSkip(
  puzzle: Puzzle,
  text: string,
  answer: (text: string) => number | undefined,
): Passage[] {
  const outcomeFor: Parameters<typeof testFunction>[2] = (text) => {
    const value = answer(text);
    return value === undefined ? { kind: "nothing" } : { kind: "answer", value: BigInt(value) };
  };
  // The case that the reader is shown comes first, so that any account of the errors covers it.
  const [shown, ...probes] = casesOf(puzzle, { name: "this case", text });
  const cases = [{ ...shown, use: "small" as const }, ...probes.filter((it) => it.use === "small")];
  const [fault] = testFunction(puzzle, 2, outcomeFor, cases).faults;
  const { mistakes: [mistake] = [], cause } = fault?.causes() ?? {};
  // A learner is told what is wrong, and is left to work out the change.
  if (mistake) return [`Every case fits the known mistake ${mistake.id}. ${mistake.does}`];
  return cause ? [cause.says] : [];
}
