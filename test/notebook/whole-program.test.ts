// The cell under "Change it yourself", edited as its notebook suggests, and run on the real kernel.
import { transformSync } from "esbuild";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { samples } from "../../src/input/samples";
import { ORIGINALS } from "../../src/common/node/originals";
import { codeCells, isTagged, joined, readNotebook } from "../../src/tools/run-notebook";
import { withWholeProgram } from "../../src/tools/whole-program";
import { plainAnswers } from "../day14/plain";
import { DRAWINGS, paintedAnswers, paintedHeights } from "../day17/plain";
import { GRID, JETS, ROOT, shownBy, startKernel, withInput } from "../helpers";

let kernel;
beforeAll(async () => void (kernel = await startKernel()));
afterAll(() => kernel.stop());

const programOf = (notebook) =>
  joined(codeCells(notebook).find((cell) => isTagged(cell, "editable")).source);

/** Loads an input into a notebook, and gives a way to run its program with one edit. */
function open(file, input) {
  const notebook = withInput(readNotebook(join(ROOT, file)), input);
  const start = codeCells(notebook).slice(0, 2);
  beforeAll(() => kernel.executeAll(start.map(({ source }) => joined(source))));
  return async (from, to) => {
    expect(programOf(notebook)).toContain(from);
    const execution = await kernel.execute(programOf(notebook).replace(from, to));
    const shown = shownBy(execution);
    expect(execution.ok, shown).toBe(true);
    return [shown, [...shown.matchAll(/Part \d for [^:]*: (\d+)/g)].map((it) => Number(it[1]))];
  };
}

describe.each([
  [ORIGINALS[0], { grid: GRID.split("\n") }, [136, 64]],
  [ORIGINALS[1], { jets: JETS }, [3068, 1514285714288]],
])("the program in %s", (file, input, answers) => {
  const notebook = readNotebook(join(ROOT, file));

  test("is what `npm run notebooks` writes from src/", () => {
    expect(programOf(withWholeProgram(notebook))).toBe(programOf(notebook));
    const edited = JSON.parse(JSON.stringify(notebook).replaceAll("return ", "return 0, "));
    expect(programOf(withWholeProgram(edited))).toBe(programOf(notebook));
  });

  test("needs nothing of ours but the input and the drawing", () => {
    const { code } = transformSync(programOf(notebook).replace(/ show\(.*/, ""), { loader: "ts" });
    const printed = [];
    runInNewContext(code, { input, console: { log: (_, answer) => printed.push(answer) } });
    expect(printed).toEqual(answers);
  });
});

describe("notebook 01", () => {
  const run = open(ORIGINALS[0], GRID);
  const ORDER = ["north", "west", "south", "east"];

  test.each([[ORDER.toReversed()], [["north", "west"]]])("follows the order %j", async (order) => {
    const [shown, answers] = await run(`["${ORDER.join('", "')}"]`, JSON.stringify(order));
    expect(answers).toEqual(plainAnswers(GRID, order));
    expect(shown).toContain("c: 1 }");
  });

  test("follows another rollEast, and draws what that code did", async () => {
    const sticky = 'grid.map((row) => row.replaceAll("O.", ".O"))';
    const nudge = (rows, side) => {
      const [dx, dy] = { north: [0, -1], west: [-1, 0], south: [0, 1], east: [1, 0] }[side];
      const rolls = (x, y) => rows[y]?.[x] === "O" && rows[y + dy]?.[x + dx] === ".";
      const cell = (it, x, y) => (rolls(x, y) ? "." : rolls(x - dx, y - dy) ? "O" : it);
      return rows.map((row, y) => [...row].map((it, x) => cell(it, x, y)).join(""));
    };
    const [shown, answers] = await run(
      'grid.map((row) => row.split("#").map(sort).join("#"))',
      sticky,
    );
    expect(answers).toEqual(plainAnswers(GRID, ORDER, nudge));
    expect(shown).not.toContain("the key after 10 spins");
  });

  test("follows another key", async () => {
    const [shown, answers] = await run('grid.join("\\n")', "String(load(grid))");
    expect(answers).toEqual([136, 69]);
    expect(shown).toContain("the key after 3 spins is the same as the key after 2");
  });

  test("stops other long work too, and passes on its errors", async () => {
    const endless = 'String(answer(input, "Endless", () => { for (;;); }))';
    expect(shownBy(await kernel.execute(endless))).toMatch(/: we stopped this code.*\nundefined$/);
    const faulty =
      'import { trySpins } from "./src/notebook/index"; trySpins(() => JSON.parse("{"))';
    expect(shownBy(await kernel.execute(faulty))).toMatch(/^SyntaxError[^]*at line 1 of/);
  });

  test("keeps its names to itself", async () => {
    expect(shownBy(await kernel.execute("SPIN_ORDER"))).toContain("No cell that has run declares");
  });

  test("ends a loop that prints for ever with a message, and with few lines", async () => {
    const [shown] = await run(
      "const last =",
      "for (let i = 0; i >= 0; i++) console.log(i); const last =",
    );
    expect(shown).toMatch(
      /^Part 1 for [^]*ran for 5 seconds or filled the memory, so we stopped it/,
    );
    expect(shown.split("\n").length).toBeLessThan(130);
  });
});

describe("notebook 02", () => {
  const run = open(ORIGINALS[1], JETS);

  test.each([
    ["= 7;", "= 6;", { width: 6 }],
    ["= 7;", "= 9;", { width: 9 }],
    ['shape("#", "#", "#", "#")', 'shape("#")', { drawings: DRAWINGS.with(3, "#") }],
    ['shape("##", "##"),', 'shape("##", "##"), shape("#"),', { drawings: [...DRAWINGS, "#"] }],
  ])("follows %s made into %s", async (from, to, rules) => {
    const [shown, answers] = await run(from, to);
    expect(answers).toEqual(paintedAnswers(JETS, rules));
    expect(shown).toContain(`a tower of ${answers[0].toLocaleString("en")} rows`);
  });
});

describe("notebook 02, on the sample", () => {
  const run = open(ORIGINALS[1], "inputs/samples/day17.txt");

  test("gives part 1 and a message where no key comes back", async () => {
    const [shown, answers] = await run("= 7;", "= 40;");
    expect(answers).toEqual([
      paintedHeights(samples()["day17.txt"].trim(), 2022, { width: 40 })[2022],
    ]);
    expect(shown).toMatch(/40 columns wide[^]*so we stopped it/);
  });
});
