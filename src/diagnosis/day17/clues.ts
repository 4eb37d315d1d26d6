// What a wrong height shows by itself. Part 2 is nearly all skipped laps, so its first digits give the
// rows per rock that the solver took for the loop, and its last digits the rocks left over.
import { Clue, Truth } from "../puzzle";
import { Answers } from "../../common/puzzle";
import { count, excess, magnitude, plural, span } from "../../common/words";
import { SHAPES } from "../../day17/shapes";
import { PART_1_ROCKS, PART_2_ROCKS as N } from "../../day17/engine/solve";

type Heights = Pick<Truth, "text" | "answer" | "after"> & { loop(): Required<Answers["cycle"]> };

/** The most rows by which the tail and the left-over rocks take an answer off its straight line. */
const LEEWAY = 6000n;
/** Far from the target, most numbers are some rock's height, so being one says nothing. */
const NEAR_PART_1 = 5n;
const [MOST_LAPS_OFF, SHORT_LAP, LONGEST_LAP, MOST_PASSES] = [100n, 20, 2000, 20];

/** The whole rows that `rocks` rocks add, if the answer lies on such a line. */
export function rowsPer(
  rocks: bigint,
  answer: bigint,
  leeway: bigint = LEEWAY,
): bigint | undefined {
  const rows = (answer * rocks + N / 2n) / N;
  return magnitude(answer - (N * rows) / rocks) <= leeway ? rows : undefined;
}

/** A false lap of 5 or 10 rocks fits any period that is a multiple of it, and so shows nothing. */
export function hasShortLap(answer: bigint): boolean {
  return span(1, SHORT_LAP).some((rocks) => rowsPer(BigInt(rocks), answer));
}

/** The rock nearest to `target`, and within `reach` of it, that leaves a height. Heights never fall. */
function rockWith(tower: Heights, height: bigint, target: bigint, reach: bigint): bigint {
  const isBelow = height < tower.after(target);
  let [low, high] = isBelow ? [target - reach, target] : [target, target + reach];
  while (low < high) {
    const middle = (low + high) / 2n;
    if (tower.after(middle) < height + (isBelow ? 1n : 0n)) low = middle + 1n;
    else high = middle;
  }
  return isBelow ? low - 1n : low;
}

export function cluesIn(tower: Heights, answer: bigint, slack: bigint): Clue[] {
  if (answer > N && answer < 4n * N) {
    const clue = offsetClue(tower, answer, slack) ?? {
      kind: "rate" as const,
      says: rateIn(tower, answer, slack),
    };
    return [{ ...clue, part: 2, loop: tower.loop() }];
  }
  const step = rockWith(tower, answer, PART_1_ROCKS, NEAR_PART_1);
  if (slack > 0n || tower.after(step) !== answer) return [];
  const says = `The number is the height after ${count(step)} rocks, though that may be chance.`;
  return [{ kind: "step", part: 1, says, step }];
}

/** For an answer that has the right rows per rock. */
function offsetClue(tower: Heights, answer: bigint, slack: bigint): Omit<Clue, "part"> | undefined {
  const { period, growth } = tower.loop();
  const gap = answer - tower.answer(2);
  if (magnitude(gap) <= slack)
    return { kind: "rate", says: "So your tower grows at about the right rate." };
  if (slack > 0n || magnitude(gap) > MOST_LAPS_OFF * growth) return undefined;
  const rightRate = "Your tower grows at the right rate";
  const laps = gap / growth;
  if (gap % growth === 0n)
    return {
      kind: "laps",
      laps,
      says: `${rightRate}, but the number counts exactly ${excess(laps, "lap")}.`,
    };
  const step = rockWith(tower, answer, N, (MOST_LAPS_OFF + 1n) * period);
  if (tower.after(step) !== answer) return { kind: "step", says: `${rightRate}.` };
  const says = `${rightRate}. The number is the height that ${excess(step - N, "rock")} would give, though that may be chance.`;
  return { kind: "step", says, step };
}

function rateIn(tower: Heights, answer: bigint, slack: bigint): string {
  const { period, growth } = tower.loop();
  const adds = (rows: bigint, rocks: bigint): string =>
    `Your answer fits a loop of ${count(rocks)} rocks that adds ${plural(rows, "row")}.`;
  // The more laps are tried, the better one must fit, or some would by chance.
  const fit = (rocks: bigint, leeway: bigint = LEEWAY): bigint | undefined =>
    100n * (slack + leeway) * rocks < N ? rowsPer(rocks, answer, slack + leeway) : undefined;
  const rows = fit(period);
  if (rows && !hasShortLap(answer))
    return `${adds(rows, period)} That fits the right period, with ${excess(rows - growth, "row")}.`;
  // A shorter lap that fits would make its multiples fit too, and we cannot tell which was used.
  const laps = span(1, slack > 0n ? 0 : LONGEST_LAP / SHAPES.length);
  const hasLap = laps.some((it) => fit(BigInt(it * SHAPES.length)));
  for (const passes of span(1, hasLap ? 0 : MOST_PASSES)) {
    const rocks = BigInt(passes * SHAPES.length * tower.text.length);
    const rows = fit(rocks, passes > 1 ? 200n : LEEWAY);
    const product = `${passes > 1 ? `${passes} × ` : ""}${SHAPES.length} × the ${count(tower.text.length)} jets`;
    if (rows)
      return `${adds(rows, rocks)} That many rocks is ${product}. But a rock uses several jets, and not always equally many, so this is no lap.`;
  }
  const rate = ((Number(answer) / Number(N)) * Number(period)).toLocaleString("en");
  return `Your tower grows at the wrong rate: about ${rate} rows for every ${count(period)} rocks.`;
}
