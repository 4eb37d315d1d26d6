// No order of running cells may pair one input's name with another's numbers.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Kernel } from "../../src/tools/client";
import { CLI, GRID, newFolder, removeFolder, ROOT, shownBy } from "../helpers";

const [workspace, beside] = [newFolder(), newFolder()];
let kernel;
beforeAll(async () => {
  writeFileSync(join(workspace, "example.txt"), GRID);
  writeFileSync(join(workspace, "bad.txt"), "O0");
  writeFileSync(join(beside, "small.txt"), "O.");
  // As version 0.1 registered it.
  const launcher = [process.execPath, CLI[0], join(ROOT, "src/jupyter/kernel.ts")];
  kernel = await Kernel.start((file) => [...launcher, file, workspace], { cwd: beside });
});
afterAll(() => {
  kernel.stop();
  [workspace, beside].forEach(removeFolder);
});

const choose = (file) => `const INPUT = "${file}";`;
const LOAD = `import { readNotebookInput } from "./src/node/read";
  import { parseGrid } from "./src/input/parse";
  const input = { name: INPUT, text: await readNotebookInput(INPUT) };
  const grid = parseGrid(input.text, input.name);`;
const SOLVE = `const before = 1;
  function hoisted() { return part1; }
  const text = grid.join("\\n");
  import { day14 } from "./src/index";
  const { part1 } = day14.solve(text);
  import * as path from "node:path/posix";`;
const ANSWER = "`${input.name}: ${part1}`";
const REFUSAL = 'bad.txt, line 1, column 2: expected O, # or ., found "0"';

const stale = (name) => `\`${name}\` comes from an earlier input; run its cell again, or all cells`;
/** What the last cell shows, when they are run one by one. */
const after = async (...cells) => shownBy((await kernel.executeAll(cells, false)).at(-1));
const runAll = (file) => after(choose(file), LOAD, SOLVE, ANSWER);

// First, as it needs a kernel that has declared nothing.
test("after a refusal on a fresh kernel, every cell shows it", async () => {
  const executions = await kernel.executeAll([choose("bad.txt"), LOAD, SOLVE, ANSWER]);
  expect(executions.map(shownBy)).toEqual(["", REFUSAL, ...Array(2).fill(`Not run: ${REFUSAL}`)]);
  expect([await after("grid"), await after(ANSWER)]).toEqual([REFUSAL, REFUSAL]);
  expect(await after(choose("small.txt"), LOAD, ANSWER)).toMatch(/Cannot find name 'part1'/);
});

test("what came from an earlier input is refused until its cell is run again", async () => {
  expect(await runAll("example.txt")).toBe("example.txt: 136\n");
  await after("const doubled = 2n * part1;");
  expect(await after(choose("small.txt"), ANSWER)).toBe(stale("input"));
  expect(await after(LOAD, ANSWER)).toBe(stale("part1"));
  expect(await after("hoisted()")).toBe(stale("hoisted"));
  expect(await after("[before, path.sep, typeof day14]")).toBe("[ 1, '/', 'object' ]\n");
  expect(await after(SOLVE, ANSWER)).toBe("small.txt: 1\n");
  expect(await after("({ doubled })")).toBe(stale("doubled"));
});

test("loading the same input again makes nothing stale, unless its file has changed", async () => {
  writeFileSync(join(workspace, "edited.txt"), "O");
  await runAll("edited.txt");
  expect(await after(choose("edited.txt"), LOAD, ANSWER)).toBe("edited.txt: 1\n");
  writeFileSync(join(workspace, "edited.txt"), "OO");
  expect(await after(LOAD, ANSWER)).toBe(stale("part1"));
});

test.each([
  ["bad.txt", REFUSAL],
  ["absent.txt", "absent.txt: no such file"],
])("after %s is refused, earlier answers give way to the refusal", async (file, refusal) => {
  await runAll("example.txt");
  expect(await after(choose(file), LOAD, ANSWER)).toContain(refusal);
  expect(await after(SOLVE)).toContain(refusal);
  expect(await after(choose("small.txt"), LOAD, ANSWER)).toMatch(/^`part1` has no value/);
});

test("a parameter beside INPUT outlasts an INPUT that papermill sets", async () => {
  expect(await after(`${choose("a")} const GUESS = 5;`, choose("b"), "GUESS")).toBe("5\n");
});

test("other variables behave as in any notebook", async () => {
  expect(await after("const x = 1;", "const y = x + 1;", "const x = 5;", "y")).toBe("2\n");
});
