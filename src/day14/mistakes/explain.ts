// What a program's wrong loads have in common. On most of our inputs, a load tells which spin was
// weighed. So we look for a formula that gives that spin from the tail n and the period c.
import { once, perInput } from "../../diagnosis/remember";
import { Answer, Cause, Part } from "../../puzzle";
import { count, plural, span } from "../../words";
import { PART_2_SPINS } from "../solve";
import { TruePlatform } from "./truth";

type Answers = readonly Answer<TruePlatform>[];

/** With fewer answers, some formula would fit by chance. */
const FEWEST_TO_FIT = 8;
const [MOST_FIXED_SPINS, MOST_ROWS] = [5000, 6];
const N = Number(PART_2_SPINS);
const RIGHT_WAY =
  "To check your code, compare it with this formula for the right spin: tail + (1,000,000,000 − tail) % period. The tail is the number of spins before the loop begins.";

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
type Formula = Record<keyof typeof TERMS, number>;

/** Each term's first value is the right one. The formulas with the fewest wrong terms come first. */
const formulas = once(() => {
  let all = [{ formula: {} as Formula, slips: 0 }];
  for (const [term, values] of Object.entries(TERMS))
    all = all.flatMap(({ formula, slips }) =>
      values.map((value, i) => ({
        formula: { ...formula, [term]: value },
        slips: slips + (i && 1 + i / 20),
      })),
    );
  return all
    .filter(({ slips }) => slips < 4)
    .sort((a, b) => a.slips - b.slips)
    .map((it) => it.formula);
});

interface Account extends Cause {
  spin(n: number, c: number): number;
}

function* accounts(): Generator<Account> {
  for (const after of span(-3, 3))
    yield {
      spin: (n, c) => n + c + after,
      says: `Your program weighs the platform ${after ? `${plural(Math.abs(after), "spin")} ${after < 0 ? "before" : "after"} the one ` : ""}at which it finds the loop, and never makes the spins that are left over.`,
      change:
        "Once you have the period, make (1,000,000,000 − spins so far) mod period more spins.",
    };
  for (const spins of span(0, MOST_FIXED_SPINS))
    yield {
      spin: () => spins,
      get says() {
        return `Every answer is the load after ${plural(spins, "spin")}, whatever the input.`;
      },
      change:
        spins < 3
          ? "Check that you store a copy of each platform, and not the one that you go on changing, and that each spin starts from the last one's result."
          : `A fixed number of spins gives the right load only on some inputs. Find the loop. ${RIGHT_WAY}`,
    };
  for (const formula of formulas()) {
    const { added, sign, taken, inPeriod, longer, before, after } = formula;
    const rest = (n: number, c: number): number =>
      sign * ((N - taken * n + before) % (c + inPeriod * n + longer));
    const spin = (n: number, c: number): number =>
      added * n + (sign < 0 ? c : 0) + rest(n, c) + after;
    yield {
      spin,
      get says() {
        return slipsIn(formula)[0];
      },
      get change() {
        return slipsIn(formula)[1];
      },
    };
  }
}

/** What is wrong with a formula, and what to change. */
function slipsIn({
  added,
  sign,
  taken,
  inPeriod,
  longer,
  before,
  after,
}: Formula): [string, string] {
  const late = sign * before + after;
  const slips = [
    inPeriod && [
      "Your program takes the number of the spin at which a platform comes back for the period.",
      "Subtract the spin at which that platform was first seen.",
    ],
    longer && [
      `Your program takes the loop to be one spin ${longer > 0 ? "longer" : "shorter"} than it is.`,
      "When a platform comes back, the period is the current spin's number minus the number that you stored with that platform. Make sure that both numbers count from 0, or both from 1.",
    ],
    taken < 1 && [
      `Your program ${taken ? "adds the tail to" : "does not take the tail from"} 1,000,000,000 before the %.`,
      "Subtract the tail first.",
    ],
    sign < 0 && [
      "Your program counts the remainder backwards from the end of the loop.",
      "Count it forwards from the start of the loop.",
    ],
    added !== 1 && [
      `Your program ${added ? "adds the tail twice" : "does not add the tail back"} after the %.`,
      "Add the tail exactly once.",
    ],
    late && [
      `Your program weighs the platform ${plural(Math.abs(late), "spin")} too ${late > 0 ? "late" : "early"}.`,
      "Check whether your counter already holds the spin that has just been made.",
    ],
    !late &&
      sign > 0 &&
      after < 0 && [
        `When your program picks a spin from the loop, it seems to take a remainder and then subtract ${-after}. If the result is below 0, it picks a spin from before the loop.`,
        `Subtract ${-after} first, and then take the remainder.`,
      ],
  ].filter((slip) => Array.isArray(slip));
  const [says, change] = [0, 1].map((i) => slips.map((slip) => slip[i]).join(" "));
  return [
    says || "Your program reports the load after the wrong number of spins.",
    `${change} ${RIGHT_WAY}`.trim(),
  ];
}

