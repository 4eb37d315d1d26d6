import { Finding, SmallTest } from "./finding";
import { Landing, Parting, Weighed } from "./parting";
import { counted, indented, loopSentence, Words } from "./words";

const MOST_VARIANTS = 3;

/** One mistake: what it is, what to change, where it goes wrong, and a test for it. */
export function findingLines(finding: Finding, heading: string, words: Words): string[] {
  const { does, fix, variants, parting, test } = finding;
  const more = variants.length - MOST_VARIANTS;
  const fitting = [...variants.slice(0, MOST_VARIANTS), ...(more > 0 ? [`${more} more`] : [])];
  const here = parting && partingSentence(parting, words);
  return [
    `${heading}: ${does}`,
    ...indented([
      ...(variants.length > 0 ? [`Fits as: ${fitting.join("; ")}.`] : []),
      `Change:  ${fix}`,
      ...(here ? [`Here:    ${here}`] : []),
      `Test:    ${testSentence(test)}`,
    ]),
  ];
}

/** An input as a string literal. A long run of one symbol is written as a product. */
export function inputLiteral(input: string): string {
  return JSON.stringify(input)
    .replace(/(.)\1{20,}/g, (run, symbol: string) => `" + "${symbol}" * ${run.length} + "`)
    .replace(/^"" \+ | \+ ""/g, "");
}

export function testSentence({ input, part, right, wrong, variant }: SmallTest): string {
  const mistake = variant === undefined ? "this mistake" : `this mistake (${variant})`;
  return `Part ${part} of ${inputLiteral(input)} is ${right}; ${mistake} gives ${wrong}.`;
}

/** Where a rock came to rest, with rows and columns counted from 1. */
export function placeOf({ block }: Landing): string {
  const [x, y] = [0, 1].map((axis) => Math.min(...block.map((cell) => cell[axis])) + 1);
  return `row ${y}, column ${x}`;
}

export function partingSentence(parting: Parting, words: Words): string {
  const { step, value } = words;
  switch (parting.kind) {
    case "tilt": {
      const { spin, tilt, right, wrong } = parting;
      return right.direction === wrong.direction
        ? `The ${right.direction} tilt of spin ${spin} is the first to go wrong.`
        : `Tilt ${tilt} of spin ${spin} goes ${wrong.direction}, not ${right.direction}.`;
    }
    case "weighing": {
      const total = ({ rowLoads }: Weighed): number => rowLoads.reduce((a, b) => a + b, 0);
      return `It gets ${total(parting.wrong)} for a platform whose load is ${total(parting.right)}.`;
    }
    case "rock": {
      const { rock, right, wrong } = parting;
      const how =
        placeOf(right) !== placeOf(wrong)
          ? `it stops at ${placeOf(wrong)}, not ${placeOf(right)} (counting from 1)`
          : String(right.block) !== String(wrong.block)
            ? "it has another shape"
            : `it leaves the height at ${wrong.height}, not ${right.height}`;
      return `Rock ${rock} (${right.shape}) is the first to go wrong: ${how}.`;
    }
    case "step": {
      const { right, wrong, loop } = parting;
      const taken = `It gives the ${value} after ${counted(wrong.step, step)}, not ${right.step}.`;
      return loop ? `${taken} ${loopSentence(loop, words)}` : taken;
    }
    case "key": {
      const [first, second] = parting.moments.map((moment) => moment.step);
      const equal = `It takes the states after ${first} and ${counted(second, step)} for equal`;
      const result = `${step} ${parting.step} the ${value} ${parting.wrong}, not ${parting.right}`;
      return `${equal}, which gives ${result}. ${loopSentence(parting.loop, words)}`;
    }
    case "number":
      return `It gives ${parting.wrong}, not ${parting.right}.`;
  }
}
