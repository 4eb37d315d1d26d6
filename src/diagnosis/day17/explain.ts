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
  // Two slips at once, in the rocks and in the rows, would fit programs that have neither.
  const extra = answer - first.answer(part);
  yield {
    does: `counts ${excess(extra, "row")}`,
    fits: (input, theirs) => theirs === input.answer(part) + extra,
  };
  for (const more of span(-MOST_ROCKS_OFF, MOST_ROCKS_OFF)) {
    const rocks = ROCKS[part] + BigInt(more);
    yield {
      does: `gives the height after ${count(rocks)} rocks`,
      fits: (input, theirs) => theirs === input.after(rocks),
    };
  }
  if (part === 1) return;
  const { period, growth } = first.loop();
  const laps = extra / growth;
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

export function stages(trace: string): Record<Stage, string> {
  const heights = `To find out which, turn your skip off, print the height after each of 5,000 rocks of the failing input, and ${trace}. If that trace is right, look at how you`;
  return {
    "part 1": `Part 1 is wrong, so the fault is in reading the jets, in the falling or in the count, or in a skip if your part 1 uses one. ${heights} get part 1 from those heights.`,
    far: `Part 2 has the wrong number of rows per rock. That can come from the falling, or from the loop that you skip by. ${heights} recognise the loop, measure it and count its laps.`,
    near: "Part 2 has the right number of rows per rock. That points to the rocks before and after the skip, or to the final sum. Check that the rocks after the skip go on from the right shape, jet and tower. Check too that the rocks before the skip, those skipped and those after it come to exactly 1,000,000,000,000.",
    missing:
      "No answer to part 2 comes, so look at the search for the loop, and at how you use what it finds. Print the period that you find on the failing input, and the rows that a lap adds, and compare them with ours.",
  };
}
