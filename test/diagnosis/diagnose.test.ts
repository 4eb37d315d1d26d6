import { describe, expect, test } from "vitest";
import { Budget } from "../../src/budget";
import * as day14 from "../../src/day14/mistakes/index";
import * as day17 from "../../src/day17/mistakes/index";
import { heightAfter } from "../../src/day17/solve";
import { diagnosisLines } from "../../src/diagnosis/diagnosis-lines";
import { doctorFor } from "../../src/diagnosis/doctor";
import { inputLiteral } from "../../src/diagnosis/finding-lines";
import { GRID, JETS } from "../helpers";

const found = ({ mistakes }) => mistakes.map(({ id, part }) => `${id} ${part}`);

/** Day 17 with only the named mistakes, and perhaps more changed. */
function day17With(ids, changes = {}) {
  const mistakes = day17.PUZZLE.mistakes.filter(({ id }) => ids.includes(id));
  return doctorFor({ ...day17.PUZZLE, mistakes, ...changes });
}

describe.each([day14, day17])("$PUZZLE.day", ({ PUZZLE, catalogue }) => {
  test("has no id twice", () => {
    expect(new Set(PUZZLE.mistakes.map(({ id }) => id)).size).toBe(PUZZLE.mistakes.length);
  });

  test.each(catalogue())("finds $id from its small test", ({ id, test }) => {
    const mistake = PUZZLE.mistakes.find((mistake) => mistake.id === id);
    const mistakes = [{ ...mistake, variants: mistake.variants.slice(0, 1) }];
    const diagnosis = doctorFor({ ...PUZZLE, mistakes }).diagnose(test.input, test.wrong);
    const { parting } = diagnosis.mistakes.find(({ part }) => part === test.part);
    expect(test.right).toBe(diagnosis.right[`part${test.part}`]);
    expect(test.wrong).not.toBe(test.right);
    expect(test.input).toBe(mistake.smallInputs[0]);
    expect(parting.wrong).not.toEqual(parting.right);
    expect(diagnosisLines(diagnosis).join("\n")).not.toMatch(/undefined|NaN|\[object/);
  });
});

test("lists no mistake for the part that an answer is right for", () => {
  const diagnosis = day17.diagnose(JETS, 1514285714288);
  expect(diagnosis).toMatchObject({ rightFor: [2], mistakes: [], notTried: [] });
  expect(diagnosisLines(diagnosis)[0]).toBe("1514285714288 is right for part 2.");
});

test("says when a right part 1 is also a mistake's part 2", () => {
  expect(diagnosisLines(day14.diagnose(".\nO", 2))[0]).toMatch(
    /^2 is right for part 1\. It is wrong for part 2\. Likely causes: .*north-before-weighing/,
  );
});

test("reports the verdict, the change, the first wrong rock and a test", () => {
  const doctor = day17With(["angle-upside-down"]);
  const [{ part1 }] = doctor.outcomes(JETS);
  const [verdict, right, , ...rest] = diagnosisLines(doctor.diagnose(JETS, part1));
  expect(verdict).toBe(`${part1} is wrong. Likely cause: angle-upside-down.`);
  expect(right).toBe("Part 1 is 3068, and part 2 is 1514285714288.");
  expect(rest.join("\n")).toMatch(
    /Change: .*\n +Here: +Rock 3 \(angle\).*\n +Test: +Part 1 of "<"/,
  );
});

test("knows a load from the tail, when no mistake gives it", () => {
  const lines = diagnosisLines(doctorFor({ ...day14.PUZZLE, mistakes: [] }).diagnose(GRID, 87));
  expect(lines[0]).toBe("87 is wrong, and no known mistake gives it.");
  expect(lines.join("\n")).toMatch(
    /load after 1 spin, so .*\n.*at spin 3, and is 7 spins long[^]*--compare/,
  );
});

test("knows whole laps, and a height near the target", () => {
  const clues = (answer) => day17With([]).diagnose(JETS, answer).clues;
  expect(clues(1514285714288 - 3 * 53)).toMatchObject([{ kind: "laps", laps: -3n }]);
  const [{ step }] = clues(heightAfter(JETS, 1e12 - 20));
  expect(heightAfter(JETS, step)).toBe(heightAfter(JETS, 1e12 - 20));
  expect(clues(777)).toEqual([]);
});

test("reports a mistake that runs out of budget as not tried, and goes on", () => {
  const [more] = day17.PUZZLE.mistakes;
  const answer = (_, __, budget) => budget.spend(1e9);
  const endless = { ...more, id: "endless", variants: [{ parts: [2], answer }] };
  const doctor = day17With([], { mistakes: [endless, more] });
  const diagnosis = doctor.diagnose(JETS, heightAfter(JETS, 1e12 + 1));
  expect(found(diagnosis)).toEqual(["one-rock-more 2"]);
  expect(diagnosis.notTried).toEqual([{ id: "endless", part: 2 }]);
  expect(diagnosisLines(diagnosis).join("\n")).toMatch(/not ruled out: endless\./);
});

test("diagnoses part 1 when part 2 has no proof", () => {
  const open = (text, name) =>
    Object.assign(day17.PUZZLE.open(text, name), { proof: () => new Budget(name, 0).spend(1) });
  const mistakes = ["top-row-number", "no-overhangs"];
  const diagnosis = day17With(mistakes, { open }).diagnose(JETS, 3067);
  expect(found(diagnosis)).toEqual(["top-row-number 1"]);
  expect(diagnosis.right).toEqual({ part1: 3068n });
  expect(diagnosis.notTried).toEqual(mistakes.map((id) => ({ id, part: 2 })));
  expect(diagnosisLines(diagnosis)[0]).toMatch(/^3067 is not part 1's answer/);
});

test("writes a small input on one line", () => {
  expect([".\nO", `${"<".repeat(4095)}>`].map(inputLiteral)).toEqual([
    '".\\nO"',
    '"<" * 4095 + ">"',
  ]);
});
