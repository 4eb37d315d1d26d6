// The cells in which a reader writes code, on pages 01, 02, 06 and 07.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { randomGrid } from "../../src/input/samples";
import { runNotebook } from "../../src/tools/run-notebook";
import { GRID, JETS, outputsOf, printedBy, ROOT, scratch, withKernel } from "../helpers";
import { source, WITH_LOOPS, written, WRONG } from "../notebook/practice/solutions";
import { plainAnswers } from "../day14/plain";
import { DRAWINGS, paintedAnswers } from "../day17/plain";
import { browser, choose, cutOff, folder, open, staticHost } from "./site";

const [PLATFORM, TOWER] = ["01-tilting-rocks.html", "02-falling-rocks.html"];
const [PRACTICE, SYSTEMS] = ["06-write-it-yourself.html", "07-any-system-that-repeats.html"];

const button = (within, name) => within.getByRole("button", { name, exact: true });

async function codeIn(cell) {
  await cell.getByRole("textbox").scrollIntoViewIfNeeded();
  return (await cell.locator(".cm-line").allTextContents()).join("\n");
}

async function write(cell, code) {
  await cell.getByRole("textbox").press("ControlOrMeta+a");
  await cell.page().keyboard.insertText(code);
}

/** What stands under a cell once its run is over. */
async function resultOf(cell) {
  await cell.and(cell.page().locator(":not([data-state=running])")).waitFor();
  return (await cell.locator(".status, .outputs").allTextContents()).join("").trim();
}

async function run(cell, code) {
  if (code !== undefined) await write(cell, code);
  await cell.getByRole("textbox").press("Shift+Enter");
  return resultOf(cell);
}

async function downloaded(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download" }).first().press("Enter"),
  ]);
  return readFileSync(await download.path(), "utf8");
}

test("a reader goes from the stubs to four stars, and takes the work to Jupyter", async () => {
  const page = await open("index.html");
  await page.getByRole("link", { name: "Write your code" }).press("Enter");
  const cell = (id) => page.locator(`#code-${id}`);
  const first = cell("rollRow");
  expect(await run(first)).toBe("rollRow is not written yet.");
  expect(await run(first, written("rollRow", WRONG.rollRow))).toMatch(
    /^✗ rollRow is wrong[^]*rollRow\("\.#"\)[^]*the cubes move too/,
  );
  expect(await first.locator("figure").count()).toBe(1);
  expect(await cutOff(page)).toEqual([]);
  expect(await run(first, written("rollRow", 'console.log("in"); for (;;);'))).toMatch(
    /^✗ rollRow was still running[^]*printed:\s*in$/,
  );

  // Two steps are pasted from a solver in plain JavaScript, and the others fill in their stubs.
  const pasted = {
    rollRow: `export function rollRow(row) { ${WITH_LOOPS.rollRow} }`,
    load: `export const load = (grid) => { ${WITH_LOOPS.load} }`,
  };
  for (const [name, body] of Object.entries(WITH_LOOPS))
    expect(await run(cell(name), pasted[name] ?? written(name, body))).toMatch(
      new RegExp(`^✓ ${name} `),
    );

  await choose(page, "platform.txt", GRID);
  await choose(page, "jets.txt", JETS, 1);
  await cell("stars-17").getByText("Part 2 for jets.txt").waitFor();
  expect(await resultOf(cell("stars-14"))).toMatch(
    /platform.txt: ✓ your 136 is right.*platform.txt: ✓ your 64 is right/,
  );
  expect(await resultOf(cell("stars-17"))).toMatch(/✓ your 3068 is.*✓ your 1514285714288 is/);
  await page.reload();
  await page.getByText("You have done 13 of these 13.").waitFor();
  expect(await run(cell("stars-14"))).toContain("platform.txt: ✓ your 64 is right");

  const file = await downloaded(page);
  for (const secret of [GRID.split("\n")[1], JETS, "platform.txt", "jets.txt"])
    expect(file).not.toContain(secret);
  expect(outputsOf(JSON.parse(file))).toEqual([]);
  await withKernel(async (kernel) => {
    const said = printedBy(await runNotebook(JSON.parse(file), kernel));
    for (const name of Object.keys(WITH_LOOPS)) expect(said).toContain(`✓ ${name} `);
    expect(said.match(/inputs\/samples\/day1[47].txt: ✓/g)).toHaveLength(4);
  });
});

