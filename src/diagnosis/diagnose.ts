// What one wrong answer shows. One number is weak evidence, so a mistake that gives it is called
// likely only where few of the numbers round it would have been given by some mistake too.
import { Budget } from "../budget";
import { parseAnswer } from "../input/numbers";
import { Clue, Input, Part, PARTS, Puzzle, Truth, Variant } from "../puzzle";
import { magnitude } from "../words";
import { compare, Comparison, weighTrace } from "./compare";
import { attempt, Finding, findingPassage, findingOf, fitting, testSentence } from "./finding";
import { Advice, Passage, loopSentence, Report } from "./report";

/** A fit is rare if at most one number in so many has one. */
const RARE = 100n;
const MOST_FINDINGS_SHOWN = 3;

export interface Diagnosis {
  day: string;
  answer: bigint;
  /** How far off a rounded answer may be from the one that was meant. */
  slack: bigint;
  /** The right answers. Part 2 is missing if no repeat was proved. */
  right: { part1: bigint; part2?: bigint };
  rightFor: Part[];
  /** Each gives exactly `answer` for `part`, where that is wrong. */
  mistakes: (Finding & { part: Part; likely: boolean })[];
  /** These ran out of budget, so they are neither found nor ruled out. */
  notTried: { id: string; part: Part }[];
  /** What a wrong answer shows, whichever mistake gave it. */
  clues: Clue[];
  /** The report on the trace, if one was given. No mistake that it rules out is listed. */
  comparison?: Comparison;
}

/** A day's `diagnose` and `compare` in the library. `name` is what messages call the input. */
export function diagnosisFor(puzzle: Puzzle): {
  diagnose: (text: string, answer: bigint | number | string, name?: string) => Diagnosis;
  compare: (text: string, trace: string, name?: string, traceName?: string) => Comparison;
} {
  return {
    diagnose: (text, answer, name = "input") => diagnose(puzzle, { text, name }, answer),
    compare: (text, trace, name = "input", traceName = "trace") =>
      compare(puzzle, { text, name }, { text: trace, name: traceName }),
  };
}

/** Runs every known mistake on the input, and keeps those that give the answer. */
export function diagnose(
  puzzle: Puzzle,
  given: Input,
  written: bigint | number | string,
  trace?: Input,
): Diagnosis {
  const { value: answer, slack } = parseAnswer(written);
  const input = puzzle.open(given);
  const { comparison, allows = () => true } = trace ? weighTrace(puzzle, input, trace) : {};
  return new Budget(`${given.name}, known mistakes`).during((whole) => {
    const right = { part1: input.answer(1), part2: attempt(whole, () => input.answer(2)) };
    const rightFor = PARTS.filter((part) => slack === 0n && right[`part${part}`] === answer);
    const clues =
      (rightFor.length === 0 && attempt(whole, () => cluesFor(input, answer, slack))) || [];
    const mistakes: Diagnosis["mistakes"] = [];
    const notTried: Diagnosis["notTried"] = [];
    for (const part of PARTS.filter((part) => slack === 0n && !rightFor.includes(part))) {
      const outcomes = new Set<bigint>();
      const fits = (variant: Variant, budget: Budget): boolean => {
        if (!variant.parts.includes(part)) return false;
        input.answer(part); // Without the right answer, no answer is known to be wrong.
        const outcome = variant.answer(input, part, budget);
        outcomes.add(outcome);
        return outcome === answer && allows(variant, budget);
      };
      const tried = puzzle.mistakes.map((it) => [it, fitting(it.variants, fits, whole)] as const);
      const isRare =
        rightFor.length === 0 &&
        !clues.some(({ isCommon }) => isCommon) &&
        isAlone(answer, right[`part${part}`] ?? answer, outcomes);
      for (const [mistake, variants] of tried)
        if (!variants) notTried.push({ id: mistake.id, part });
        else if (variants.length > 0) {
          const hasWrongTrace = comparison?.difference !== undefined && "after" in variants[0];
          const finding = findingOf(puzzle, mistake, variants, { input, part, whole });
          mistakes.push({ ...finding, part, likely: isRare || hasWrongTrace });
        }
    }
    const { day } = puzzle;
    return { day, answer, slack, right, rightFor, mistakes, notTried, clues, comparison };
  });
}

/** What a wrong answer shows: that it has overflowed, or else whatever its puzzle can read from it. */
export function cluesFor(input: Truth, answer: bigint, slack: bigint): Clue[] {
  for (const bits of [32, 16])
    for (const part of PARTS) {
      const cutDown = [
        BigInt.asIntN(bits, input.answer(part)),
        BigInt.asUintN(bits, input.answer(part)),
      ];
      const says = `It is what is left of part ${part}'s answer in ${bits} bits. Use 64-bit integers.`;
      if (slack === 0n && cutDown.includes(answer)) return [{ kind: "overflow", part, says }];
    }
  return input.clues(answer, slack);
}

