import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ORIGINALS } from "../../src/common/node/originals";
import { readNotebook } from "../../src/tools/run-notebook";
import { plainAnswers } from "../day14/plain";
import { DRAWINGS, paintedAnswers } from "../day17/plain";
import { GRID, JETS, outputsOf, ROOT, WELL } from "../helpers";
import { MINUTES } from "./chromium";
import { commitAll, sh } from "./clone";
import { cellsOf, command, Lab, runAll, runCells, setInput, setSource } from "./lab";

const lab = new Lab();
const copyOf = (file) => join(lab.clone, "notebooks", "mine", basename(file));

const DAY14 = {
  own: ["inputs/grid.txt", 136, 64],
  other: ["tiny.txt", 2, 1],
  text: "O\n.",
  refused: "inputs/jets.txt",
};
const DAY17 = {
  own: ["inputs/jets.txt", 3068, 1514285714288],
  other: ["well.txt", 3772, 1866666666664],
  text: WELL,
  refused: "inputs/grid.txt",
};
const dayOf = (file) =>
  readFileSync(join(ROOT, file), "utf8").includes("day14.puzzle") ? DAY14 : DAY17;
const answers = ([name, part1, part2]) =>
  `Part 1 for ${name}: ${part1}\nPart 2 for ${name}: ${part2}`;
const allShown = async (page) => (await cellsOf(page)).map(({ shown }) => shown).join("\n");

beforeAll(async () => {
  await lab.start();
  writeFileSync(
    join(lab.clone, "inputs", "grid.txt"),
    Buffer.from(`\uFEFF${GRID.replaceAll("\n", "\r\n")}`, "utf16le"),
  );
  writeFileSync(join(lab.clone, "inputs", "jets.txt"), JETS);
});
afterAll(() => lab.stop());

/** Scrolls to each picture, and checks that it has loaded, is sharp and fits the text. */
async function expectFigures(page, count) {
  const images = page.locator(".jp-OutputArea-output img");
  await expect.poll(() => images.count(), { timeout: MINUTES }).toBe(count);
  for (const image of await images.all()) {
    await image.scrollIntoViewIfNeeded();
    const [natural, shown, room] = await image.evaluate((img) => [
      img.naturalWidth,
      img.width,
      img.parentElement.clientWidth,
    ]);
    expect(shown).toBeGreaterThan(500);
    expect(shown).toBeLessThanOrEqual(Math.min(room, natural / 2));
  }
}

/** In a page of its own, since JupyterLab goes on to open the file. */
async function upload(name, text) {
  const page = await lab.open(ORIGINALS[0]);
  const chooser = page.waitForEvent("filechooser");
  await page.getByTitle("Upload Files").first().click();
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.locator(".jp-DirListing-itemText", { hasText: name }).waitFor();
  await page.close();
}

test("JupyterLab asks for its token, and promises no confirmation on Ctrl-C", async () => {
  expect((await fetch(`${lab.url.origin}/api/contents`)).status).toBe(403);
  expect(lab.log).toContain("shut down all kernels.");
});

// The first five take one input. The last one's is put back, so that its copy is unchanged.
const WITH_INPUT = ORIGINALS.slice(0, 5);
const [UNTOUCHED, ...USED] = WITH_INPUT.toReversed();

/** Waits until an output that says `words` is on the screen. */
async function expectInView(page, words) {
  const tops = () =>
    page
      .locator(".jp-OutputArea")
      .getByText(words)
      .evaluateAll((found) => found.map((it) => it.getBoundingClientRect().top));
  await expect
    .poll(tops, { timeout: MINUTES })
    .toSatisfy((all) => all.some((y) => y > 80 && y < 960));
}

test.each(WITH_INPUT)(
  "%s shows its figures untrusted, then ends on another input's answers",
  async (file) => {
    const page = await lab.open(file);
    await page.locator('.jp-StatusBar-Widget [data-icon="ui-components:not-trusted"]').waitFor();
    await expectFigures(
      page,
      outputsOf(readNotebook(join(ROOT, file))).filter(({ data }) => data?.["image/png"]).length,
    );
    const { own } = file === UNTOUCHED ? DAY17 : dayOf(file);
    const [{ source }] = await cellsOf(page);
    await setInput(page, own[0]);
    await runAll(page);
    if (file !== UNTOUCHED)
      await expectInView(page, new RegExp(`part 2 for ${own[0]}: ${own[2]}`, "i"));
    if (file === UNTOUCHED) await setInput(page, source.split("`")[1]);
    await command(page, "docmanager:save");
    expect(readFileSync(copyOf(file), "utf8")).toContain(
      file === UNTOUCHED ? `For ${own[0]}: There is no answer to judge yet.` : `for ${own[0]}: `,
    );
    await page.close();
  },
);

test.each(ORIGINALS.slice(0, 2))("%s never mixes two inputs, cell by cell", async (file) => {
  const { own, other, text, refused } = dayOf(file);
  await upload(other[0], text);
  const page = await lab.open(file);
  await setInput(page, own[0]);
  await runAll(page);
  const cells = await cellsOf(page);
  const [parameters, loading] = cells;
  const last = cells.find(({ shown }) => shown.includes(answers(own)));

  await setInput(page, other[0]);
  expect(await runCells(page, parameters, last)).toMatch(
    /^`input` is out of date\. .* Run all cells\.$/,
  );
  expect(await runCells(page, loading, last)).toContain(answers(other));

  writeFileSync(join(copyOf(file), "..", other[0]), file === ORIGINALS[0] ? GRID : JETS);
  expect(await runCells(page, last)).toContain(`${other[0]} has changed. Run all cells.`);
  await runAll(page);
  expect(await allShown(page)).toContain(answers([other[0], ...own.slice(1)]));

  await setInput(page, refused);
  const refusal = await runCells(page, parameters, loading);
  expect(refusal).toMatch(new RegExp(`^${refused}, line 1.*$`));
  expect(await runCells(page, last)).toBe(refusal);
  await runAll(page);
  const skipped = async () => new Set((await cellsOf(page)).slice(2).map(({ shown }) => shown));
  await expect.poll(skipped, { timeout: MINUTES }).toEqual(new Set([`Not run: ${refusal}`]));
  await expectInView(page, `Not run: ${refusal}`);
  await command(page, "docmanager:save");
  await page.close();
});

