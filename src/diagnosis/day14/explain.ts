// On most of our inputs, a load tells which spin was weighed. So we look for a formula that gives that
// spin from the tail n and the period c.
import { Formula, Stage } from "../puzzle";
import { once } from "../remember";
import { PuzzlePart } from "../../common/puzzle";
import { plural, span } from "../../common/words";
import { PART_2_SPINS } from "../../day14/engine/solve";
import { TruePlatform } from "./truth";

const MOST_FIXED_SPINS = 5000;
const N = Number(PART_2_SPINS);

/** spin = added × n + sign × ((N − taken × n + before) mod (c + inPeriod × n + longer)) + after */
const TERMS = {
  added: [1, 0, 2],
  sign: [1, -1],
  taken: [1, 0, -1],
  inPeriod: [0, 1],
  longer: [0, 1, -1],
  before: [0, -1, 1, -2, 2, -3, 3],
  after: [0, -1, 1, -2, 2, -3, 3],
};
type Terms = Record<keyof typeof TERMS, number>;
type Choice = [does: string, spin: (n: number, c: number) => number];

/** The ways to choose a spin. Each term's first value is the right one, and the fewest slips come first. */
const choices = once((): Choice[] => {
  let all = [{ terms: {} as Terms, slips: 0 }];
  for (const [term, values] of Object.entries(TERMS))
    all = all.flatMap(({ terms, slips }) =>
      values.map((value, i) => ({
        terms: { ...terms, [term]: value },
        slips: slips + (i && 1 + i / 20),
      })),
    );
  const slipped = all.filter(({ slips }) => slips < 4).sort((a, b) => a.slips - b.slips);
  return [
    ...span(-3, 3).map((after): Choice => [
      `weighs the platform ${after ? `${plural(Math.abs(after), "spin")} ${after < 0 ? "before" : "after"} the one ` : ""}at which it finds the loop, and never makes the spins that are left over`,
      (n, c) => n + c + after,
    ]),
    ...span(0, MOST_FIXED_SPINS).map((spins): Choice => [
      `weighs the platform after ${plural(spins, "spin")}, whatever the input`,
      () => spins,
    ]),
    ...slipped.map(({ terms }) => choiceOf(terms)),
  ];
});

function choiceOf({ added, sign, taken, inPeriod, longer, before, after }: Terms): Choice {
  const late = sign * before + after;
  const slips = [
    inPeriod && "takes the number of the spin at which a platform comes back for the period",
    longer && `takes the loop to be one spin ${longer > 0 ? "longer" : "shorter"} than it is`,
    taken < 1 &&
      `${taken ? "adds the tail to" : "does not take the tail from"} 1,000,000,000 before the %`,
    sign < 0 && "counts the remainder backwards from the end of the loop",
    added !== 1 && `${added ? "adds the tail twice" : "does not add the tail back"} after the %`,
    late &&
      `weighs the platform ${plural(Math.abs(late), "spin")} too ${late > 0 ? "late" : "early"}`,
    !late &&
      after &&
      `subtracts ${-after} after the % and not before it, so that it can pick a spin from before the loop`,
  ];
  return [
    slips.filter(Boolean).join(", and "),
    (n, c) =>
      added * n +
      (sign < 0 ? c : 0) +
      sign * ((N - taken * n + before) % (c + inPeriod * n + longer)) +
      after,
  ];
}

export function formulas(part: PuzzlePart): Formula<TruePlatform>[] {
  return (part === 1 ? [] : [false, true]).flatMap((isTilted) =>
    choices().map(([does, pick]) => ({
      does: isTilted ? `tilts north once more before it weighs, and ${does}` : does,
      fits(input, theirs) {
        const [n, c] = [input.loop().tail, Number(input.loop().period)];
        const spin = pick(n, c);
        const same = spin >= 0 && BigInt(spin < n ? spin : n + ((spin - n) % c));
        return (
          same !== false && theirs === (isTilted ? input.tiltedAfter(same) : input.after(same))
        );
      },
    })),
  );
}

export const TABLE_KEY =
  'The right spin is tail + (1,000,000,000 − tail) % period. "Your spin" is a spin that gives your answer. We take whole laps of the loop off its number, since that does not change the load.';

export function stages(trace: string): Record<Stage, string> {
  const loop =
    "Print the period that you find on the failing input, and compare it with ours. Your tail may differ from ours and still be right.";
  return {
    "part 1":
      "Part 1 is wrong, so the fault is in reading the rows, in the tilt or in the weighing. Print your platform after the tilt. If no rock could still roll north, and none is lost, look at the weighing: the last row weighs 1.",
    far: `Part 2 is not the true load after any whole number of spins. To test your tilts and your weighing, print the load after each spin, and ${trace}. If that trace is right, look at what your program does after its last spin.`,
    near: `Part 2 is the true load after another number of spins. That points to how you find the loop, or to how you choose the spin. ${loop}`,
    missing: `No answer to part 2 comes, so look at the search for the loop, and at how you use what it finds. ${loop}`,
  };
}
