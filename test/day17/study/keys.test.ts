import { expect, test } from "vitest";
import { Chamber } from "../../../src/day17/chamber";
import { columnDepths, flood, topRows } from "../../../src/day17/study/keys";
import { survey } from "../../../src/day17/study/survey";
import { forAll, JETS } from "../../helpers";
import { patterns } from "../plain";

test("the survey tells a wrong answer from a key that never repeats", () => {
  expect(survey([JETS, "<>><>><", "<"], { top: topRows(1), columnDepths })).toMatchObject([
    { key: "top", patterns: 3, wrong: 1, noRepeat: 0 },
    { key: "columnDepths", wrong: 0, noRepeat: 2 },
  ]);
});

test("a flood reaches every cell below the top where the next rock lands", () => {
  forAll(patterns, (jets) => {
    const chamber = new Chamber(jets).dropUntil(23);
    const [reached, top] = [flood(chamber), chamber.height];
    const landed = chamber.dropUntil(24).blocks[23].filter(([, y]) => y < top);
    expect(reached).toEqual(expect.arrayContaining(landed));
  });
});
