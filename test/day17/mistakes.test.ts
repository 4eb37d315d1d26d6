import { expect, test } from "vitest";
import { Budget } from "../../src/budget";
import { Chamber } from "../../src/day17/chamber";
import { Tower } from "../../src/day17/engine/tower";
import { outcomes, PUZZLE } from "../../src/day17/mistakes/index";
import { RIGHT_RULES } from "../../src/day17/mistakes/rules";
import { Run } from "../../src/day17/mistakes/run";
import { shortcut } from "../../src/day17/shortcut";
import { solve } from "../../src/day17/solve";
import { doctorFor } from "../../src/diagnosis/doctor";
import { MOST_JETS } from "../../src/input/limits";
import { everyPattern, randomJets } from "../../src/input/samples";
import { JETS, WELL } from "../helpers";

const N = 10n ** 12n;
const FREE = new Budget("test");
const only = (id) => PUZZLE.mistakes.filter((mistake) => mistake.id === id);
const outcome = (id, text) => doctorFor({ ...PUZZLE, mistakes: only(id) }).outcomes(text)[0];

test("with no mistake, the observed loop gives the proved answer", () => {
  const long = [1, 2, 3].map((seed) => randomJets(10_091, seed));
  for (const jets of [...everyPattern(6), WELL, ...long])
    expect([jets, new Run(jets, RIGHT_RULES).heightAfter(N, FREE)]).toEqual([
      jets,
      solve(jets).part2,
    ]);
});

class Solid extends Chamber {
  tops = Array(7).fill(0);
  isSolid(x, y) {
    return x < 0 || x > 6 || y < this.tops[x];
  }
  settle(block) {
    super.settle(block);
    for (const [x, y] of block) this.tops[x] = Math.max(this.tops[x], y + 1);
  }
}

class Pushy extends Chamber {
  tryMove(block, move) {
    if (move === "down") return super.tryMove(block, move);
    return new Chamber("<").tryMove(block, move);
  }
}

class Still extends Chamber {
  tryMove(block, move) {
    return move === "\n" ? { block } : super.tryMove(block, move);
  }
}

test.each([
  ["no-overhangs", (jets) => new Solid(jets)],
  ["pushes-ignore-rocks", (jets) => new Pushy(jets)],
  ["newline-still", (jets) => Object.assign(new Still(jets), { jets: `${jets}\n` })],
  ["newline-left", (jets) => new Chamber(`${jets}<`)],
  ["last-jet-lost", (jets) => new Chamber(jets.slice(0, -1))],
])("%s is the write-up's chamber with that bug", (id, buggy) => {
  const jets = randomJets(101, 4);
  const [right, wrong] = [new Chamber(jets).dropUntil(2022), buggy(jets).dropUntil(2022)];
  const index = right.blocks.findIndex((block, i) => `${block}` !== `${wrong.blocks[i]}`);
  const { part1, part2, parting } = outcome(id, jets);
  expect(part1).toBe(BigInt(wrong.height));
  expect(parting).toMatchObject({
    kind: "rock",
    rock: index + 1,
    right: { block: right.blocks[index] },
    wrong: { block: wrong.blocks[index] },
  });
  const wholeTower = ({ height, blocks }) =>
    `${blocks
      .slice(-40)
      .flat()
      .map(([x, y]) => [x, height - y])}`;
  expect(part2).toBe(shortcut(buggy(jets), N, wholeTower).height);
});

test("the line end that the text has makes no difference", () => {
  expect(outcome("newline-right", `${JETS}\r\n`)).toEqual(outcome("newline-right", JETS));
});

test("key-top-row is the write-up's shortcut", () => {
  for (const jets of ["<>><>><", randomJets(10_091, 50)])
    expect(outcome("key-top-row", jets)).toMatchObject({
      part2: shortcut(new Tower(jets), N).height,
      wrongFor: [2],
    });
});

test("a key's part 1 does not wait for the key to recur", () => {
  const [, , early] = only("key-shape-and-jet")[0].variants;
  const input = PUZZLE.open(randomJets(100_000, 1), "long");
  expect(early.answer(input, 1, new Budget("part 1", 1e6))).toBe(input.answer(1));
});

test("the example lets some mistakes pass, and catches others", () => {
  const passing = outcomes(JETS).flatMap(({ id, wrongFor }) => (wrongFor.length > 0 ? [] : id));
  const known = ["cut-at-4095", "no-overhangs", "key-shape-and-jet", "key-top-row"];
  expect(passing).toEqual(expect.arrayContaining(known));
  expect(passing).not.toContain("newline-still");
});

test("a misreading that takes the jets past their limit runs out of budget, and blames no input", () => {
  const [solver] = only("newline-left")[0].variants;
  expect(() => solver.answer({ jets: "<".repeat(MOST_JETS) }, 2, FREE)).toThrow(/budget of memory/);
});
