import { statSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "vitest";
import { joined, readNotebook, runNotebook, staleCells } from "../src/tools/run-notebook";
import { notebooksIn } from "../src/jupyter/workspace";
import { GRID, outputsOf, printedBy, ROOT, startKernel, WELL, withInput } from "./helpers";

const GRID_ANSWERS = "Part 1 for pasted text: 136\nPart 2 for pasted text: 64\n";
const WELL_ANSWERS = "Part 1 for pasted text: 3772\nPart 2 for pasted text: 1866666666664\n";

const FILES = notebooksIn(ROOT);

describe.concurrent.each(FILES)("%s", (file) => {
  const stored = readNotebook(join(ROOT, file));

  test("has up-to-date outputs, and then answers another input", async ({ expect }) => {
    const isDay14 = JSON.stringify(stored).includes("parseGrid");
    const kernel = await startKernel();
    try {
      expect(
        staleCells(stored, await runNotebook(stored, kernel)),
        "stale cells: run `npm run notebooks`",
      ).toEqual([]);
      // In the same kernel, as a reader would, so nothing may be left over from the first input.
      const printed = printedBy(
        await runNotebook(withInput(stored, isDay14 ? GRID : WELL), kernel),
      );
      expect(printed).toContain(isDay14 ? GRID_ANSWERS : WELL_ANSWERS);
      expect(printed).not.toContain("inputs/");
    } finally {
      kernel.stop();
    }
  });

  test("is small, describes its pictures, and keeps listings to a screen", ({ expect }) => {
    expect(statSync(join(ROOT, file)).size).toBeLessThan(1.5e6);
    for (const { data = {} } of outputsOf(stored)) {
      if (data["image/png"]) expect(joined(data["text/plain"]).length).toBeGreaterThan(40);
      const listing = joined(data["text/markdown"] ?? "").split("\n");
      expect(listing.length).toBeLessThanOrEqual(28);
      expect(listing.filter((line) => line.length > 90)).toEqual([]);
    }
  });

  test("links only to notebooks that exist", ({ expect }) => {
    const links = [...JSON.stringify(stored).matchAll(/\]\(([^):]+\.ipynb)\)/g)].map(
      ([, name]) => `notebooks/${name}`,
    );
    expect(links).not.toEqual([]);
    expect(FILES).toEqual(expect.arrayContaining(links));
  });
});
