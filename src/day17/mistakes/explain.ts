// What a program's wrong heights have in common, from the most exact account to the least.
import { cross, range } from "d3-array";
import { Explanation, Part, Result } from "../../puzzle";
import { count, excess, magnitude, plural } from "../../words";
import { SHAPES } from "../shapes";
import { lapIn, LEEWAY, rateOver, rockWith } from "./clues";
import { ROCKS, TrueTower } from "./truth";

type Results = readonly Result<TrueTower>[];

/** With fewer answers, too much fits by chance. */
const FEWEST_TO_FIT = 3;
const LONGEST_TYPED_PERIOD = 20_000;
const N = ROCKS[2];

export function explain(part: Part, results: Results): Explanation {
  const isEnough = results.length >= FEWEST_TO_FIT;
  const miscount = isEnough && miscountIn(part, results);
  if (miscount) return { says: miscount, isExact: true };
  if (part === 1)
    return {
      says: "Part 1 is wrong, so look at how the rocks fall before you look at the skip. If part 1 skips too, first try it without.",
    };
  const hasRightRate = ({ input, theirs }: Omit<Results[number], "isRight">): boolean =>
    magnitude(theirs - input.answer(2)) <= LEEWAY;
  const theirRate = ({ input, theirs }: Results[number]): string => {
    const { period } = input.loop();
    if (!hasRightRate({ input, theirs })) {
      const lap = rateOver(period, theirs) ?? lapIn(theirs, period);
      return lap
        ? `${count(lap.rows)} rows per ${count(lap.rocks)} rocks`
        : "another rate";
    }
    const rocks = rockWith(input, theirs, N, LEEWAY) - N;
    return `${excess(theirs - input.answer(2), "row")} (${magnitude(rocks)} rocks)`;
  };
  const table = [
    ["input", "tail", "period", "growth", "your program"],
    ...results
      .filter(({ probe }) => probe)
      .map((result) => {
        const { tail, period, growth } = result.input.loop();
        return [
          ...[result.probe, tail, period, growth].map(String),
          result.isRight ? "right" : theirRate(result),
        ];
      }),
  ];
  if (results.every(hasRightRate)) {
    const laps = same(results, ({ input, theirs }) => {
      const [gap, { growth }] = [theirs - input.answer(2), input.loop()];
      return gap % growth === 0n ? gap / growth : undefined;
    });
    if (laps && isEnough)
      return {
        says: `It always has exactly ${excess(laps, "lap")}.`,
        table,
        isExact: true,
      };
    const says =
      "Its rows per rock are right, so its loop is. Look at the rocks left over after the skip: how many there are, and the shape, jet and height that they start from.";
    return { says, table };
  }
  const says = isEnough && wrongLapIn(results);
  if (says) return { says, table, isExact: true };
  return {
    says: `Its rows per rock are wrong on ${results.filter((it) => !hasRightRate(it)).length} of ${plural(results.length, "input")}. There, it takes a false repeat for the loop, or measures the loop's rocks and rows between different moments, or builds another tower.`,
    table,
  };
}

/** What `measure` gives, if that is the same for every result. */
function same(
  results: Results,
  measure: (result: Results[number]) => bigint | undefined,
): bigint | undefined {
  const [first, ...others] = new Set(results.map(measure));
  return others.length === 0 ? first : undefined;
}

/** The height after a few rocks more or fewer, and a few rows more or fewer. All that fit equally are named. */
function miscountIn(part: Part, results: Results): string | undefined {
  const slips = ([rocks, rows]: bigint[]): number =>
    Number(rocks !== 0n) + Number(rows !== 0n);
  const fitting = cross(range(-10, 11).map(BigInt), range(-5, 6).map(BigInt))
    .filter(([rocks, rows]) =>
      results.every(
        ({ input, theirs }) => input.after(ROCKS[part] + rocks) + rows === theirs,
      ),
    )
    .sort((a, b) => slips(a) - slips(b));
  const accounts = fitting
    .filter((it) => slips(it) === slips(fitting[0]))
    .map(([rocks, rows]) =>
      [rocks && `drops ${excess(rocks, "rock")}`, rows && `counts ${excess(rows, "row")}`]
        .filter(Boolean)
        .join(" and "),
    );
  return accounts.length > 0
    ? `In part ${part} it always ${accounts.join(", or else ")}.`
    : undefined;
}

function wrongLapIn(results: Results): string | undefined {
  const allFit = (lap: (input: TrueTower) => bigint | number): boolean =>
    results.every(({ input, theirs }) => rateOver(BigInt(lap(input)), theirs, LEEWAY));
  if (allFit((input) => input.loop().period)) {
    const rows = same(results, ({ input, theirs }) => {
      const { period, growth } = input.loop();
      return (rateOver(period, theirs)?.rows ?? 0n) - growth;
    });
    return `It has the right period, and ${rows ? excess(rows, "row") : "the wrong rows"} for each lap. Take both heights at the same point of the loop, one lap apart.`;
  }
  const period = range(1, LONGEST_TYPED_PERIOD).find((rocks) => allFit(() => rocks));
  if (period)
    return `It takes the same period for every input: ${count(period)} rocks, or a multiple of that. Each input has its own.`;
  const times = [1, SHAPES.length].find((times) =>
    allFit(({ jets }) => times * jets.length),
  );
  if (times)
    return `It takes ${times > 1 ? `${times} × ` : ""}the number of jets for the rocks in a lap. But a rock uses several jets, and not always equally many.`;
  return undefined;
}
