// What a wrong height shows by itself. Part 2 is nearly all skipped laps, so its first digits give the
// rows per rock that the solver took for the loop, and its last digits the rocks left over.
import { range } from "d3-array";
import { Clue, Truth } from "../../puzzle";
import { count, excess, magnitude, plural } from "../../words";
import { SHAPES } from "../shapes";
import { PART_1_ROCKS, PART_2_ROCKS as N } from "../solve";

/** The most rows by which the tail and the left-over rocks take an answer off its straight line. */
export const LEEWAY = 6000n;
/** Far from the target, most numbers are some rock's height, so being one says nothing. */
const NEAR_PART_1 = 5n;
const [MOST_LAPS_OFF, LONGEST_LAP, MOST_PASSES] = [100n, 2000, 20];

/** So many rows for so many rocks. */
export interface Rate {
  rows: bigint;
  rocks: bigint;
}

/** The whole rows that `rocks` rocks add, if the answer lies on such a line. */
export function rateOver(
  rocks: bigint,
  answer: bigint,
  leeway: bigint = LEEWAY,
): Rate | undefined {
  const rows = (answer * rocks + N / 2n) / N;
  return magnitude(answer - (N * rows) / rocks) <= leeway ? { rows, rocks } : undefined;
}

/** The shortest lap that fits the answer, taken as many times as bring it nearest to `period`. */
export function lapIn(answer: bigint, period: bigint): Rate | undefined {
  const laps = range(SHAPES.length, LONGEST_LAP + 1, SHAPES.length).map(BigInt);
  const rocks = [...laps, period].find((rocks) => rateOver(rocks, answer));
  if (!rocks) return undefined;
  return rateOver(rocks * ((period + rocks / 2n) / rocks || 1n), answer);
}

/** The rock nearest to `target`, and within `reach` of it, that leaves a height. Heights never fall. */
export function rockWith(
  tower: Truth,
  height: bigint,
  target: bigint,
  reach: bigint,
): bigint {
  const isBelow = height < tower.after(target);
  let [low, high] = isBelow ? [target - reach, target] : [target, target + reach];
  while (low < high) {
    const middle = (low + high) / 2n;
    if (tower.after(middle) < height + (isBelow ? 1n : 0n)) low = middle + 1n;
    else high = middle;
  }
  return isBelow ? low - 1n : low;
}

export function cluesIn(
  tower: Truth,
  jets: number,
  answer: bigint,
  slack: bigint,
): Clue[] {
  if (answer > N / 2n && answer < 4n * N) {
    const clue = offsetClue(tower, answer, slack) ?? rateClue(tower, jets, answer, slack);
    return [{ ...clue, part: 2, loop: tower.loop() }];
  }
  const step = rockWith(tower, answer, PART_1_ROCKS, NEAR_PART_1);
  if (slack > 0n || tower.after(step) !== answer) return [];
  const says = `It is the height after ${count(step)} rocks, though that may be chance.`;
  return [{ kind: "step", part: 1, says, step }];
}

/** For an answer that has the right rows per rock. */
function offsetClue(
  tower: Truth,
  answer: bigint,
  slack: bigint,
): Omit<Clue, "part"> | undefined {
  const { period, growth } = tower.loop();
  const gap = answer - tower.answer(2);
  if (magnitude(gap) <= slack)
    return { kind: "rate", says: "So its rows per rock are about right." };
  if (slack > 0n || magnitude(gap) > MOST_LAPS_OFF * growth) return undefined;
  const rightRate = "Its rows per rock are right";
  if (gap % growth === 0n)
    return {
      kind: "laps",
      laps: gap / growth,
      says: `${rightRate}, and it has exactly ${excess(gap / growth, "lap")}.`,
    };
  const step = rockWith(tower, answer, N, (MOST_LAPS_OFF + 1n) * period);
  const about = tower.after(step) === answer ? "" : "about ";
  const where =
    magnitude(gap) <= growth
      ? "the rocks left over after the skip, and how they are counted"
      : "the number of laps, and the rocks left over after them";
  const says = `${rightRate}, and it is the height that ${about}${excess(step - N, "rock")} would give. Look at ${where}.`;
  return { kind: "step", says, step };
}

function rateClue(
  tower: Truth,
  jets: number,
  answer: bigint,
  slack: bigint,
): Omit<Clue, "part"> {
  const { period, growth } = tower.loop();
  const adds = ({ rows, rocks }: Rate): string =>
    `It adds ${plural(rows, "row")} every ${count(rocks)} rocks`;
  // The more laps are tried, the better one must fit, or some would by chance.
  const isSharp = (leeway: bigint, rocks: bigint): boolean =>
    50n * 2n * leeway * rocks < N;
  const lap =
    slack > 0n
      ? isSharp(slack, period) && rateOver(period, answer, slack + LEEWAY)
      : lapIn(answer, period);
  if (lap) {
    const fault =
      lap.rocks === period
        ? `That is the right period, with ${excess(lap.rows - growth, "row")}`
        : "That is not this tower's loop: the repeat is false, or its numbers are from another input";
    return { kind: "rate", says: `${adds(lap)}. ${fault}.` };
  }
  for (const passes of range(1, MOST_PASSES + 1)) {
    const [rocks, leeway] = [
      BigInt(passes * SHAPES.length * jets),
      slack + (passes > 1 ? 200n : LEEWAY),
    ];
    const rate = isSharp(leeway, rocks) && rateOver(rocks, answer, leeway);
    const product = `${passes > 1 ? `${passes} × ` : ""}${SHAPES.length} × the ${count(jets)} jets`;
    if (rate)
      return {
        kind: "rate",
        says: `${adds(rate)}, which is ${product}. That is no lap, since a rock uses several jets, and not always equally many.`,
      };
  }
  const rows = ((Number(answer) / Number(N)) * Number(period)).toLocaleString("en", {
    maximumFractionDigits: 3,
  });
  return {
    kind: "rate",
    says: `Its rows per rock are wrong: they come to about ${rows} rows in ${count(period)} rocks.`,
  };
}
