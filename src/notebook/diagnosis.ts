// What notebook 05 shows, for an input of either day.
import { escape } from "html-escaper";
import * as day14 from "../day14/mistakes/index";
import * as day17 from "../day17/mistakes/index";
import { comparisonLines } from "../diagnosis/comparison-lines";
import { diagnosisLines } from "../diagnosis/diagnosis-lines";
import { Finding } from "../diagnosis/finding";
import { findingLines, testSentence } from "../diagnosis/finding-lines";
import { paragraphs, WORDS } from "../diagnosis/words";
import { partingFigure } from "../figures/parting";
import { Day, whichDay } from "../input/day";
import { displayHtml } from "./host";
import { Input } from "./input";
import { show } from "./show";

const DOCTORS = { day14, day17 };
const MOST_FIGURES = 3;

/** Prints the reports on an answer and on a trace, and returns the mistakes that fit either. */
export function showVerdict(
  input: Input,
  answer: bigint | number | string,
  trace?: Input,
): Finding[] {
  const { diagnose } = DOCTORS[whichDay(input.text, input.name)];
  const diagnosis = trace && answer === "" ? undefined : diagnose(input.text, answer, input.name);
  if (diagnosis)
    console.log(`For ${input.name}: ${diagnosisLines(diagnosis).join("\n")}${trace ? "\n" : ""}`);
  return [...(diagnosis?.mistakes ?? []), ...(trace ? showComparison(input, trace) : [])];
}

/** Prints the report on a trace, and returns the mistakes that go wrong just as it does. */
export function showComparison(input: Input, trace: Input): Finding[] {
  const { compare } = DOCTORS[whichDay(input.text, input.name)];
  const comparison = compare(input.text, trace.text, input.name, trace.name);
  console.log(`For ${input.name} and ${trace.name}: ${comparisonLines(comparison).join("\n")}`);
  return comparison.difference ? comparison.mistakes : [];
}

/** Draws where the first few mistakes leave the truth. */
export function showFirstWrongStep(input: Input, mistakes: readonly Finding[]): void {
  const day = whichDay(input.text, input.name);
  const drawable = mistakes.filter(
    ({ id, parting }, i) => parting && mistakes.findIndex((other) => other.id === id) === i,
  );
  for (const { id, parting } of drawable.slice(0, MOST_FIGURES)) {
    const figure = parting && partingFigure(day, input.text, parting);
    if (figure) show({ ...figure, caption: `${id}: ${figure.caption}` }, input);
  }
  if (drawable.length === 0) console.log(`There is no known mistake to draw for ${input.name}.`);
}

/** Lists a day's mistakes, each with its remedy and its test folded away. */
export function showCatalogue(day: Day): void {
  const entries = DOCTORS[day].catalogue();
  const folded = entries.map(
    ({ id, does, fix, test }) => `<details><summary><b>${id}</b>: ${escape(does)}</summary>
<ul><li>Change: ${escape(fix)}</li><li>Test: <code>${escape(testSentence(test))}</code></li></ul>
</details>`,
  );
  const plain = entries.map((entry) =>
    findingLines({ ...entry, variants: [] }, entry.id, WORDS[day]),
  );
  displayHtml(folded.join("\n"), paragraphs(...plain).join("\n"));
}
