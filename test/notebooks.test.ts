import { statSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "vitest";
import { ORIGINALS } from "../src/node/originals";
import {
  codeCells,
  joined,
  readNotebook,
  runNotebook,
  staleCells,
} from "../src/tools/run-notebook";
import { GRID, outputsOf, printedBy, ROOT, shownBy, startKernel, WELL, withInput } from "./helpers";

const ON_GRID = [GRID, "Part 1 for pasted text: 136\nPart 2 for pasted text: 64\n"];
const ON_WELL = [WELL, "Part 1 for pasted text: 3772\nPart 2 for pasted text: 1866666666664\n"];
const OTHER_INPUT = {
  "01": ON_GRID,
  // The shortcut gets this one's part 2 right, and its part 1 wrong.
  "02": ["><<<<<><", "The shortcut's part 1 for pasted text: 3637, but 3639 is right"],
  "03": ON_WELL,
  "04": ON_GRID,
  "05": [GRID, "For pasted text: 1507831325287 is wrong, and no known mistake gives it."],
};

async function withKernel(work) {
  const kernel = await startKernel();
  await work(kernel).finally(() => kernel.stop());
}

const tagged = (notebook, tag) =>
  notebook.cells
    .filter(({ metadata }) => metadata.tags?.includes(tag))
    .map(({ source }) => joined(source));

describe.concurrent.each(ORIGINALS)("%s", (file) => {
  const stored = readNotebook(join(ROOT, file));
  const exercises = tagged(stored, "exercises")
    .join("")
    .split(/^\*\*\d+\.\*\*/m)
    .slice(1);

  test("is up to date, solves its exercises, and then answers another input", ({ expect }) =>
    withKernel(async (kernel) => {
      const fresh = await runNotebook(stored, kernel);
      expect(staleCells(stored, fresh), "stale cells: run `npm run notebooks`").toEqual([]);

      for (const exercise of exercises) {
        const [, code] = /Hint<\/summary>[^]*Solution<\/summary>[^]*```ts\n([^]*)```/.exec(
          exercise,
        );
        const execution = await kernel.execute(code);
        expect([execution.ok, shownBy(execution)], code).toEqual([
          true,
          expect.stringContaining("✓"),
        ]);
      }

      // In the same kernel, as a reader would, so nothing may be left over from the first input.
      const [input, expected] = OTHER_INPUT[/\d\d/.exec(file)];
      const other = await runNotebook(withInput(stored, input), kernel);
      expect(printedBy(other)).toContain(expected);
      expect(JSON.stringify(outputsOf(other))).not.toContain("inputs/");
      // Whatever depends on the input says which input that is.
      for (const cell of staleCells(fresh, other).map((number) => codeCells(other)[number - 1])) {
        expect(joined(cell.source)).toMatch(/\binput\b(?!\/)/);
        expect(JSON.stringify(cell.outputs)).toContain("pasted text");
      }
    }));

  test("is small, holds no script, describes its pictures, and keeps listings to a screen", ({
    expect,
  }) => {
    expect(statSync(join(ROOT, file)).size).toBeLessThan(1.5e6);
    for (const { data } of outputsOf(stored).filter(({ data }) => data)) {
      expect(Object.keys(data)).not.toContain("application/javascript");
      expect(joined(data["text/plain"]).length).toBeGreaterThan(40);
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
    expect(ORIGINALS).toEqual(expect.arrayContaining(links));
  });
});

// test/saved/ has the code cells of the copies that readers made from version 0.1.0.
test.concurrent.for([
  ["01-tilting-rocks", ON_GRID],
  ["02-falling-rocks", ON_WELL],
])("a saved copy of %s still runs", ([name, [input, expected]], { expect }) =>
  withKernel(async (kernel) => {
    const saved = readNotebook(join(ROOT, "test", "saved", `${name}.ipynb`));
    expect(printedBy(await runNotebook(withInput(saved, input), kernel))).toContain(expected);
  }),
);
