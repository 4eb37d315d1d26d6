import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { showVerdict } from "../../src/diagnosis/notebook";
import { firstRocksFigure } from "../../src/figures/day17/index";
import { saveFigure } from "../../src/notebook/picture";
import { check, loadInput } from "../../src/notebook/index";
import { provedAnswers, verdict } from "../../src/notebook/answers";
import { day14, RockloopError } from "../../src/library";
import { loadTrace } from "../../src/notebook/input";
import { outputs } from "../../src/notebook/output";
import { sourceOf } from "../../src/notebook/source";
import { GRID, JETS, ROOT, scratch } from "../helpers";

test("a listing has the declaration's comment and types, and nothing else", () => {
  expect(sourceOf("day14/tilt", "flip")).toMatch(
    /^\/\*\* Swaps .* \*\/\nfunction flip\(grid: Grid\): Grid \{\n.*\n\}$/,
  );
  expect(sourceOf("day17/chamber", "Chamber.settle")).toMatch(
    /^\/\*\*.*\nsettle\(block: Block\): void \{\n {2}for/,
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

test("a check that fails shows ✗ and what was wanted, draws two grids, and lets its cell go on", () => {
  const [texts, error] = [displayed(), vi.spyOn(console, "error").mockImplementation(() => {})];
  onTestFinished(() => error.mockRestore());
  check(135, 136);
  check([...Array(40).keys()], []);
  check(["O.", ".."], [".O", ".."]);
  expect(error.mock.calls.flat()).toEqual([
    expect.stringContaining("✗ The result is 135, but 136 was wanted."),
    expect.stringMatching(/^✗ The result is \[ 0, 1, [^U\n]* 39 \], but \[\] was wanted/),
    expect.stringContaining("✗ The result is not what was wanted."),
  ]);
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
  await showVerdict(
    { name: "mine", text: GRID },
    { COMMAND: "echo Part 2: 64", UNPROTECTED: true, ANSWER: "1" },
  );
  await showVerdict({ name: "mine", text: GRID }, { ANSWER: "65", TRACE: "87 69 70" });
  expect(texts).toEqual(
    [/example-input/, /COMMAND/, /true state/].map((it) => expect.stringMatching(it)),
  );
  expect(texts.join()).not.toContain("--");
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

test("a result is called right only if it equals a proved answer", () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const input = { name: "mine", text: "" };
  const unprovable = () => {
    throw new RockloopError("budget", "No repeat was proved.", 5n);
  };
  const { part1, part2 } = provedAnswers(input, unprovable);
  for (const [result, proved] of [
    [5, part1],
    [6n, part1],
    [7, part2],
    [undefined, part1],
  ])
    verdict(input, "Ours", result, proved);
  expect(log.mock.calls.flat()).toEqual([
    "Part 1 for mine: 5",
    "No repeat was proved.",
    "Ours for mine: 5, which is right.",
    "Ours for mine: 6, which is wrong. The proved answer is 5.",
    "Ours for mine: 7. There is no proved answer.",
    "Ours for mine: none, because its code was stopped. The proved answer is 5.",
  ]);
});
