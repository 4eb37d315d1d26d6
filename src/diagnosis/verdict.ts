// The report on a program's test.
import { withoutNoise } from "../input/numbers";
import { printable } from "../error";
import { Puzzle } from "../puzzle";
import { plural } from "../words";
import { Failure, Verdict } from "./examine";
import { findingPassage } from "./finding";
import { Advice, Passage, Report } from "./report";

const LINES_SHOWN = 8;
const MOST_FINDINGS_SHOWN = 2;

/** `feeding` says how the program was given its input, and what the other ways are. */
export function verdictReport(
  verdict: Verdict,
  puzzle: Puzzle,
  advice: Pick<Advice, "trace">,
  feeding: string = "",
): Report {
  const { passed, failure, trouble, explanation, mistakes, weaknesses, checked } = verdict;
  if (explanation?.isDeaf) return [`Your program fails. ${explanation.says}`, feeding];
  const report: Passage[] = [`${headline(verdict)} ${ownSentence(verdict)}`.trim()];
  if (failure?.probe) report.push(...failurePassages(failure, "The smallest input that fails"));
  if (trouble) report.push(...troublePassages(verdict, trouble, feeding));
  const { says = "", table, picture, isExact, isInSkip } = explanation ?? {};
  report.push(says, ...(table ? [{ table }] : []), ...(picture ? [{ picture }] : []));
  const [weakness] = weaknesses;
  if (weakness) {
    const kind = passed
      ? "A weakness: it fails on an input with"
      : "Besides your input, it fails only small ones that have traps, so the cause may be";
    const others = passed ? " Some solvers do, and are right on most real inputs." : "";
    if (passed || failure?.probe === weakness.probe)
      report.push(`${kind} ${weakness.trap}.${others}`);
    if (passed && weakness.trouble)
      report.push(`It ${weakness.trouble} on this:`, { code: weakness.input.trimEnd() });
    else if (passed)
      report.push(...failurePassages(weakness as Failure, "The smallest such input"));
  }
  if (mistakes.length > 0) {
    const ids = mistakes.map(({ id }) => id).join(", ");
    const which = mistakes.length > 1 ? "each of these known mistakes" : "a known mistake";
    report.push(`Every one of its answers is that of ${which}: ${ids}.`);
    report.push(...mistakes.slice(0, MOST_FINDINGS_SHOWN).map((it) => findingPassage(it)));
  } else if (failure && !(isExact || isInSkip || table || picture)) {
    const { step, value } = puzzle.words;
    const which = failure.probe ? "that input" : "your input";
    report.push(
      `To find the first wrong ${step}, turn the skip off, print the ${value} after each ${step} of ${which}, and ${advice.trace}.`,
    );
  }
  const lines = checked.map(
    ({ part, line }) => `part ${part} from "${printable(line.slice(-60))}"`,
  );
  const unchecked =
    checked.length === 1
      ? ` No answer to part ${3 - checked[0].part} was seen, so that is not checked.`
      : "";
  if (lines.length > 0) report.push(`Read ${lines.join(", and ")}.${unchecked}`);
  return report.filter(Boolean);
}

function headline(verdict: Verdict): string {
  const { passed, runs, failed, failure, trouble, checked, weaknesses } = verdict;
  const parts = checked.length > 1 ? "both parts are" : `part ${checked[0]?.part} is`;
  const weak = new Set(weaknesses.map(({ input }) => input)).size;
  if (passed)
    return `Your program passes: ${parts} right on ${plural(runs - weak, "small input")}.`;
  if (failed > 0)
    return `Your program fails on ${failed} of ${plural(runs, "small input")}. Look at part ${failure?.part}.`;
  if (!trouble && weak > 0) return "Your program fails.";
  if (!trouble)
    return `Your program fails, though it is right on all ${plural(runs, "small input")}, so suspect what depends on size: a limit, a buffer or an integer type.`;
  const what = trouble.part ? `no answer to part ${trouble.part}` : "no answer that could be found";
  const where = trouble.probe ? `small input ${trouble.probe}` : "your input";
  return `Your program fails: on ${where}, it ${trouble.trouble ?? `printed ${what}`}.`;
}

function ownSentence({ own, passed }: Verdict): string {
  if (!own) return "";
  const wrong = own.wrong.map(
    ({ part, isHigh }) => `part ${part} is too ${isHigh ? "high" : "low"}`,
  );
  if (wrong.length > 0) return `On ${own.name}, ${wrong.join(", and ")}.`;
  return passed
    ? `It is right on ${own.name} too.`
    : `It is right on ${own.name}, by luck or because it relies on something about that input, such as its size.`;
}

function failurePassages({ input, probe, part, right, theirs }: Failure, which: string): Passage[] {
  return [
    `${which} is number ${probe}. Its part ${part} is ${right}, and your program gives ${theirs}:`,
    { code: input.replaceAll("\r", "").trimEnd() },
  ];
}

function troublePassages(
  { checked }: Verdict,
  { input, probe, printed, trouble }: NonNullable<Verdict["trouble"]>,
  feeding: string,
): Passage[] {
  const lines = withoutNoise(printed)
    .replaceAll("\t", "  ")
    .split(/[\r\n]+/)
    .filter((line) => !/^\s+at /.test(line)) // A long stack would push the error itself out.
    .slice(-LINES_SHOWN);
  const code = lines
    .map((line) => (line.length > 200 ? `${line.slice(0, 200)}…` : line))
    .join("\n");
  const sought = `We looked for a whole number after a label such as "Part 2:", or else for one that is near the right answer on every input. Print "Part 1: " or "Part 2: " before each answer.`;
  const isLost = checked.length === 0;
  return [
    ...(printed ? ["The last that it printed:", { code }] : ["It printed nothing."]),
    ...(trouble ? [] : [sought]),
    ...(trouble?.includes("had not ended")
      ? ["It may be waiting for input, or never finding its repeat, or only slow."]
      : []),
    ...(isLost ? [feeding] : []),
    ...(probe && (trouble || !isLost)
      ? ["The input:", { code: input.replaceAll("\r", "").trimEnd() }]
      : []),
  ];
}
