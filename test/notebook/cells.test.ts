import { expect, test } from "vitest";
import { check, loadInput, loadTrace, tryChamber, trySpins } from "../../src/notebook/index";
import { sourceOf } from "../../src/notebook/source";
import { GRID, JETS } from "../helpers";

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
  expect(await loadInput(text)).toEqual({ name: "pasted text", text });
});

test("takes anything else as a path, and never falls back", async () => {
  expect((await loadInput(' "inputs/samples/day17.txt"\n')).name).toBe("inputs/samples/day17.txt");
  await expect(loadInput("day17.txt")).rejects.toThrow(/no such file; .* inputs\/ holds /);
});

test("a check stops the notebook when the text is wrong", () => {
  expect(() => check(135, 136)).toThrow("the text says 136, but this is 135");
});

test("the write-ups' methods give up on long work, and on nothing else", () => {
  expect(trySpins((spin) => spin(["O."]))).toEqual([".O"]);
  expect(trySpins((spin) => spin(Array(3000).fill(".".repeat(3000))))).toBeUndefined();
  expect(tryChamber(JETS, (chamber) => chamber.dropUntil(10).height)).toBe(17);
  expect(() => trySpins(() => check(1, 2))).toThrow("the text says");
});

test("takes a trace as a path, as pasted text, or not at all", async () => {
  expect(await loadTrace(" \n")).toBeUndefined();
  for (const text of ["1\n4", "[1, 4]", "1 4 6"]) expect((await loadTrace(text)).text).toBe(text);
  await expect(loadTrace("heights.txt")).rejects.toThrow("no such file");
});
