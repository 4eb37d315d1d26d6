import { buildSync } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { GRID, JETS, ROOT } from "../helpers";
import { launchChromium } from "./chromium";

let browser;

beforeAll(async () => {
  browser = await launchChromium();
});

afterAll(() => browser?.close());

/** Bundles a module as an application would, and gives a page its exports as `app`. */
async function load(contents) {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents, resolveDir: ROOT },
    absWorkingDir: ROOT,
    bundle: true,
    platform: "browser",
    globalName: "app",
    minify: true,
    metafile: true,
    write: false,
  });
  expect(Object.keys(metafile.inputs).filter((file) => file.startsWith("src/"))).toEqual([]);
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0].text });
  return { page, bytes: outputFiles[0].contents.length };
}

test("the library answers in a browser, in under 150 KB", async () => {
  const { page, bytes } = await load('export * from "rockloop";');
  const answers = await page.evaluate(
    ([grid, jets]) =>
      [app.day14.solve(grid), app.day17.solve(jets)].flatMap(({ part1, part2 }) => [part1, part2]),
    [GRID, JETS],
  );
  expect(answers).toEqual([136n, 64n, 3068n, 1514285714288n]);
  expect(bytes).toBeLessThan(150_000);
});

test("the figures draw in a browser", async () => {
  const { page, bytes } = await load('export { day14, day17, layOut } from "rockloop/figures";');
  expect(bytes).toBeLessThan(150_000);
  await page.evaluate((rows) => {
    document.body.innerHTML = app.layOut(app.day14.rowLoadsFigure(rows)).svg;
  }, GRID.split("\n"));
  // The example's load before any tilt.
  expect(await page.locator("svg").first().textContent()).toContain("104");
  expect((await page.locator("svg").first().boundingBox()).height).toBeGreaterThan(100);
});
