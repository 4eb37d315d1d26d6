import { fitOf } from "../../diagnosis/causes";
import { Case, casesOf, isFailure, Observation } from "../../diagnosis/observation";
import { JudgedPuzzle } from "../../diagnosis/puzzle";
import { Passage } from "../../diagnosis/report";

/** What the judge of whole programs finds in a function that answers part 2 wrongly on `text`. */
export function explainSkip(
  puzzle: JudgedPuzzle,
  text: string,
  answer: (text: string) => number | undefined,
): Passage[] {
  // The case that the reader is shown comes first, so that any account of the errors covers it.
  const shown: Case = { use: "small", truth: puzzle.open({ name: "this case", text }) };
  const cases = [shown, ...casesOf(puzzle).filter(({ use }) => use === "small")];
  const answers = cases.flatMap((on): Observation[] => {
    const value = answer(on.truth.text);
    return value === undefined ? [] : [{ on, part: 2, value: BigInt(value), lines: [] }];
  });
  const wrong = answers.find(isFailure);
  const fit = wrong && fitOf(puzzle, wrong, answers);
  if (fit?.given.length !== answers.length) return [];
  // A learner is told what is wrong, and is left to work out the change.
  if (fit.formula) return [`Every case fits a function that ${fit.formula}.`];
  const { id, does } = fit.mistakes[0];
  return [`Every case fits the known mistake ${id}. ${does}`];
}
