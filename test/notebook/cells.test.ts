import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { firstRocksFigure } from "../../src/figures/day17/index";
import { saveFigure } from "../../src/notebook/picture";
import { check, loadInput, showVerdict, tryChamber, trySpins } from "../../src/notebook/index";
import { day14 } from "../../src/core";
import { loadTrace } from "../../src/notebook/input";
import { outputs } from "../../src/notebook/output";
import { sourceOf } from "../../src/notebook/source";
import { GRID, JETS, ROOT, scratch } from "../helpers";

test("a listing has the declaration's comment and types, and nothing else", () => {
  expect(sourceOf("day14/tilt", "flip")).toMatch(
    /^\/\*\* Swaps .* \*\/\nexport function flip\(grid: Grid\): Grid \{\n.*\n\}$/,
  );
  expect(sourceOf("day17/chamber", "Chamber.nextJet")).toMatch(
    /^\/\*\*.*\nnextJet\(\): Move \{\n {2}const/,
  );
  expect(() => sourceOf("day14/tilt", "missing")).toThrow("declares no missing");
});

test.each([GRID, JETS, "O.#", "<<x>", ""])("takes %j as pasted text", async (text) => {
  expect(await loadInput(text)).toEqual({
    name: expect.stringMatching(/^pasted text \w{6}$/),
    text,
  });
});

test("takes anything else as a path, and never falls back", async () => {
  expect((await loadInput(' "inputs/samples/day17.txt"\n')).name).toBe("inputs/samples/day17.txt");
  await expect(loadInput("day17.txt")).rejects.toThrow(/no such file; .* inputs\/ holds /);
});

test("two pastes have two names, and a loaded input cannot be changed", async () => {
  const [one, other] = await Promise.all(["O.\n..", "O...", "<>"].map((text) => loadInput(text)));
  expect(one.name).not.toBe(other.name);
  const input = await loadInput("O.", day14.puzzle);
  expect(() => (input.grid = [".O"])).toThrow("read only");
  expect(() => (input.grid[0] = ".O")).toThrow("read only");
});

function displayed() {
  const texts = [];
  const listen = ({ data }) => texts.push(data["text/plain"].replace(/\s+/g, " "));
  outputs.subscribe(listen);
  onTestFinished(() => outputs.unsubscribe(listen));
  return texts;
}

test("a check that fails says what was wanted, and draws two grids", () => {
  const texts = displayed();
  expect(() => check(135, 136)).toThrow("the result is 135, but 136 was wanted");
  expect(() => check([...Array(40).keys()], [])).toThrow(
    /^the result is \[ 0, 1, [^U]* 39 \], but \[\] was wanted; /,
  );
  expect(() => check(["O.", ".."], [".O", ".."])).toThrow("the cells that differ are boxed");
  expect(texts).toEqual([expect.stringContaining("what came out: O. ..; what was wanted: .O ..")]);
});

test.each(["no-such-trace.txt", "[900, 901]"])(
  "the bad trace %s hides no verdict on an answer",
  async (TRACE) => {
    const texts = displayed();
    await showVerdict({ name: "mine", text: GRID }, { ANSWER: "64", TRACE });
    expect(texts).toEqual([
      "For mine: 64 is right for part 2.",
      expect.stringMatching(/^Not used: /),
    ]);
  },
);

test("a command in the first cell is tested, and the advice names no option", async () => {
  const texts = displayed();
  await showVerdict({ name: "mine", text: GRID }, { COMMAND: "echo Part 2: 64", ANSWER: "1" });
  await showVerdict({ name: "mine", text: GRID }, { ANSWER: "65", TRACE: "87 69 70" });
  expect(texts).toEqual(
    [/example-input/, /COMMAND/, /true state/].map((it) => expect.stringMatching(it)),
  );
  expect(texts.join()).not.toContain("--");
});

test("the write-ups' methods give up on long work, and on nothing else", () => {
  expect(trySpins((spin) => spin(["O."]))).toEqual([".O"]);
  expect(trySpins((spin) => spin(Array(3000).fill(".".repeat(3000))))).toBeUndefined();
  expect(tryChamber(JETS, (chamber) => chamber.dropUntil(10).height)).toBe(17);
  expect(() => trySpins(() => check(1, 2))).toThrow("was wanted");
});

test("takes a trace as a path, as pasted text, or not at all", async () => {
  expect(await loadTrace(" \n")).toBeUndefined();
  for (const text of ["1\n4", "[1, 4]", "1 4 6"]) expect((await loadTrace(text)).text).toBe(text);
  await expect(loadTrace("heights.txt")).rejects.toThrow("no such file");
});

test("a figure is saved beside the notebook, and never under an input's name", () => {
  const [folder, figure] = [scratch(), firstRocksFigure(JETS, 10)];
  process.chdir(folder);
  onTestFinished(() => process.chdir(ROOT));
  expect(() => saveFigure(figure, "slides/tower.png")).toThrow(/slides does not exist; make it/);
  for (const name of ["tower.svg", "tower.png"]) saveFigure(figure, name);
  expect(() => saveFigure(figure, "day17.txt")).toThrow("ends in .svg or .png");
  expect(readdirSync(folder).sort()).toEqual(["tower.png", "tower.svg"]);
  expect(readFileSync(join(folder, "tower.png"), "latin1")).toMatch(/^.PNG/);
  expect(readFileSync(join(folder, "tower.svg"), "utf8")).toMatch(/^<svg [^>]*xmlns=.*17 rows/s);
});
