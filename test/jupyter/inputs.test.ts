// No order of running cells may pair one input's name with another's numbers.
import { chmodSync, readFileSync, renameSync, writeFileSync } from "node:fs";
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
const LOAD = `import { loadInput } from "./src/notebook/input";
  import { parseGrid } from "./src/input/parse";
  const input = await loadInput(INPUT);
  const grid = parseGrid(input.text, input.name);`;
const SOLVE = `const before = 1;
  function hoisted() { return part1; }
  const text = grid.join("\\n");
  import { day14 } from "./src/index";
  const { part1 } = day14.solve(text);
  import * as path from "node:path/posix";`;
const ANSWER = "`${input.name}: ${part1}`";
const REFUSAL = 'bad.txt, line 1, column 2: expected O, # or ., found "0"';

const stale = (name, cause) => `\`${name}\` is out of date. ${cause}. Run all cells.`;
const SET_AGAIN = "`INPUT` has been set again";
const rename = (name) =>
  `One of your cells declares its own \`${name}\`, which replaces the notebook's. Rename yours, and run all cells.`;
/** What the last cell shows, when they are run one by one. */
const after = async (...cells) => shownBy((await kernel.executeAll(cells, false)).at(-1));
const runAll = (file) => after(choose(file), LOAD, SOLVE, ANSWER);

// These three come first, as they need a kernel that has loaded no input.
test("on a fresh kernel, a later cell says in one line to run all cells", async () => {
  expect(await after("show(figures.a(EXAMPLE), input, { grid }); show(1);")).toBe(
    "No cell that has run declares `show`, `figures`, `EXAMPLE` and more. Run all cells, or check the spelling and the order of the cells.",
  );
});

test("where no input is loaded, `input` is a name like any other", async () => {
  const first = 'const input = "abc"; function size() { return input.length; }';
  expect(await after(first, "const input = 5;", "size() + input")).toBe("8");
});

test("after a refusal on a fresh kernel, every cell shows it", async () => {
  const executions = await kernel.executeAll([choose("bad.txt"), LOAD, SOLVE, ANSWER]);
  expect(executions.map(shownBy)).toEqual(["", REFUSAL, ...Array(2).fill(`Not run: ${REFUSAL}`)]);
  expect([await after("grid"), await after(ANSWER)]).toEqual([REFUSAL, REFUSAL]);
  expect(await after(choose("small.txt"), LOAD, ANSWER)).toMatch(
    /declares `part1`\. Run all cells/,
  );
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

test("a file whose contents stay the same keeps its results", async () => {
  const file = join(beside, "touched.txt");
  writeFileSync(file, "O.");
  await runAll("touched.txt");
  chmodSync(file, 0o600);
  expect(await after(ANSWER)).toBe("touched.txt: 1");
  writeFileSync(`${file}.new`, "O.");
  renameSync(`${file}.new`, file);
  expect(await after(ANSWER)).toBe("touched.txt: 1");
  writeFileSync(file, "OO");
  expect(await after(ANSWER)).toBe(stale("input", "touched.txt has changed"));
});

test("a cell reads and writes files in the notebook's folder", async () => {
  await after(`import { readFileSync, writeFileSync } from "node:fs";
    writeFileSync("written.txt", readFileSync("small.txt", "utf8").repeat(2));`);
  expect(readFileSync(join(beside, "written.txt"), "utf8")).toBe("O.O.");
});

test("a reader's own `grid` is never reported as the input's", async () => {
  await runAll("example.txt");
  expect(await after('const grid = ["..", "O."];', "grid.length")).toBe("2");
  expect(await after(SOLVE, ANSWER)).toBe(`\`input\` is out of date. ${rename("grid")}`);
  await runAll("example.txt");
  expect(await after('(grid as string[])[0] = "OOOOOOOOOO";')).toMatch(/read.only/);
  expect(await after(SOLVE, ANSWER)).toBe("example.txt: 136");
});

test("a paste with a stray backtick leaves no earlier input in its place", async () => {
  await runAll("example.txt");
  const refusal = await after("const INPUT = String.raw`O.`.\n.O`;");
  expect(refusal).toMatch(/^The cell that names the input does not compile .* backticks.*$/);
  expect([await after(LOAD), await after(ANSWER)]).toEqual([refusal, refusal]);
  expect(await runAll("small.txt")).toBe("small.txt: 1");
});

test("a typo beside `INPUT_B` is not blamed on backticks, and hides no later error", async () => {
  await runAll("example.txt");
  const unknown = (name) => new RegExp(`^No cell that has run declares \`${name}\`\\.`);
  expect(await after("const INPUT_B = `O.`; consle.log(INPUT_B);")).toMatch(unknown("consle"));
  expect(await after("const INPUT_B = `O.`; console.log(INPUT_B;")).toBe("1:42 - ')' expected.");
  expect(await after("const INPUT_B = `O.`.\n.O`;")).toContain("backticks");
  expect(await after("misspelt(input)")).toMatch(unknown("misspelt"));
  expect(await after(choose("small.txt"), ANSWER)).toBe(stale("input", SET_AGAIN));
});

test("a refused input hides no mistake in a cell that does not use the input", async () => {
  await after(choose("bad.txt"), LOAD);
  expect(await after("(input: string) => misspelt(input)")).toMatch(/declares `misspelt`/);
});

test.each([
  ["text", 'const input = "O.";'],
  ["text of any type", 'const input = require("fs").readFileSync("small.txt", "utf8");'],
])("after a reader's own `input` that is %s, our cells say to rename it", async (_, own) => {
  await runAll("example.txt");
  expect(await after(own, "[input.name, input.text].map((it) => it)")).toBe(rename("input"));
  expect(await after("console.log(input); input.length > 1")).toMatch(/true$/);
  expect(await after('const size: number = "" + input.length;')).toMatch(/^1:7 - Type 'string'/);
  expect(await after("part1")).toContain(rename("input"));
});

test("after a reader's own `answer`, our cells say to rename it", async () => {
  const [imports, ours] = [
    'import { answer } from "./src/notebook/answers";',
    'answer(input, "A", 1);',
  ];
  await after(choose("small.txt"), LOAD, imports);
  expect(await after("const answer = 42;", ours)).toBe(rename("answer"));
  expect(await after("answer + 1")).toBe("43");
  expect(await after(imports, ours)).toBe("A for small.txt: 1\n");
});

test("what came from any other parameter is refused once that is set again", async () => {
  const set = (answer) => `${choose("small.txt")} const ANSWER = ${answer};`;
  await after(set(1), "const twice = 2 * ANSWER;");
  expect(await after(set(2), "twice")).toBe(stale("twice", "`ANSWER` has been set again"));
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
  expect(await after(choose("small.txt"), LOAD, ANSWER)).toMatch(/^`part1` .* Run all cells\.$/);
});

test("a parameter beside INPUT outlasts an INPUT that papermill sets", async () => {
  expect(await after(`${choose("a")} const GUESS = 5;`, choose("b"), "GUESS")).toBe("5");
});

test("other variables behave as in any notebook", async () => {
  expect(await after("const x = 1;", "const y = x + 1;", "const x = 5;", "y")).toBe("2");
});
