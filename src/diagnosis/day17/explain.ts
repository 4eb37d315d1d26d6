// The formulas that could give a wrong height, from the most exact to the least.
import { Formula, Stage } from "../puzzle";
import { PuzzlePart } from "../../common/puzzle";
import { count, excess, magnitude, span } from "../../common/words";
import { SHAPES } from "../../day17/shapes";
import { hasShortLap, rowsPer } from "./clues";
import { ROCKS, TrueTower } from "./truth";

const [MOST_ROCKS_OFF, MOST_LAPS_OFF, LONGEST_TYPED_PERIOD] = [10, 100n, 20_000];

export function* formulas(
  part: PuzzlePart,
  first: TrueTower,
  answer: bigint,
): Generator<Formula<TrueTower>> {
  const miscounts = span(-MOST_ROCKS_OFF, MOST_ROCKS_OFF).map((more) => {
    const rocks = ROCKS[part] + BigInt(more);
    return { more, rocks, rows: answer - first.after(rocks) };
  });
  const slips = ({ more, rows }: (typeof miscounts)[number]): number =>
    Number(!!more) + Number(!!rows);
  for (const { more, rocks, rows } of miscounts.sort((a, b) => slips(a) - slips(b))) {
    const does = [
      more && `gives the height after ${count(rocks)} rocks`,
      rows && `counts ${excess(rows, "row")}`,
    ];
    yield {
      does: does.filter(Boolean).join(", and "),
      fits: (input, theirs) => theirs === input.after(rocks) + rows,
    };
  }
  if (part === 1) return;
  const { period, growth } = first.loop();
  const laps = (answer - first.answer(2)) / growth;
  if (magnitude(laps) <= MOST_LAPS_OFF)
    yield {
      does: `skips exactly ${excess(laps, "lap")}`,
      fits: (input, theirs) => theirs === input.answer(2) + laps * input.loop().growth,
    };
  for (const more of [0n, 1n, -1n, 2n, -2n]) {
    const rows = (rowsPer(period + more, answer) ?? growth) - growth;
    const does = [
      more ? `has ${excess(more, "rock")} in its period` : "finds the right period",
      rows && `adds ${excess(rows, "row")} for each lap`,
    ];
    if (more || rows)
      yield {
        does: does.filter(Boolean).join(", and "),
        fits: (input, theirs) =>
          rowsPer(input.loop().period + more, theirs) === input.loop().growth + rows,
      };
  }
  const withLap = (does: string, lap: (input: TrueTower) => number): Formula<TrueTower> => ({
    does,
    fits: (input, theirs) => !!rowsPer(BigInt(lap(input)), theirs) && !hasShortLap(theirs),
  });
  for (const rocks of span(1, LONGEST_TYPED_PERIOD).filter((it) => rowsPer(BigInt(it), answer)))
    yield withLap(
      `uses one fixed period for every input: ${count(rocks)} rocks, or a multiple of that`,
      () => rocks,
    );
  for (const times of [1, SHAPES.length])
    yield withLap(
      `takes ${times > 1 ? `${times} × ` : ""}the number of jets for the number of rocks in a lap`,
      ({ text }) => times * text.length,
    );
}

export const TABLE_KEY =
  "The rocks left over are (1,000,000,000,000 − tail) % period. Your program may see the loop later than we do, and then it has another tail, and another number left over.";

export function stages(trace: string): Record<Stage, string> {
  const loop =
    "Print the period that you find on the failing input, and the rows that a lap adds, and compare them with ours.";
  const heights = `turn your skip off, print the height after each rock, and ${trace}`;
  return {
    "part 1": `Part 1 is wrong, so the fault is in the falling or in the count, or in a skip if your part 1 uses one. To find out which, ${heights}. If that trace is right, the falling is right.`,
    far: `Part 2 has the wrong number of rows per rock, so the lap that you skip by is wrong, or the number of laps is. ${loop} If they differ, ${heights}. Drop 5,000 rocks. If that trace is right, the fault is in how you recognise or measure the loop.`,
    near: "Part 2 has the right number of rows per rock, so look at the rocks that are left over after the skip, and at the final sum. Check that the rocks before the skip, those skipped and those after it come to exactly 1,000,000,000,000. Check too that those after it go on from the right shape, jet and tower.",
    missing: `No answer to part 2 comes, so look at the search for the loop, and at how you use what it finds. ${loop}`,
  };
}
