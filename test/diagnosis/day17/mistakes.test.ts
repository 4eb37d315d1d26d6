import { expect, test } from "vitest";
import { Budget } from "../../../src/common/budget";
import { Chamber } from "../../../src/day17/chamber";
import { RIGHT_RULES } from "../../../src/diagnosis/day17/rules";
import { Dropper } from "../../../src/diagnosis/day17/simulation";
import { puzzle } from "../../../src/diagnosis/day17/puzzle";
import { solve } from "../../../src/day17/engine/solve";
import { MOST_JETS } from "../../../src/input/limits";
import { everyPattern, randomJets } from "../../../src/input/samples";
import { WELL } from "../../helpers";

const FREE = new Budget("test");
const variantsOf = (id) => puzzle.mistakes.find((mistake) => mistake.id === id).variants;

test("with no mistake, the observed loop gives the proved answer", () => {
  const long = [1, 2, 3].map((seed) => randomJets(10_091, seed));
  for (const jets of [...everyPattern(6), WELL, ...long])
    expect([jets, new Dropper(jets, RIGHT_RULES).heightAfter(10n ** 12n, FREE)]).toEqual([
      jets,
      solve(jets).part2,
    ]);
});

class Pushy extends Chamber {
  tryMove(block, move) {
    return move === "down" ? super.tryMove(block, move) : new Chamber("<").tryMove(block, move);
  }
}

test.each([
  ["pushes-ignore-rocks", (jets) => new Pushy(jets)],
  ["newline-left", (jets) => new Chamber(`${jets}<`)],
  ["last-jet-lost", (jets) => new Chamber(jets.slice(0, -1))],
])("%s first goes wrong where the write-up's chamber with that bug does", (id, buggy) => {
  const text = randomJets(101, 4);
  const [right, wrong] = [new Chamber(text), buggy(text)].map((it) => it.dropUntil(200).blocks);
  const index = right.findIndex((block, i) => `${block}` !== `${wrong[i]}`);
  const place = (block) =>
    `row ${Math.min(...block.map(([, y]) => y))}, column ${Math.min(...block.map(([x]) => x))}`;
  const { says } = variantsOf(id)[0].parting(puzzle.open({ name: "", text }), 1, FREE);
  expect(says).toMatch(
    new RegExp(`^Rock ${index + 1}, .* at ${place(wrong[index])}, not ${place(right[index])}\\.$`),
  );
});

test("a key's part 1 does not wait for the key to recur", () => {
  const [, , early] = variantsOf("key-shape-and-jet");
  const input = puzzle.open({ text: randomJets(100_000, 1), name: "long" });
  expect(early.answer(input, 1, new Budget("part 1", 1e6))).toBe(input.answer(1));
});

test("a misreading that takes the jets past their limit runs out of budget, and blames no input", () => {
  const [solver] = variantsOf("newline-left");
  expect(() => solver.answer({ text: "<".repeat(MOST_JETS) }, 2, FREE)).toThrow(/budget of memory/);
});
