// Puts known mistakes, and the verdicts on an answer and on a trace, into words. No report prints a
// right answer to the reader's own input.
import { Answers, PARTS, Puzzle } from "../common/puzzle";
import { count, magnitude, plural } from "../common/words";
import { Finding, SmallTest } from "./finding";
import { Comparison, Diagnosis } from "./library";
import { JudgedPuzzle, Truth } from "./puzzle";
import { Advice, Passage, Report } from "./report";

const [MOST_MISTAKES, MOST_VARIANTS] = [2, 3];

export function side(theirs: bigint, right: bigint): string {
  return theirs === right ? "right" : theirs > right ? "too high" : "too low";
}

export function listed(items: readonly string[], joint: string = "and"): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}` : items[0];
}

/** It follows "the". */
export function loopWords({ tail, period, growth }: Answers["cycle"], { words }: Puzzle): string {
  const gain = growth ? ` Each lap adds ${count(growth)} to the ${words.value}.` : "";
  return `true loop begins after a tail of ${plural(tail, words.step)}, and its period is ${plural(period, words.step)}.${gain}`;
}

export function mistakePassages(mistakes: readonly Finding[]): Passage[] {
  const others = mistakes.slice(MOST_MISTAKES).map(({ id }) => id);
  const [first, ...rest] = mistakes.slice(0, MOST_MISTAKES).map(mistakePassage);
  const picture = mistakes[0].parting;
  return [
    first,
    ...(picture ? [{ picture }] : []),
    ...rest,
    ...(others.length > 0 ? [`These known mistakes fit just as well: ${listed(others)}.`] : []),
  ];
}

/** One mistake: what it is, what to change, where it goes wrong, and a test for it. */
export function mistakePassage({ id, does, fix, variants, parting, test }: Finding): Passage {
  const more = variants.length - MOST_VARIANTS;
  const named = [
    ...variants.slice(0, MOST_VARIANTS),
    ...(more > 0 ? [`or one of ${more} other versions of this mistake`] : []),
  ];
  const which = variants.length > 1 ? `Take the first case, "${variants[0]}". ` : "";
  const facts = [
    ["Detail", `${named.length > 1 ? "One of these: " : ""}${named.join("; ")}`],
    ["Change", fix],
    ["Where", parting ? which + parting.says : ""],
    ["Test", test ? testSentence(test) : ""],
  ] as const;
  return { title: `${id}: ${does}`, facts: facts.filter(([, says]) => says) };
}

export function testSentence({ input, part, right, wrong }: SmallTest): string {
  // A long run of one symbol is written as a product.
  const literal = JSON.stringify(input)
    .replace(/(.)\1{20,}/g, (run, symbol: string) => `" + "${symbol}" * ${run.length} + "`)
    .replace(/^"" \+ | \+ ""/g, "");
  return `Part ${part} of the input ${literal} is ${right}, but this mistake can give ${wrong}.`;
}

function untried(ids: readonly string[]): string {
  return ids.length > 0
    ? `These mistakes take too long to try on this input, so they are not ruled out: ${[...new Set(ids)].join(", ")}.`
    : "";
}

export function answerReport(diagnosis: Diagnosis, puzzle: JudgedPuzzle, advice: Advice): Report {
  const { answer, slack, right, rightFor, mistakes, notTried, clues } = diagnosis;
  if (rightFor.length > 0)
    return [
      `${answer} is right for ${rightFor.length > 1 ? "both parts" : `part ${rightFor[0]}`}.`,
    ];
  const likely = mistakes.filter(({ likely }) => likely);
  const leads = [...likely, ...clues];
  const gaps = PARTS.flatMap((part) => {
    const truth = right[`part${part}`];
    return truth === undefined ? [] : { part, truth, gap: magnitude(answer - truth) };
  });
  const near = gaps.filter(
    ({ part, truth, gap }) =>
      gap > slack &&
      10n * gap <= truth &&
      (leads.length === 0 || leads.some((it) => it.part === part)),
  );
  const agreeing = gaps.find(({ gap }) => gap <= slack);
  const head =
    slack > 0n
      ? `This answer is rounded. ${agreeing ? `Its digits agree with part ${agreeing.part}.` : "Even so, its digits are wrong."} Print it as an integer, with every digit.`
      : `${answer} is ${right.part2 === undefined ? "not part 1's answer" : "wrong"}.`;
  const ids = [...new Set(likely.map(({ id }) => id))];
  const byChance = mistakes
    .slice(0, MOST_VARIANTS)
    .map((it) => mistakePassage({ ...it, fix: "", variants: [], parting: undefined }));
  return [
    ids.length > 0 ? `${head} The likely cause is ${listed(ids, "or")}.` : head,
    [
      ...near.map(({ part, truth }) => `For part ${part}, it is ${side(answer, truth)}.`),
      ...clues.map(({ says, loop }) => (loop ? `${says} The ${loopWords(loop, puzzle)}` : says)),
    ].join(" "),
    ...(likely.length > 0
      ? mistakePassages(likely)
      : mistakes.length > 0
        ? [
            "Some known mistakes give this number. That often happens by chance, so we blame none of them.",
            ...byChance,
          ]
        : []),
    right.part2 === undefined
      ? "We could not prove this input's part 2, so we tried nothing for that part."
      : untried(notTried.map(({ id }) => id)),
    near.length === 1 && near[0].part === 1
      ? `Part 1 depends only on ${puzzle.words.part1}, so look there.`
      : "",
    `One number is weak evidence. To learn more, ${advice.test}. To see the right answers, ${advice.reveal}.`,
  ].filter(Boolean);
}

/** `told` are the mistakes that the report on an answer has described already. */
export function traceReport(
  comparison: Comparison,
  input: Truth,
  { words }: JudgedPuzzle,
  advice: Advice,
  told: readonly Finding[] = [],
): Report {
  const { first, last, difference, mistakes, notTried } = comparison;
  const { step, value, hidden } = words;
  const read = `We read ${plural(comparison.count, value)}, for ${step}s ${count(first)} to ${count(last)}. We took them from ${comparison.read}.`;
  if (!difference)
    return [
      "The trace is right.",
      read,
      `If your answer is wrong, look at how you skip, at how you count the ${step}s, and at the ${step}s after ${count(last)}. To find out which, ${advice.test}.`,
      mistakes.length > 0
        ? `A longer trace would rule out these mistakes, which agree with it so far: ${mistakes.map(({ id }) => id).join(", ")}.`
        : "",
      untried(notTried),
    ].filter(Boolean);
  const { theirs, right, lastRight, scene, line } = difference;
  const likely = mistakes.filter(({ likely }) => likely);
  const untold = likely.filter(({ id }) => !told.some((it) => it.likely && it.id === id));
  const next: Passage[] =
    likely.length > 0
      ? [
          `The whole trace is exactly that of ${likely.length > 1 ? "each of these known mistakes" : "a known mistake"}: ${listed(likely.map(({ id }) => id))}.`,
          ...(untold.length > 0 ? mistakePassages(untold) : []),
        ]
      : lastRight < difference.step - 1n
        ? [
            `The trace leaves out ${step}s ${count(lastRight + 1n)} to ${count(difference.step - 1n)}. So the fault may be in any of those, or in a skip.`,
          ]
        : [
            ...(scene ? [scene.says, { picture: scene }] : []),
            `Print your own state after that ${step}, and ${advice.state(difference.step)}.${difference.step > 1n ? ` ${hidden} So your state may have gone wrong at an earlier ${step}.` : ""}`,
          ];
  const isAnswer = PARTS.some((part) => input.answer(part) === right);
  return [
    `The first difference is at ${step} ${count(difference.step)}: your ${value} is ${theirs}, ${isAnswer ? `which is ${side(theirs, right)}` : `and the right one is ${right}`}.`,
    `${read} ${difference.count > 1 ? `${count(difference.count)} of them are wrong, and the first of those is` : "One of them is wrong, and it is"} on line ${line}.`,
    untried(notTried),
    ...next,
  ].filter(Boolean);
}