/** The load after each spin up to the end of the first lap, as it is and after one more tilt north. */
const loadsOf = [false, true].map((isTilted) =>
  perInput(
    (input: TruePlatform) =>
      new Map(
        input.spins().map((it) => [Number(it), isTilted ? input.tiltedAfter(it) : input.after(it)]),
      ),
  ),
);

export function explain(part: Part, answers: Answers): Cause | undefined {
  const wrong = answers
    .filter(({ isRight }) => !isRight)
    .sort((a, b) => a.input.text.length - b.input.text.length);
  if (part === 1) {
    const [{ input }] = wrong;
    const boards = [
      { title: "the input", rows: input.grid },
      { title: "tilted north", rows: input.weighed(1) },
    ];
    return {
      says: "Part 1 is only reading the rows, one tilt and one weighing, so the fault is in one of those.",
      change:
        "Print your platform after the tilt. If it is right, check that the last row weighs 1.",
      picture: input.grid.length <= 12 ? { boards, isCompared: false } : undefined,
    };
  }
  for (const [isTilted, loads] of loadsOf.entries()) {
    const spinsOf = ({ input, theirs }: Answers[number]): number[] =>
      [...loads(input)].flatMap(([spin, load]) => (load === theirs ? spin : []));
    if (!answers.every((it) => spinsOf(it).length > 0)) continue;
    const fits = (account: Account): boolean =>
      answers.every(({ input, theirs }) => {
        const [n, c] = [input.loop().tail, Number(input.loop().period)];
        const spin = account.spin(n, c);
        return loads(input).get(spin < n ? spin : n + ((spin - n) % c)) === theirs;
      });
    const tilt = isTilted
      ? "Your program tilts the platform north once more before it weighs it. "
      : "";
    const rows = [
      ["input's tail", "its period", "right spin", "your spin"],
      ...wrong.slice(0, MOST_ROWS).map((it) => {
        const { tail, period } = it.input.loop();
        return [
          count(tail),
          count(period),
          count(tail + it.input.remainder),
          spinsOf(it).slice(0, 3).join(" or "),
        ];
      }),
    ];
    const says = `The table shows ${wrong.length > MOST_ROWS ? `${MOST_ROWS} of the failures` : "each failure"}. "Your spin" is the spin that gives your answer, and there may be more than one. We take whole laps of the loop off each spin's number, since that does not change the load.`;
    const table = { says, rows };
    for (const account of answers.length < FEWEST_TO_FIT ? [] : accounts())
      if (fits(account))
        return {
          says: tilt + account.says,
          change: account.change,
          table,
          isExact: true,
        };
    if (wrong.length < 3) return undefined;
    return {
      says: `${tilt}Each wrong answer is the true load after some other number of spins. So the tilts are right, and the fault is in finding the loop or in choosing the spin.`,
      change: `Print the tail and the period that you find, and compare them with ours. ${RIGHT_WAY}`,
      table,
    };
  }
  const strays = wrong.filter(
    ({ input, theirs }) => ![...loadsOf[0](input).values()].includes(theirs),
  );
  if (2 * strays.length <= answers.length) return undefined;
  return {
    says: "Most of your program's answers are not the true load after any whole number of spins. So look at the tilts and the weighing before you look at the skip.",
    change:
      "Check the order north, west, south, east, that each tilt moves every rock all the way, and that you weigh the platform the right way up, after a whole spin.",
  };
}