test("the answers are in view when a restart leaves the view at the top", async () => {
  const { own } = DAY14;
  const page = await lab.open(ORIGINALS[0]);
  await setInput(page, own[0]);
  await page.locator('[data-command="notebook:restart-run-all"]').click();
  await page.locator(".jp-Dialog .jp-mod-accept").click();
  await expectInView(page, answers(own));
  await page.close();
});

test.each([
  [0, '"north", "west", "south", "east"', '"north", "west"', plainAnswers(GRID, ["north", "west"])],
  [1, "= 7;", "= 9;", paintedAnswers(JETS, { width: 9 })],
  [
    1,
    'shape("#", "#", "#", "#")',
    'shape("#")',
    paintedAnswers(JETS, { drawings: DRAWINGS.with(3, "#") }),
  ],
])("in notebook %i, %s is changed to %s with no restart", async (index, from, to, right) => {
  const page = await lab.open(ORIGINALS[index]);
  await setInput(page, dayOf(ORIGINALS[index]).own[0]);
  await runAll(page);
  const cell = (await cellsOf(page)).find(({ source }) => source.startsWith("experiment:"));
  await setSource(page, cell, cell.source.replace(from, to));
  const shown = await runCells(page, cell);
  expect(shown.match(/(?<=^Part \d for \S+ )\d+/gm).map(Number)).toEqual(right);
  await page.close();
});

test("after Stop in a loop that prints, the notebook is idle, and is saved", async () => {
  const file = join(lab.clone, "notebooks", "mine", "loop.ipynb");
  const source = "for (let i = 0; ; i++) console.log(i);";
  const cells = [{ cell_type: "code", source, metadata: {}, outputs: [], execution_count: null }];
  writeFileSync(file, JSON.stringify({ ...readNotebook(copyOf(ORIGINALS[0])), cells }));
  const page = await lab.open(file);
  const running = runAll(page).catch(() => {});
  await page.getByText("This cell has printed more than").waitFor();
  await page.locator('[data-command="notebook:interrupt-kernel"]').click();
  await running;
  await page.getByText("TypeScript (rockloop) | Idle").waitFor();
  await command(page, "docmanager:save");
  expect(outputsOf(readNotebook(file)).at(-1).traceback).toEqual(["Stopped."]);
  await page.close();
});

test("a cell run on a fresh kernel says to run all cells", async () => {
  const page = await lab.open(ORIGINALS[6]);
  expect(await runCells(page, (await cellsOf(page)).at(-1))).toMatch(/^[^\n]*Run all cells.*$/);
  await page.close();
});

test("a folded solution is nearer to its own exercise than to the next", async () => {
  const page = await lab.open(ORIGINALS[0]);
  await runCells(page, (await cellsOf(page)).at(-1));
  const solution = page.locator("details", { hasText: "Solution" }).nth(1);
  await solution.scrollIntoViewIfNeeded();
  const [above, below] = await solution.evaluate((it) => {
    const next = it
      .closest(".jp-Cell")
      .nextElementSibling.querySelector(".jp-RenderedMarkdown > *");
    const [a, b, c] = [it.previousElementSibling, it, next].map((it) => it.getBoundingClientRect());
    return [b.top - a.bottom, c.top - b.bottom];
  });
  expect(2 * above).toBeLessThan(below);
  await page.close();
});

test("after all that, git sees no change, a pull works, and unchanged copies follow it", () => {
  expect(sh(lab.clone, "git", "status", "--porcelain")).toBe("");
  for (const file of ORIGINALS) {
    const notebook = readNotebook(join(lab.origin, file));
    notebook.cells[0].source = "# A newer title";
    writeFileSync(join(lab.origin, file), JSON.stringify(notebook));
  }
  commitAll(lab.origin);
  sh(lab.clone, "git", "pull", "--ff-only");

  const data = `JUPYTER_DATA_DIR=${join(lab.folder, "data")}`;
  const said = sh(lab.clone, "env", data, "sh", "-c", "npm run register 2>&1");
  expect(readFileSync(copyOf(UNTOUCHED), "utf8")).toContain("A newer title");
  for (const file of USED) {
    expect(said).toContain(`Kept your notebooks/mine/${basename(file)}`);
    expect(readFileSync(copyOf(file), "utf8")).not.toContain("A newer title");
  }
  expect(sh(lab.clone, "git", "status", "--porcelain")).toBe("");
});

test("Ctrl-C leaves no process behind", async () => {
  const running = () =>
    sh(ROOT, "ps", "-eo", "args")
      .split("\n")
      .filter((line) => line.includes(lab.clone));
  expect(running().join()).toContain("kernel.js");
  process.kill(-lab.process.pid, "SIGINT");
  await expect.poll(running, { timeout: MINUTES }).toEqual([]);
});
