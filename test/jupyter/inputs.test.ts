// No order of running cells may pair one input's name with another's numbers.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { kernelCommand } from "../../src/jupyter/kernelspec";
import { Kernel } from "../../src/tools/client";
import { GRID, newFolder, removeFolder, shownBy } from "../helpers";

const [workspace, beside] = [newFolder(), newFolder()];
let kernel;
beforeAll(async () => {
  writeFileSync(join(workspace, "example.txt"), GRID);
  writeFileSync(join(workspace, "bad.txt"), "O0");
  writeFileSync(join(beside, "small.txt"), "O.");
  kernel = await Kernel.start((file) => kernelCommand(file, workspace), { cwd: beside });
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

const stale = (name, cause) => `\`${name}\` is out of date, as ${cause}; run all cells`;
const SET_AGAIN = "`INPUT` was set again";
/** What the last cell shows, when they are run one by one. */
const after = async (...cells) => shownBy((await kernel.executeAll(cells, false)).at(-1));
const runAll = (file) => after(choose(file), LOAD, SOLVE, ANSWER);

// These two come first, as they need a kernel that has declared nothing.
test("on a fresh kernel, a later cell says in one line to run all cells", async () => {
  expect(await after("show(figures.a(EXAMPLE), input, { grid }); show(1);")).toBe(
    "No cell that has run declares `show`, `figures`, `EXAMPLE` and more; run all cells, or check the spelling and the order of the cells.",
  );
});

test("after a refusal on a fresh kernel, every cell shows it", async () => {
  const executions = await kernel.executeAll([choose("bad.txt"), LOAD, SOLVE, ANSWER]);
  expect(executions.map(shownBy)).toEqual(["", REFUSAL, ...Array(2).fill(`Not run: ${REFUSAL}`)]);
  expect([await after("grid"), await after(ANSWER)]).toEqual([REFUSAL, REFUSAL]);
  expect(await after(choose("small.txt"), LOAD, ANSWER)).toMatch(/declares `part1`; run all cells/);
});

test("what came from an earlier input is refused until its cell is run again", async () => {
  expect(await runAll("example.txt")).toBe("example.txt: 136");
  await after("const doubled = 2n * part1;");
  expect(await after(choose("small.txt"), ANSWER)).toBe(stale("input", SET_AGAIN));
  expect(await after(LOAD, ANSWER)).toBe(stale("part1", SET_AGAIN));
  expect(await after("hoisted()")).toBe(stale("hoisted", SET_AGAIN));
  expect(await after("[before, path.sep, typeof day14]")).toBe("[ 1, '/', 'object' ]");
  expect(await after(SOLVE, ANSWER)).toBe("small.txt: 1");
  expect(await after("({ doubled })")).toBe(stale("doubled", SET_AGAIN));
});

test("a file that is replaced takes its results with it, whichever cells are run next", async () => {
  writeFileSync(join(workspace, "edited.txt"), "O");
  await runAll("edited.txt");
  writeFileSync(join(workspace, "edited.txt"), "OO");
  expect(await after(ANSWER)).toBe(stale("input", "edited.txt has changed"));
  expect(await after(choose("edited.txt"), ANSWER)).toMatch(/^`input` is out of date/);
  expect(await after(LOAD, ANSWER)).toMatch(/^`part1` is out of date/);
  expect(await after(SOLVE, ANSWER)).toBe("edited.txt: 2");
  writeFileSync(join(beside, "edited.txt"), "OOO");
  expect(await after(ANSWER)).toBe(stale("input", "edited.txt has changed"));
});

test("a reader's own `grid` is never reported as the input's", async () => {
  await runAll("example.txt");
  expect(await after('const grid = ["..", "O."];', "grid.length")).toBe("2");
  expect(await after(SOLVE, ANSWER)).toBe(stale("input", "`grid` was set again"));
  await runAll("example.txt");
  expect(await after('(grid as string[])[0] = "OOOOOOOOOO";')).toMatch(/read.only/);
  expect(await after(SOLVE, ANSWER)).toBe("example.txt: 136");
});

test("a paste with a stray backtick leaves no earlier input in its place", async () => {
  await runAll("example.txt");
  const refusal = await after("const INPUT = String.raw`O.`.\n.O`;");
  expect(refusal).toMatch(/^the input's cell does not compile .* backticks.*$/);
  expect([await after(LOAD), await after(ANSWER)]).toEqual([refusal, refusal]);
  expect(await runAll("small.txt")).toBe("small.txt: 1");
});

test("what came from any other parameter is refused once that is set again", async () => {
  const set = (answer) => `${choose("small.txt")} const ANSWER = ${answer};`;
  await after(set(1), "const twice = 2 * ANSWER;");
  expect(await after(set(2), "twice")).toBe(stale("twice", "`ANSWER` was set again"));
  await after("const twice = 2 * ANSWER;");
  expect(await after("const ANSWER = 3;", "twice")).toMatch(/out of date/);
});

test.each([
  ["missing", undefined],
  ["ragged", "OO\nO"],
])("once a %s file is mended, cells say to run all cells", async (name, text) => {
  const file = join(workspace, `${name}.txt`);
  if (text) writeFileSync(file, text);
  expect(await runAll(`${name}.txt`)).toMatch(new RegExp(`^${name}.txt`));
  writeFileSync(file, "O");
  expect(await after(ANSWER)).toBe(stale("input", `${name}.txt has changed`));
  expect(await runAll(`${name}.txt`)).toBe(`${name}.txt: 1`);
});

test.each([
  ["bad.txt", REFUSAL],
  ["absent.txt", "absent.txt: no such file"],
])("after %s is refused, earlier answers give way to the refusal", async (file, refusal) => {
  await runAll("example.txt");
  expect(await after(choose(file), LOAD, ANSWER)).toContain(refusal);
  expect(await after(SOLVE)).toContain(refusal);
  expect(await after(choose("small.txt"), LOAD, ANSWER)).toMatch(/^`part1` .* run all cells$/);
});

test("a parameter beside INPUT outlasts an INPUT that papermill sets", async () => {
  expect(await after(`${choose("a")} const GUESS = 5;`, choose("b"), "GUESS")).toBe("5");
});

test("other variables behave as in any notebook", async () => {
  expect(await after("const x = 1;", "const y = x + 1;", "const x = 5;", "y")).toBe("2");
});
