// What a program's wrong heights have in common, from the most exact account to the least.
import { Answer, Cause, Part } from "../../puzzle";
import { count, excess, magnitude, plural, span } from "../../words";
import { SHAPES } from "../shapes";
import { hasShortLap, LEEWAY, rowsPer } from "./clues";
import { ROCKS, TrueTower } from "./truth";

type Answers = readonly Answer<TrueTower>[];

const LONGEST_TYPED_PERIOD = 20_000;
const SAME_MOMENTS =
  "Store the rock count and the height together, at the same point of the code. When the state repeats, subtract the stored count from the current count, and the stored height from the current height.";

export function explain(part: Part, answers: Answers): Cause | undefined {
  const exact = miscountIn(part, answers) ?? (part === 2 ? wrongLapIn(answers) : undefined);
  if (exact || part === 1) return exact && { ...exact, isExact: true };
  const wrong = answers.filter(({ isRight }) => !isRight);
  const gaps = wrong.map(({ input, theirs }) => theirs - input.answer(2));
  if (gaps.every((gap) => magnitude(gap) <= LEEWAY)) {
    const sorted = [...gaps].sort((a, b) => Number(a - b));
    const [least, most] = [sorted[0], sorted[sorted.length - 1]].map((gap) => excess(gap, "row"));
    const range = least === most ? least : `from ${least} to ${most}`;
    const isSmall = gaps.every((gap) => magnitude(gap) < 40n);
    return {
      says: `Your program adds the right number of rows for each lap, so its loop is right. The error is in the rest of the sum, and it is ${range}.`,
      change: isSmall
        ? "Check that the left-over rocks go on from the same shape, jet and tower top as a lap begins with. Then check that the rock at the skip is counted exactly once."
        : "Check the number of rocks that are left over after the whole laps, that you do drop them, and that the rows of the tail are added once.",
    };
  }
  if (wrong.length === answers.length || gaps.some((gap) => magnitude(gap) <= LEEWAY))
    return undefined;
  return {
    says: `Your program is exactly right on ${plural(answers.length - wrong.length, "input")}. On the others, its tower grows at the wrong rate. So on those inputs, the loop that it finds is not the true one.`,
    change:
      "Check that your key holds the next shape, the next jet, and every row that a falling rock can touch. If you drop or hide old rows, check that no rock can reach them. If you look for a repeat in the heights alone, a short run of them can repeat by chance.",
  };
}

/** What `measure` gives, if that is the same for every answer. */
function same(
  answers: Answers,
  measure: (answer: Answers[number]) => bigint | undefined,
): bigint | undefined {
  const [first, ...others] = new Set(answers.map(measure));
  return others.length === 0 ? first : undefined;
}

/** The height after a few rocks more or fewer, and with a few rows more or fewer. */
function miscountIn(part: Part, answers: Answers): Cause | undefined {
  const fitting = span(-10, 10).flatMap((more) => {
    const rocks = BigInt(more);
    const rows = same(answers, ({ input, theirs }) => theirs - input.after(ROCKS[part] + rocks));
    return rows === undefined
      ? []
      : { rocks, rows, slips: Number(rocks !== 0n) + Number(rows !== 0n) };
  });
  const simplest = fitting.filter(({ slips }) => fitting.every((it) => it.slips >= slips));
  if (simplest.length === 0) return undefined;
  const accounts = simplest.map(({ rocks, rows }) =>
    [rocks && `drops ${excess(rocks, "rock")}`, rows && `counts ${excess(rows, "row")}`]
      .filter(Boolean)
      .join(" and "),
  );
  const changes = [
    simplest.some(({ rocks }) => rocks)
      ? "Check where your count of rocks starts and stops, and whether it already holds the rock that has just landed."
      : "",
    simplest.some(({ rows }) => rows)
      ? "Check what you add to the top row's number, and whether the floor or the gap above the tower is counted."
      : "",
  ];
  return {
    says: `Your program always ${accounts.join(", or else ")}.`,
    change: changes.join(" ").trim(),
  };
}

function wrongLapIn(answers: Answers): Cause | undefined {
  const gapOf = ({ input, theirs }: Answers[number]): bigint => theirs - input.answer(2);
  if (
    answers.every(
      (it) => gapOf(it) % it.input.loop().growth === 0n && magnitude(gapOf(it)) < 100n * LEEWAY,
    )
  ) {
    const laps = same(answers, (it) => gapOf(it) / it.input.loop().growth);
    return {
      says: `Your program's answers are off by whole laps${laps ? `: each has exactly ${excess(laps, "lap")}` : ""}.`,
      change:
        "Check the division that gives the number of laps, and whether the lap that you have really dropped is counted exactly once.",
    };
  }
  const telling = answers.filter((it) => magnitude(gapOf(it)) > LEEWAY && !hasShortLap(it.theirs));
  if (telling.length < 2) return undefined;
  const allFit = (lap: (input: TrueTower) => bigint | number): boolean =>
    answers.every(({ input, theirs }) => rowsPer(BigInt(lap(input)), theirs));
  for (const more of [0n, 1n, -1n, 2n, -2n]) {
    if (!allFit((input) => input.loop().period + more)) continue;
    const rows = same(
      answers,
      ({ input, theirs }) =>
        (rowsPer(input.loop().period + more, theirs) ?? 0n) - input.loop().growth,
    );
    const period = more
      ? `Your program's period has ${excess(more, "rock")}.`
      : "Your program's period is right.";
    const growth =
      rows === 0n
        ? ""
        : ` It adds ${rows ? excess(rows, "row") : "the wrong number of rows"} for each lap.`;
    const isSometimes = !more && answers.some(({ isRight }) => isRight);
    const change = isSometimes
      ? "The first lap that you measure may begin before the tower has settled. Put more top rows in your key, or measure a later lap."
      : SAME_MOMENTS;
    return { says: period + growth, change };
  }
  const change =
    "Find each input's own period. After each rock, note the next shape, the next jet, and the top rows. Take as many rows as any rock has fallen below the top, plus one. Stop when all three come back.";
  const period = span(1, LONGEST_TYPED_PERIOD).find((rocks) => allFit(() => rocks));
  if (period)
    return {
      says: `Your program uses one fixed period for every input. That period is ${count(period)} rocks, or a multiple of ${count(period)}.`,
      change,
    };
  const times = [1, SHAPES.length].find((times) => allFit(({ text }) => times * text.length));
  if (!times) return undefined;
  const says = `Your program takes ${times > 1 ? `${times} × ` : ""}the number of jets for the number of rocks in a lap. But a rock uses several jets, and not always equally many.`;
  return { says, change };
}
