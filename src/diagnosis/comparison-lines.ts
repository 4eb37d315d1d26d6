import { Comparison, Difference } from "./compare";
import { landingPicture } from "./drawing";
import { Finding } from "./finding";
import { findingLines, placeOf } from "./finding-lines";
import { Scene } from "./parting";
import { counted, indented, paragraphs, WORDS, Words } from "./words";

/** More than this is left to --show. */
const MOST_ROWS = 100;
const MOST_COLUMNS = 200;
const MOST_JETS = 60;
/** After more lines than this, the verdict is given again. */
const SCREEN = 40;

/** The report on one trace. Its first line is the verdict. */
export function comparisonLines(comparison: Comparison): string[] {
  const { day, count, first, last, difference, mistakes, notTried } = comparison;
  const words = WORDS[day];
  const { step, value } = words;
  const range = `${counted(count, value)}, for ${step}s ${first} to ${last}`;
  const ids = mistakes.map(({ id }) => id).join(", ");
  const untried =
    notTried.length > 0
      ? [`Not tried, for lack of budget, and so not ruled out: ${notTried.join(", ")}.`]
      : [];
  if (!difference)
    return paragraphs(
      [`The trace is right: ${range}.`],
      [
        `If your answer is wrong, the cause is a later ${step}, the skip or the count.`,
        ...(ids ? [`A longer trace would test for these, which agree so far: ${ids}.`] : []),
        ...untried,
      ],
    );
  const { right, theirs, line, theirStep, lastRight = 0n, scene } = difference;
  const verdict = `The first difference is at ${step} ${difference.step}: your ${value} is ${theirs}, and the right one is ${right}.`;
  const alias = theirStep === undefined ? "" : `, which calls it ${step} ${theirStep}`;
  const cause = ids ? `The whole trace fits: ${ids}.` : "No known mistake has this trace.";
  const isSparse = lastRight < difference.step - 1n;
  const isExplained = ids !== "" || difference.shift !== undefined;
  const gap = `The trace leaves out ${step}s ${lastRight + 1n} to ${difference.step - 1n}, so the fault may be in any of those, or in a skip.`;
  const lines = paragraphs(
    [
      verdict,
      `That is line ${line} of the trace${alias}. Of its ${range}, ${difference.count} ${difference.count === 1 ? "differs" : "differ"}.`,
      difference.shift === undefined ? cause : shiftSentence(difference.shift, words),
      ...untried,
    ],
    ...mistakes.map((mistake) => findingLines(inTrace(mistake), mistake.id, words)),
    showsLate(mistakes, difference) ? [`The ${value} shows it only later.`] : [],
    scene && !isSparse ? sceneLines(scene, difference.step) : [],
    isExplained ? [] : isSparse ? [gap] : advice(comparison, difference),
  );
  return lines.length > SCREEN ? paragraphs(lines, [verdict]) : lines;
}

/** A parting that only compares answers says nothing about a trace. */
function inTrace(finding: Finding): Finding {
  const isOfAnswers = finding.parting?.kind === "number" || finding.parting?.kind === "step";
  return isOfAnswers ? { ...finding, parting: undefined } : finding;
}

function showsLate(mistakes: readonly Finding[], { step }: Difference): boolean {
  return mistakes.some(
    ({ parting }) =>
      (parting?.kind === "rock" && parting.rock < step) ||
      (parting?.kind === "tilt" && parting.spin < step),
  );
}

function shiftSentence(shift: bigint, { step, value }: Words): string {
  const which = shift > 0n ? "after" : "before";
  return `Each ${value} is right for the ${step} ${which}, so your count of ${step}s is off by one.`;
}

function sceneLines(scene: Scene, step: bigint): string[] {
  if (scene.kind === "spin") {
    const { before, after } = scene;
    if (before.length > MOST_ROWS || before[0].length > MOST_COLUMNS) return [];
    return paragraphs(
      [`The platform before spin ${step}:`, ...indented(before)],
      [`And after it:`, ...indented(after)],
    );
  }
  const { landing } = scene;
  const { shape, jets, firstJet } = landing;
  const pushes = `${jets.slice(0, MOST_JETS)}${jets.length > MOST_JETS ? "…" : ""}`;
  const picture = landingPicture(landing);
  const hidden = picture.length - MOST_ROWS;
  if (hidden > 1) picture.splice(MOST_ROWS / 2, hidden, `(${hidden} more rows)`);
  return [
    `Rock ${step} is the ${shape}. Its jets are ${pushes}, from jet ${firstJet} of the input on.`,
    `It should come to rest (@) at ${placeOf(landing)}, counting from 1 at the lower left:`,
    ...indented(picture),
  ];
}

function advice({ day }: Comparison, { step }: Difference): string[] {
  const { step: noun } = WORDS[day];
  const hidden =
    day === "day14"
      ? "A rock in the wrong column leaves the load as it is"
      : "A rock can land wrongly and leave the height as it is";
  const next = `Print your own state, and diff it with --show --steps`;
  if (step <= 1n) return [`${next} ${step}.`];
  return [
    `${hidden}, so the cause may be an earlier ${noun}.`,
    `${next} ${step - 1n}; if they differ, go further back.`,
  ];
}
