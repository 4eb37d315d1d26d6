import { Diagnosis } from "./diagnose";
import { findingLines } from "./finding-lines";
import { Clue, PARTS } from "./mistake";
import { counted, loopSentence, magnitude, paragraphs, WORDS, Words } from "./words";

/** The report on one answer. Its first line is the verdict. */
export function diagnosisLines(diagnosis: Diagnosis): string[] {
  const { day, right, rightFor, mistakes, clues } = diagnosis;
  const words = WORDS[day];
  const part2 = right.part2 ?? "unknown, as no repeat was proved within the budget";
  const head = [verdict(diagnosis), `Part 1 is ${right.part1}, and part 2 is ${part2}.`];
  const findings = mistakes.map((it) => findingLines(it, `${it.id} (part ${it.part})`, words));
  if (rightFor.length > 0) return paragraphs(head, ...findings);
  const trace = `print your ${words.value} after each ${words.step}, and give that to --compare`;
  if (mistakes.length === 0)
    return paragraphs(
      head,
      [...gapLines(diagnosis), ...clues.flatMap((clue) => clueLines(clue, words))],
      notTriedLines(diagnosis),
      [`To find the first wrong ${words.step}, ${trace}.`],
    );
  // A loop has few loads, so which slip led to one is less sure than that one did.
  const isMiscount = day === "day14" && mistakes.every(({ parting }) => parting?.kind === "step");
  const known = isMiscount ? clues.map((clue) => clueLines(clue, words)[0]) : [];
  return paragraphs([...head, ...known], ...findings, notTriedLines(diagnosis), [
    `A number can fit by chance. To be sure, run the test, try your answer to the other part, or ${trace}.`,
  ]);
}

function verdict({ answer, right, rightFor, mistakes, notTried }: Diagnosis): string {
  const ids = [...new Set(mistakes.map(({ id }) => id))];
  const causes = `${ids.length > 1 ? "Likely causes" : "Likely cause"}: ${ids.join(", ")}.`;
  if (rightFor.length === 2) return `${answer} is right for both parts.`;
  if (rightFor.length === 1) {
    const other = ` It is wrong for part ${3 - rightFor[0]}. ${causes}`;
    return `${answer} is right for part ${rightFor[0]}.${ids.length > 0 ? other : ""}`;
  }
  const wrong = `${answer} is ${right.part2 === undefined ? "not part 1's answer" : "wrong"}`;
  if (ids.length > 0) return `${wrong}. ${causes}`;
  return `${wrong}, and no known mistake ${notTried.length > 0 ? "that was tried " : ""}gives it.`;
}

/** How far off the answer is, for each part that it is within a tenth of. */
function gapLines({ answer, right }: Diagnosis): string[] {
  return PARTS.flatMap((part) => {
    const wanted = right[`part${part}`];
    if (wanted === undefined || 10n * magnitude(answer - wanted) > wanted) return [];
    const way = answer > wanted ? "high" : "low";
    return `For part ${part} it is ${magnitude(answer - wanted)} too ${way}.`;
  });
}

function clueLines(clue: Clue, words: Words): string[] {
  const { loop } = clue;
  const conclusion = `so the ${words.step}s are probably right, and the skip or the count is not`;
  if (clue.kind === "laps") {
    const laps = `${counted(magnitude(clue.laps), "lap")} too ${clue.laps > 0n ? "many" : "few"}`;
    return [`That is exactly ${laps}, ${conclusion}.`, loopSentence(loop, words)];
  }
  const found = `It is the ${words.value} after ${counted(clue.step, words.step)}`;
  // Loads are sparse among the numbers, but two numbers in three are some rock's height.
  const sentence =
    loop.growth === 0n
      ? `${found}, ${conclusion}.`
      : `${found}. That may be chance, but check the count and the rocks left over from the skip.`;
  return [sentence, loopSentence(loop, words)];
}

function notTriedLines({ right, notTried }: Diagnosis): string[] {
  return PARTS.flatMap((part) => {
    const ids = notTried.filter((it) => it.part === part).map(({ id }) => id);
    if (ids.length === 0) return [];
    const which = right[`part${part}`] === undefined ? "every mistake" : ids.join(", ");
    return `Not tried for part ${part}, for lack of budget, and so not ruled out: ${which}.`;
  });
}