test("a fault is traced to the reader's own line, and spoils no other step", async () => {
  const page = await open(PRACTICE);
  const [first, load] = [page.locator("#code-rollRow"), page.locator("#code-load")];
  for (const [code, said] of [
    [
      written("rollRow", "\nrow.missing();"),
      /^✗ rollRow throws an error at line 3 of your code, `row\.missing\(\);`/,
    ],
    [`${source("rollRow")}\nnull.x;`, /^At line 4 of your code, `null\.x;`: TypeError/],
    ["function roll() {}", /^The check looks for a function called rollRow/],
    ['import fs from "fs";\nconst rollRow = 1;', /^At line 1 .* cannot import "fs"/],
    [written("rollRow", "if (row) {"), /^At line 3 .* a bracket that is never closed/],
    [written("rollRow", "let x = ;"), /^At line 2 of your code, `let x = ;`: SyntaxError/],
  ])
    expect(await run(first, code)).toMatch(said);
  expect(await run(load, written("load", WITH_LOOPS.load))).toMatch(/^✓ load/);
  expect(await run(page.locator("#code-stars-14"))).toMatch(
    /^At line 2 of your code under “1\. Roll one row”/,
  );
  await write(first, written("rollRow", "\n\nrow.missing();"));
  expect(
    await run(
      page.locator("#code-stars-14"),
      "await checkAnswers(INPUT_14, { ...ours, rollRow });",
    ),
  ).toContain("at line 4 of your code under “1. Roll one row”, `row.missing();`");
});

