import { casesOf, testFunction } from "../diagnosis/plan";
import { Passage } from "../diagnosis/report";
import { Outcome } from "../diagnosis/observation";
import { Puzzle } from "../puzzle";

/** What the judge of whole programs finds in a function that answers part 2. */
export function explainSkip(
  puzzle: Puzzle,
  answer: (text: string) => number | undefined,
): Passage[] {
  const outcomeFor = (text: string): Outcome => {
    const value = answer(text);
    return value === undefined ? { kind: "nothing" } : { kind: "answer", value: BigInt(value) };
  };
  const cases = casesOf(puzzle).filter(({ use }) => use === "small");
  const [fault] = testFunction(puzzle, 2, outcomeFor, cases).faults;
  const { mistakes: [mistake] = [], cause } = fault?.causes() ?? {};
  // A learner is told what is wrong, and is left to work out the change.
  if (mistake) return [`Every case fits the known mistake ${mistake.id}. ${mistake.does}`];
  return cause ? [cause.says] : [];
}