/** Whether mistakes give few of the numbers that are about as wrong as the answer is. */
function isAlone(answer: bigint, right: bigint, outcomes: ReadonlySet<bigint>): boolean {
  const reach = magnitude(answer - right) / 4n;
  const neighbours = [...outcomes].filter((outcome) => magnitude(outcome - answer) <= reach);
  return RARE * BigInt(neighbours.length) <= 2n * reach + 1n;
}

export function diagnosisReport(diagnosis: Diagnosis, puzzle: Puzzle, advice: Advice): Report {
  const { rightFor, mistakes, notTried, clues, right } = diagnosis;
  if (rightFor.length > 0) return [verdict(diagnosis)];
  const likely = mistakes.filter(({ likely }) => likely);
  const near = nearParts(diagnosis);
  const parts = new Set(
    likely.length + clues.length > 0 ? [...likely, ...clues].map(({ part }) => part) : near,
  );
  const sides = near
    .filter((part) => parts.has(part))
    .map(
      (part) =>
        `For part ${part} it is too ${diagnosis.answer > (right[`part${part}`] ?? 0n) ? "high" : "low"}.`,
    );
  const loop = clues.find(({ loop }) => loop)?.loop;
  const evidence = [
    ...sides,
    ...clues.map(({ says }) => says),
    ...(loop ? [loopSentence(loop, puzzle)] : []),
  ];
  const untried = [...new Set(notTried.map(({ id }) => id))].join(", ");
  const isPart1 = parts.size === 1 && parts.has(1);
  return [
    verdict(diagnosis),
    ...(evidence.length > 0 ? [evidence.join(" ")] : []),
    ...(likely.length > 0 ? likelyPassages(likely) : chancePassages(mistakes)),
    ...(right.part2 === undefined
      ? ["No repeat was proved within the budget, so nothing was tried for part 2."]
      : untried
        ? [`Not tried, for lack of budget, and so not ruled out: ${untried}.`]
        : []),
    `${isPart1 ? `Part 1 depends only on ${puzzle.words.part1}, so look there. ` : ""}One number is weak evidence. For more, ${advice.test}. To see the right answers, ${advice.reveal}.`,
  ];
}

/** The parts that the answer is within a tenth of, and surely not right for. */
function nearParts({ answer, slack, right }: Diagnosis): Part[] {
  return PARTS.filter((part) => {
    const wanted = right[`part${part}`] ?? 0n;
    return magnitude(answer - wanted) > slack && 10n * magnitude(answer - wanted) <= wanted;
  });
}

function verdict({ answer, slack, right, rightFor, mistakes }: Diagnosis): string {
  if (rightFor.length > 0)
    return `${answer} is right for ${rightFor.length > 1 ? "both parts" : `part ${rightFor[0]}`}.`;
  if (slack > 0n) {
    const part = PARTS.find((part) => magnitude(answer - (right[`part${part}`] ?? 0n)) <= slack);
    const so = part ? `agrees with part ${part} as far as it goes` : "is wrong even so";
    return `This answer is rounded, and ${so}. Print it as an integer, with every digit.`;
  }
  const wrong = `${answer} is ${right.part2 === undefined ? "not part 1's answer" : "wrong"}.`;
  const ids = [...new Set(mistakes.flatMap(({ id, likely }) => (likely ? id : [])))];
  if (ids.length === 0) return wrong;
  return `${wrong} Likely cause: ${ids.length > 1 ? "one of " : ""}${ids.join(", ")}.`;
}

function likelyPassages(likely: Diagnosis["mistakes"]): Passage[] {
  const shown = likely.slice(0, MOST_FINDINGS_SHOWN);
  const picture = shown.length === 1 && shown[0].parting;
  return [
    ...shown.map((it) => findingPassage(it, `${it.id} (part ${it.part})`)),
    ...(picture ? [{ picture }] : []),
  ];
}

function chancePassages(mistakes: Diagnosis["mistakes"]): Passage[] {
  if (mistakes.length === 0) return [];
  const others = mistakes.slice(MOST_FINDINGS_SHOWN).map(({ id }) => id);
  return [
    "Some known mistakes give this number, but that happens so often by chance that none is blamed. Each has a test that settles it.",
    ...mistakes.slice(0, MOST_FINDINGS_SHOWN).map(({ id, part, does, test }) => ({
      title: `${id} (part ${part}): ${does}`,
      facts: test ? [["Test", testSentence(test)] as const] : [],
    })),
    ...(others.length > 0 ? [`These give it too: ${others.join(", ")}.`] : []),
  ];
}