test("on a static host, the code outlives its tab, and can be reset by keyboard", async () => {
  const { base } = await staticHost();
  const before = await open(PRACTICE, {}, base);
  const code = written("rollRow", WITH_LOOPS.rollRow);
  expect(await run(before.locator("#code-rollRow"), code)).toMatch(/^✓/);
  await write(before.locator("#code-tilt"), "// Not yet run.");
  const page = await before.context().newPage();
  await before.close();
  await page.goto(base + PRACTICE);
  const [cell, done] = [page.locator("#code-rollRow"), page.locator("#steps span:visible")];
  expect(await codeIn(cell)).toBe(code);
  expect(await codeIn(page.locator("#code-tilt"))).toBe("// Not yet run.");
  expect(await done.locator("..").allTextContents()).toEqual(["1. Roll one row ✓ done"]);

  await cell.getByRole("textbox").focus();
  for (const key of ["Escape", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  expect([await codeIn(cell), await done.count()]).toEqual([source("rollRow"), 0]);
  await button(cell, "Undo reset").press("Enter");
  expect([await codeIn(cell), await done.count()]).toEqual([code, 1]);
  await button(cell, "Reset").press("Enter");
  await page.reload();
  expect(await codeIn(cell)).toBe(source("rollRow"));
});

test("Reset loses no code, whatever comes after it", async () => {
  const page = await open(PRACTICE);
  const cell = page.locator("#code-rollRow");
  for (const code of ["// First.", "// Second."]) {
    await write(cell, code);
    await button(cell, "Reset").click();
    await button(cell, "Reset").click();
    await page.reload();
  }
  await write(cell, "// Third.");
  for (const code of ["// Second.", "// First.", "// Third."]) {
    await button(cell, "Undo reset").click();
    await page.reload();
    expect(await codeIn(cell)).toBe(code);
  }
});

test("a tick is shown only for the input that earned it, and does not hold that input", async () => {
  const page = await open(PRACTICE);
  const cell = page.locator("#code-stars-14");
  const isDone = async () => {
    await cell.getByRole("textbox").waitFor();
    return cell.locator(".done").isVisible();
  };
  const giveOnPage01 = async (grid) => {
    await page.goto(new URL(PLATFORM, page.url()).href);
    await choose(page, "input.txt", grid);
    await page.locator("#answers").getByText("Part 1 for input.txt").waitFor();
    await page.goBack();
  };
  await choose(page, "input.txt", GRID);
  const load = "(grid) => (grid.length < 4 ? 0 : ours.load(grid))";
  await run(cell, `await checkAnswers(INPUT_14, { ...ours, load: ${load} });`);
  expect(await isDone()).toBe(true);
  const kept = await page.evaluate(() => JSON.stringify(localStorage));
  for (const secret of [...GRID.split("\n"), "input.txt"]) expect(kept).not.toContain(secret);

  await giveOnPage01("O\n.");
  expect([await isDone(), await resultOf(cell)]).toEqual([false, expect.stringMatching(/^Press/)]);
  await giveOnPage01(GRID);
  expect(await isDone()).toBe(true);
  await page.locator("textarea").first().fill("O");
  expect(await isDone()).toBe(false);
  expect(await run(cell)).toMatch(/Part 1 for pasted text \w+: ✗/);
});

test("the code that a reader wrote on the pages of 0.4.0 opens whole, and runs", async () => {
  const stored = JSON.parse(readFileSync(join(ROOT, "test/site/storage-0.4.0.json"), "utf8"));
  const page = await open("index.html");
  await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
  for (const [key, json] of Object.entries(stored)) {
    const [, notebook, id] = key.split(" ");
    await page.goto(new URL(notebook.replace(".ipynb", ".html"), page.url()).href);
    expect(await codeIn(page.locator(`#code-${id}`))).toBe(JSON.parse(json).source);
  }
  expect(await run(page.locator(".task:has(.editor)").first())).toBe("2n");
  await page.goto(new URL(PRACTICE, page.url()).href);
  // The star's tick does not say which input earned it, so it is not shown.
  await page.getByText("You have done 1 of").waitFor();
  expect(await page.locator("#code-rollRow .done").isVisible()).toBe(true);
});

test("page 07 runs a new system on the reader's text, which stays text and is in no download", async () => {
  const page = await open(SYSTEMS);
  await page.getByRole("button", { name: "Brent" }).waitFor();
  const cell = page.locator(".task:has(.editor)").first();
  const text = `<b>7</b> ${"is the size of the ring. ".repeat(5)}`;
  await choose(page, "ring.txt", text);
  await page.getByText(/ring.txt begins:\s+<b>7<\/b>/).waitFor();
  // A trillion leaves 1 on division by 7.
  const system = `const size = Number(/\\d/.exec(input.text));
const { state, period } = fastForward({ start: 0, step: (n) => (n + 1) % size }, 1e12);
console.log(state, period, input.text.slice(0, 8));`;
  expect(await run(cell, system)).toBe("1 7 <b>7</b>");
  expect(await cutOff(page)).toEqual([]);
  expect(await downloaded(page)).toMatch(/^(?![^]*size of the ring)[^]*% size/);

  const second = page.locator(".task").last();
  await write(
    cell,
    "type N = number;\nconst step = (n: N): N =>\n  n < 3 ? n + 1 : (n as any).a.b;",
  );
  expect(await run(second, "fastForward({ start: 0, step }, 1e12);")).toMatch(
    /^At line 3 of your code under “.*”, `n < 3 .*\.a\.b;`: TypeError: [^\n]*'b'\)$/,
  );
  expect(await run(second, "async function main() {\n  await 0;\n  null.x;\n}\nmain();")).toMatch(
    /^At line 3 of your code, `null.x;`/,
  );

  await write(cell, `const text = "${text}"; for (;;);`);
  await page.getByRole("button", { name: "Download" }).click();
  await page.getByText("Nothing was downloaded").waitFor();
  await button(cell, "Run").click();
  await button(cell, "Stop").click();
  expect(await resultOf(cell)).toBe("Stopped.");
});

/** Opens page 01 or 02 on an input. `change` runs the program with one piece of its text replaced. */
async function experimentOn(file, input) {
  const page = await open(file);
  const cell = page.locator(".task");
  const original = (await cell.locator(".editor").textContent()).trimEnd();
  await choose(page, "mine.txt", input);
  await cell.getByText("Part 2 for mine.txt").waitFor();
  await button(cell, "Edit").click();
  const changed = (from, to) => {
    expect(original).toContain(from);
    return original.replace(from, to);
  };
  return { page, cell, changed, change: (from, to) => run(cell, changed(from, to)) };
}

const answersIn = (result) =>
  [...result.matchAll(/Part \d for mine\.txt: (\d+)/g)].map(([, it]) => Number(it));

test("on page 01, another order of the tilts gives what a plain simulation gives", async () => {
  const grid = randomGrid(14, 17, 3);
  const { page, cell, change } = await experimentOn(PLATFORM, grid);
  const usual = ["north", "west", "south", "east"];
  const stock = plainAnswers(grid, usual);
  expect(answersIn(await resultOf(cell))).toEqual(stock);
  for (const order of [
    ["east", "south", "west", "north"],
    ["north", "west"],
  ]) {
    const wanted = plainAnswers(grid, order);
    expect(wanted).not.toEqual(stock);
    expect(answersIn(await change(`"${usual.join('", "')}"`, `"${order.join('", "')}"`))).toEqual(
      wanted,
    );
    expect(await cell.locator("figure").count()).toBe(1);
  }
  expect(answersIn(await page.locator("#answers").textContent())).toEqual(stock);
  expect(await cutOff(page)).toEqual([]);
});

test("on page 02, another width or shape gives what a plain simulation gives", async () => {
  const { cell, change } = await experimentOn(TOWER, JETS);
  expect(answersIn(await resultOf(cell))).toEqual([3068, 1514285714288]);
  expect(paintedAnswers(JETS)).toEqual([3068, 1514285714288]);
  expect(answersIn(await change("WIDTH: number = 7", "WIDTH: number = 6"))).toEqual(
    paintedAnswers(JETS, { width: 6 }),
  );
  expect(answersIn(await change('shape("##", "##")', 'shape("#.#", "###")'))).toEqual(
    paintedAnswers(JETS, { drawings: DRAWINGS.with(4, "#.# ###") }),
  );
});

test("a changed program runs only when asked, and shows no result of other code or another input", async () => {
  const { page, cell, changed } = await experimentOn(PLATFORM, GRID);
  const shown = () => cell.locator(".result").innerText();
  const code = changed("const grid = input.grid;", "const grid = input.grid.slice(1);");
  await write(cell, code);
  expect(await shown()).toBe("");
  await button(cell, "Reset").click();
  expect(await shown()).toContain("Part 1 for mine.txt: 136");
  await button(cell, "Undo reset").click();
  expect(answersIn(await run(cell))).toEqual(
    plainAnswers(GRID.slice(11), ["north", "west", "south", "east"]),
  );

  await choose(page, "other.txt", "O\n.\n.");
  await page.locator("#your-input[data-state=done]").waitFor();
  expect(await shown()).toMatch(/^Press Run[^]*form\.$/);
  await page.reload();
  await page.locator("#your-input[data-state=done]").waitFor();
  expect(await shown()).toMatch(/^Press Run[^]*form\.$/);
  expect(await run(cell)).toContain("Part 1 for other.txt: 0");
});

test("a program that fails or never ends says so, and keeps what it had shown", async () => {
  const { page, cell, change, changed } = await experimentOn(TOWER, JETS);
  const faulty = "const y = chamber.tower.height;";
  const line =
    changed("const y = chamber.height - 1 - depth;", faulty)
      .split("\n")
      .findIndex((it) => it.includes(faulty)) + 1;
  expect(await change("const y = chamber.height - 1 - depth;", faulty)).toMatch(
    new RegExp(
      `^At line ${line} of your code, \`${faulty}\`: TypeError[^\\n]*Part 1 for mine.txt: 3068`,
    ),
  );
  expect(
    await run(cell, 'import { testProgram } from "./src/notebook/index"; testProgram();'),
  ).toContain("cannot import testProgram");
  expect(await change("seen.set(key, { rocks, height });", "for (;;);")).toMatch(
    /^The code was still running after 15 seconds[^]*Part 1 for mine.txt: 3068/,
  );
  expect(await cell.locator("figure").count()).toBe(1);
  expect(await page.locator("#answers").textContent()).toContain("1514285714288");
});

test("the editor is loaded when the code is clicked, and the code itself can load nothing", async () => {
  const { base, asked } = await staticHost();
  const page = await (await browser.newContext()).newPage();
  onTestFinished(() => page.context().close());
  await page.goto(base + PLATFORM);
  const cell = page.locator(".task");
  await button(cell, "Run").click();
  expect(await resultOf(cell)).toContain("Part 2 for inputs/samples/day14.txt: 88821");
  expect(asked).toEqual([`/some/path/${PLATFORM}`]);
  expect(await page.content()).not.toMatch(/cm-lineWrapping|keepUnusedImports/);

  await cell.locator(".line").nth(2).click();
  await cell.locator(".cm-focused").waitFor();
  await page.keyboard.type("// Here.");
  expect((await codeIn(cell)).split("\n")[2]).toContain("// Here.");
  for (const load of ["importScripts", "await import", "await fetch"]) {
    await run(cell, `${load}("${base}editor.js?input");`);
    expect(await cell.getAttribute("data-state")).toBe("refused");
  }
  expect(asked).toEqual([PLATFORM, "editor.js"].map((file) => `/some/path/${file}`));
});

test("a page that has lost its editor says so, and still shows the reader's code", async () => {
  const page = await (await browser.newContext()).newPage();
  onTestFinished(() => page.context().close());
  const alone = join(scratch(), PRACTICE);
  copyFileSync(join(folder, PRACTICE), alone);
  await page.goto(String(pathToFileURL(alone)));
  await page.evaluate(
    () => (localStorage["rockloop-code 06-write-it-yourself.ipynb tilt"] = '{"source":"// Mine."}'),
  );
  await page.reload();
  const cell = page.locator("#code-tilt");
  await button(cell, "Run").click();
  await cell.getByText("The editor could not be loaded").waitFor();
  expect(await cell.locator(".editor").textContent()).toBe("// Mine.");
});
