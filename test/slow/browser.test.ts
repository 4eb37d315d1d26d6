import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { pictureDescriptions, readNotebook } from "../../src/tools/run-notebook";
import { notebooksIn } from "../../src/jupyter/workspace";
import { GRID, JETS, newFolder, removeFolder, ROOT } from "../helpers";
import { cloneInto, READER_ENV, sh } from "./clone";

const MINUTES = 60_000;
const folder = newFolder();
const clone = join(folder, "clone");
let lab, url, browser;

const figuresIn = (file) => pictureDescriptions(readNotebook(join(ROOT, file))).length;

beforeAll(async () => {
  cloneInto(clone);
  writeFileSync(
    join(clone, "inputs", "grid.txt"),
    Buffer.from(`\uFEFF${GRID.replaceAll("\n", "\r\n")}`, "utf16le"),
  );
  writeFileSync(join(clone, "inputs", "jets.txt"), JETS);
  // Empty settings, so that no notebook is trusted, and nothing that would go online.
  const env = {
    ...READER_ENV,
    JUPYTER_CONFIG_DIR: join(folder, "config"),
    JUPYTER_DATA_DIR: join(folder, "data"),
  };
  const offline = [
    "news_url=None",
    "extension_manager=readonly",
    "check_for_updates_class=jupyterlab.NeverCheckForUpdate",
  ];
  const args = [
    "--no-browser",
    ...(process.getuid?.() === 0 ? ["--allow-root"] : []),
    ...offline.map((setting) => `--LabApp.${setting}`),
  ];
  lab = spawn("npm", ["start", "--", ...args], {
    cwd: clone,
    env,
    detached: true,
    stdio: ["ignore", "ignore", "pipe"],
  });
  let log = "";
  lab.stderr.on("data", (chunk) => (log += chunk));
  const address = () => /http:\/\/127\.0\.0\.1:\d+\S*token=\w+\s/.exec(log);
  await vi.waitUntil(() => address() || lab.exitCode !== null, 12 * MINUTES);
  expect(lab.exitCode, log).toBeNull();
  url = new URL(address()[0].trim());
  const executablePath = process.env.CHROMIUM ?? sh(ROOT, "which", "chromium").trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});

afterAll(async () => {
  await browser?.close();
  if (lab?.exitCode === null && lab.signalCode === null) {
    process.kill(-lab.pid, "SIGINT");
    await once(lab.stderr, "close");
  }
  removeFolder(folder);
});

async function newPage() {
  const page = await browser.newPage({ viewport: { width: 1280, height: 1000 } });
  page.setDefaultTimeout(MINUTES);
  await page.route(/^https:/, (route) => route.abort());
  return page;
}

async function open(file) {
  const page = await newPage();
  await page.goto(`${url.origin}/lab/workspaces/${Date.now()}/tree/${file}${url.search}`);
  await page.getByText("TypeScript (rockloop) | Idle").waitFor();
  return page;
}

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

async function runAllOn(page, input) {
  const editor = page.locator(".jp-CodeCell .cm-content").first();
  await editor.click();
  await editor.fill(`const INPUT = String.raw\`${input}\`;`);
  await page.locator(".lm-MenuBar-item", { hasText: "Run" }).click();
  await page.locator('.lm-Menu-item[data-command="runmenu:run-all"]').click();
}

const printed = async (page, stream = "stdout") =>
  (
    await page.locator(`[data-mime-type="application/vnd.jupyter.${stream}"]`).allTextContents()
  ).join("\n");

test("JupyterLab asks for its token", async () => {
  expect((await fetch(`${url.origin}/api/contents`)).status).toBe(403);
});

test.each(notebooksIn(ROOT))(
  "%s shows its figures untrusted, then answers another input",
  async (file) => {
    const page = await open(file);
    await page.locator('.jp-StatusBar-Widget [data-icon="ui-components:not-trusted"]').waitFor();
    await expectFigures(page, figuresIn(file));
    const isDay14 = readFileSync(join(ROOT, file), "utf8").includes("parseGrid");
    const [input, part1, part2] = isDay14
      ? ["inputs/grid.txt", 136, 64]
      : ["inputs/jets.txt", 3068, 1514285714288];
    await runAllOn(page, input);
    await expect
      .poll(() => printed(page), { timeout: 3 * MINUTES })
      .toContain(`Part 1 for ${input}: ${part1}\nPart 2 for ${input}: ${part2}`);
    expect(await printed(page, "stderr")).toBe("");
    await page.close();
  },
);

test("a bad input gets one line, and no answer stays on the page", async () => {
  const page = await open(notebooksIn(ROOT)[0]);
  await runAllOn(page, "inputs/jets.txt");
  await expect
    .poll(async () => (await printed(page, "stderr")).trim(), { timeout: MINUTES })
    .toBe(
      'inputs/jets.txt, line 1, column 1: expected O, # or ., found ">"; this looks like the input for day 17',
    );
  expect(await printed(page)).not.toContain("Part 2");
  await page.close();
});

test("the exported pages show every figure and link to each other", async () => {
  sh(clone, "git", "checkout", "notebooks");
  sh(clone, "npm", "run", "html");
  const page = await newPage();
  for (const file of notebooksIn(ROOT)) {
    await page.goto(`${pathToFileURL(join(clone, file.replace(/\/(.*)ipynb$/, "/html/$1html")))}`);
    await expectFigures(page, figuresIn(file));
    expect(await page.locator('img[alt=""], img[alt^="No description"]').count()).toBe(0);
    await page
      .getByRole("link", { name: /notebook 0\d/ })
      .last()
      .click();
    await page.waitForURL(/\/0\d-[a-z-]+\.html$/);
    expect(await page.locator("h1").count()).toBe(1);
  }
});

test("Ctrl-C leaves no process behind", async () => {
  const running = () =>
    sh(ROOT, "ps", "-eo", "args")
      .split("\n")
      .filter((line) => line.includes(clone));
  expect(running().join()).toContain("kernel.ts");
  process.kill(-lab.pid, "SIGINT");
  await expect.poll(running, { timeout: MINUTES }).toEqual([]);
});
