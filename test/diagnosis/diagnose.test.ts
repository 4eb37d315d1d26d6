import { describe, expect, test } from "vitest";
import { Budget } from "../../src/common/budget";
import { day14, day17 } from "../../src/library";
import { Chamber } from "../../src/day17/chamber";
import { diagnose } from "../../src/diagnosis/library";
import { readTrace } from "../../src/diagnosis/trace";
import { answerReport, testSentence } from "../../src/diagnosis/wording";
import { findingOf, mistakesMissedBy } from "../../src/diagnosis/finding";
import { reportText } from "../../src/diagnosis/report";
import { randomGrid, randomJets, samples } from "../../src/input/samples";
import * as buggy14 from "./day14/buggy";
import * as buggy17 from "./day17/buggy";
import { ADVICE, GRID, JETS } from "../helpers";

const found = ({ mistakes }) => mistakes.map(({ id, part }) => `${id} ${part}`);
const only = ({ puzzle }, ...ids) => ({
  ...puzzle,
  mistakes: puzzle.mistakes.filter(({ id }) => ids.includes(id)),
});

function why(puzzle, text, answer, trace?) {
  const input = puzzle.open({ name: "input", text });
  const diagnosis = diagnose(
    puzzle,
    input,
    answer,
    trace && readTrace(puzzle, input, { name: "", text: trace }),
  );
  return { ...diagnosis, said: reportText(answerReport(diagnosis, puzzle, ADVICE), 1000) };
}

