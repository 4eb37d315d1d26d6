import { Examination } from "../diagnosis/examine";
import { Passage } from "../diagnosis/report";
import { Puzzle } from "../puzzle";

/** What the test of a whole program would say of a function that answers part 2. */
export function explainSkip(
  puzzle: Puzzle,
  answer: (text: string) => number | undefined,
): Passage[] {
  const examination = new Examination({
    ...puzzle,
    probes: puzzle.probes.filter(({ trap }) => !trap),
  });
  for (let next; (next = examination.next);)
    examination.record(next, { printed: `Part 2: ${answer(next.text.trim())}` });
  const { explanation, mistakes } = examination.verdict;
  if (!explanation) return [];
  const { table: [heading, ...rows] = [], isExact } = explanation;
  const [{ id, does }] = mistakes.length === 1 ? mistakes : [{ id: "", does: "" }];
  const named = id && ` Notebook 05 lists this mistake as ${id}.${isExact ? "" : ` ${does}`}`;
  // A learner is not given the right formula, nor numbers that mean nothing in this notebook.
  const isShown = (_: string, column: number): boolean => !/^(input|tail)$/.test(heading[column]);
  return [
    explanation.says.replace(/, where .* is right/, "") + named,
    ...(heading ? [{ table: [heading, ...rows].map((row) => row.filter(isShown)) }] : []),
  ];
}