describe.each([
  [day14, buggy14, () => randomGrid(20, 20, 5)],
  [day17, buggy17, (id) => (id === "cut-at-4095" ? `${"<".repeat(4095)}>` : randomJets(40, 16))],
])("$0.puzzle.day", (day, { BUGS, solve }, inputFor) => {
  const { puzzle } = day;

  test("has the mistakes that the plain solvers have, each once", () => {
    expect(puzzle.mistakes.map(({ id }) => id).sort()).toEqual(Object.keys(BUGS).sort());
  });

  test.each(Object.keys(BUGS))(
    "finds %s from the answers of a plain solver with that bug",
    (id) => {
      const text = inputFor(id);
      const [right, wrong] = [solve(text), solve(text, BUGS[id])];
      const part = wrong[1] !== right[1] ? 2 : 1;
      const diagnosis = why(only(day, id), text, wrong[part - 1]);
      expect(found(diagnosis)).toContain(`${id} ${part}`);
      for (const it of diagnosis.mistakes) expect(it.test?.part ?? it.part).toBe(it.part);
      expect(diagnosis.said).not.toMatch(/undefined|NaN|\[object/);
      expect(diagnosis.said).not.toMatch(new RegExp(`(?<!Test: .*)\\b${right[part - 1]}\\b`));
    },
  );

  test.each(puzzle.mistakes)("has a small test for every variant of $id", (mistake) => {
    const untested = mistake.variants.filter(
      (variant) => !findingOf(puzzle, mistake, [variant]).test,
    );
    expect(untested.map(({ label, parts }) => `${label} ${parts}`)).toEqual([]);
  });
});

test("a small test exposes the variant that matched", () => {
  const [, answer] = buggy17.solve(randomJets(40, 16), { width: 6 });
  const [{ test }] = why(only(day17, "wrong-width"), randomJets(40, 16), answer).mistakes;
  expect(test.variant).toBe("6 columns");
  const answers = (bug) => BigInt(buggy17.solve(test.input, bug)[test.part - 1]);
  expect([test.right, test.wrong]).toEqual([answers({}), answers({ width: 6 })]);
});

test("a key that is first stored after a rock is known too", () => {
  const [, answer] = buggy17.solve("<", buggy17.BUGS["key-without-shape"]);
  expect(found(why(only(day17, "key-without-shape"), "<", answer))).toEqual([
    "key-without-shape 2",
  ]);
});

test("the examples let some mistakes pass, as they do the plain solvers with those bugs", () => {
  for (const [{ puzzle }, { BUGS, solve }, text] of [
    [day14, buggy14, GRID],
    [day17, buggy17, JETS],
  ]) {
    const passing = Object.keys(BUGS).filter(
      (id) => `${solve(text, BUGS[id])}` === `${solve(text)}`,
    );
    // Which rocks are left over depends on the key, and the two solvers have different ones.
    const missed = mistakesMissedBy(puzzle, text).filter((id) => id !== "remainder-dropped");
    expect(missed.sort()).toEqual(passing.sort());
  }
});

test("lists no mistake for the part that an answer is right for", () => {
  const diagnosis = why(only(day17, "key-top-row"), JETS, 1514285714288);
  expect(diagnosis).toMatchObject({ rightFor: [2], mistakes: [], notTried: [] });
  expect(diagnosis.said).toBe("1514285714288 is right for part 2.");
});

describe("a mistake is likely", () => {
  const [platform, jets] = Object.values(samples());

  test("where its number stands alone, and then comes with the change, the place and a test", () => {
    const [, answer] = buggy17.solve(JETS, buggy17.BUGS["angle-upside-down"]);
    expect(why(only(day17, "angle-upside-down"), JETS, answer).said).toMatch(
      /^\d+ is wrong\. The likely cause is angle-upside-down\.[^]*Change: .*\n +Where: +Rock 3, the angle, .*\n +Test: +Part 2 of the input "<"[^]*@@@/,
    );
  });

  test("never for a load of the loop, or for a height beside the right one", () => {
    const late = why(only(day14, "one-spin-more"), platform, day14.loadAfter(platform, 1e9 + 1));
    const low = why(only(day17, "top-row-number"), jets, 3070);
    for (const { mistakes, said } of [late, low]) {
      expect(mistakes).toMatchObject([{ likely: false }]);
      expect(said).toMatch(/^\d+ is wrong\.\n[^]*we blame none of them/);
    }
    expect(late.said).toContain("a tail of 84 spins, and its period is 12 spins");
    expect(low.said).toMatch(/Part 1 depends only on/);
    expect(low.said).not.toMatch(/skip|lap/);
  });

  test("if it has the reader's wrong trace too, and is dropped if the trace rules it out", () => {
    const puzzle = only(day17, "top-row-number", "one-rock-fewer", "floor-counted");
    const { heights } = new Chamber(JETS).dropUntil(2021);
    const [right, low] = [0, 1].map((less) => `${heights.slice(1, 40).map((it) => it - less)}`);
    expect(why(puzzle, JETS, 3067, low).mistakes).toMatchObject([
      { id: "top-row-number", likely: true },
    ]);
    expect(found(why(puzzle, JETS, 3067, right))).toEqual([]);
    expect(found(why(puzzle, JETS, heights[2021], right))).toEqual(["one-rock-fewer 1"]);
    expect(found(why(puzzle, JETS, heights[2021], low))).toEqual([]);
  });
});

test.each([
  [3067, "For part 1, it is too low."],
  [3069, "For part 1, it is too high."],
  [1514285714287, "For part 2, it is too low."],
  [1514285714289, "For part 2, it is too high."],
])("says which way %d is wrong", (answer, said) => {
  expect(why(only(day17), JETS, answer).said).toContain(said);
});

describe("the number alone", () => {
  // The sample's lap is 1700 rocks and 2577 rows.
  const jets = samples()["day17.txt"];
  const right = 1515882352961n;
  const line = (rows, rocks) => (10n ** 12n * BigInt(rows)) / BigInt(rocks) + 41n;

  test.each([
    [right - 3n * 2577n, /exactly 3 laps too few/],
    [right + 1000n, /right rate\. .* 6\d\d rocks too many would give/],
    [
      line(2575, 1700),
      /loop of 1,700 rocks that adds 2,575 rows\. That fits the right period, with 2 rows too few/,
    ],
    // Many laps have one rate, so none is named. 139 rows in 90 rocks is also 18 × 5 × the jets.
    [line(2609, 1735), /too low\. Your tower grows at the wrong rate: about 2,556\.369 rows/],
    [line(1807, 1170), /too high\. Your tower grows at the wrong rate: about 2,625\.556 rows/],
    [
      line(76481, 50455),
      /loop of 50,455 rocks that adds 76,481 rows\. That many rocks is 5 × the 10,091 jets/,
    ],
    [line(994291, 655915), /rocks is 13 × 5 × the 10,091 jets/],
    [1515777777123n, /about 2,576\.82\d rows for every 1,700 rocks/],
    ["1.51588e+12", /^This answer is rounded\. Its digits agree with part 2/],
    [
      "1.51471e+12",
      /^This answer is rounded\. Even so, its digits are wrong[^]*loop of 1,700 rocks that adds 2,575 rows/,
    ],
  ])("%s gets its clue, and the true loop", (answer, clue) => {
    const { said } = why(only(day17), jets, answer);
    expect(said).toMatch(clue);
    expect(said).toContain("period is 1,700 rocks. Each lap adds 2,577 to the height");
  });

  test("a height that no number of rocks gives is not put down to a number of rocks", () => {
    const heights = Array.from({ length: 20 }, (_, i) => day17.heightAfter(jets, 1e12 - i));
    const missed = heights.find((it, i) => it - heights[i + 1] > 1n) - 1n;
    expect(why(only(day17), jets, missed).said).toMatch(/at the right rate\. The true loop/);
  });

  test("a load is placed in the tail, in the loop, or after one more tilt", () => {
    const said = (answer) => why(only(day14), GRID, answer).said;
    expect(said(87)).toContain("after 1 spin, before the loop begins");
    expect(said(104)).toMatch(/as given, before any tilt\.(?![^]*tilts are right)/);
    expect(said(63)).toContain("after 8 spins, which is in the loop");
    const [, tilted] = buggy14.solve(GRID, buggy14.BUGS["north-before-weighing"]);
    expect(said(tilted)).toContain("and one more tilt, to the north");
  });

  test("an unrelated number gets none", () => {
    expect([why(only(day17), jets, 777).clues, why(only(day14), GRID, 777).clues]).toEqual([
      [],
      [],
    ]);
  });
});

test("reports a mistake that runs out of budget as not tried, and goes on", () => {
  const [more] = day17.puzzle.mistakes;
  const answer = (_, __, budget) => budget.spend(1e9);
  const endless = { ...more, id: "endless", variants: [{ parts: [2], answer }] };
  const diagnosis = why(
    { ...day17.puzzle, mistakes: [endless, more] },
    JETS,
    day17.heightAfter(JETS, 1e12 + 1),
  );
  expect(found(diagnosis)).toEqual(["one-rock-more 2"]);
  expect(diagnosis.notTried).toEqual([{ id: "endless", part: 2 }]);
  expect(diagnosis.said).toMatch(/not ruled out: endless\./);
});

test("diagnoses part 1 when part 2 has no proof", () => {
  const open = (input) =>
    Object.assign(day17.puzzle.open(input), { proof: () => new Budget(input.name, 0).spend(1) });
  const ids = ["top-row-number", "no-overhangs"];
  const diagnosis = why({ ...only(day17, ...ids), open }, JETS, 3067);
  expect(found(diagnosis)).toEqual(["top-row-number 1"]);
  expect(diagnosis.right).toEqual({ part1: 3068n });
  expect(diagnosis.notTried).toEqual(ids.map((id) => ({ id, part: 2 })));
  expect(diagnosis.said).toMatch(/^3067 is not part 1's answer/);
});

test("writes a small input on one line", () => {
  const sentence = (input) => testSentence({ input, part: 1, right: 1n, wrong: 2n });
  expect(sentence(".\nO")).toContain('input ".\\nO" is');
  expect(sentence(`${"<".repeat(4095)}>`)).toContain('input "<" * 4095 + ">" is');
});
