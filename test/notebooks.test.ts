import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "vitest";
import { ORIGINALS } from "../src/common/node/originals";
import {
  codeCells,
  joined,
  readNotebook,
  runNotebook,
  staleCells,
} from "../src/tools/run-notebook";
import {
  GRID,
  outputsOf,
  ON_GRID,
  ON_WELL,
  printedBy,
  ROOT,
  saidBy,
  shownBy,
  withInput,
  withKernel,
} from "./helpers";

const OTHER_INPUT = {
  "01": [GRID, "for it: { load: 64, n: 3, c: 7, stored: 10 }"],
  // The shortcut gets this one's part 2 right, and its part 1 wrong.
  "02": ["><<<<<><", "shortcut's part 1 for it: 3637, which is wrong. The proved answer is 3639."],
  "03": ON_WELL,
  "04": ON_GRID,
  "05": [GRID, "For it: There is no answer to judge yet."],
  "06": [GRID, "Part 1 for it: "],
  "07": ["3,4,3,1,2", "it begins:\n3,4,3,1,2"],
};

const tagged = (notebook, tag) =>
  notebook.cells
    .filter(({ metadata }) => metadata.tags?.includes(tag))
    .map(({ source }) => joined(source));

describe.concurrent.each(ORIGINALS)("%s", (file) => {
  const stored = readNotebook(join(ROOT, file));
  const number = /\d\d/.exec(file)[0];
  const exercises = tagged(stored, "exercises").filter((source) => /^\*\*\d+\.\*\*/m.test(source));

  /** Only notebooks 01 to 04 have exercises, and work out a result from the parsed input. */
  async function useAsAReader(kernel, fresh, expect) {
    // A reader's own `grid` or `jets` changes nothing that our cells say of the input.
    await kernel.execute('const grid = ["..", "O."], jets = "<";');
    const cell = codeCells(fresh).find(({ source }) => /^answer\(input/m.test(joined(source)));
    const lines = printedBy({ cells: [cell] }).match(/.* for inputs.*/g);
    const shown = shownBy(await kernel.execute(joined(cell.source)));
    expect(shown.match(/.* for inputs.*/g)).toEqual(lines);
    expect(lines).not.toBeNull();

    expect(exercises.length).toBeGreaterThanOrEqual(3);
    for (const exercise of exercises) {
      const [, code] = /Hint<\/summary>[^]*Solution<\/summary>[^]*```ts\n([^]*)```/.exec(exercise);
      const execution = await kernel.execute(code);
      expect([execution.ok, shownBy(execution)], code).toEqual([
        true,
        expect.stringMatching(/^[^✗]*✓[^✗]*$/),
      ]);
    }
  }

  test("is up to date, solves any exercises, and then answers another input", ({ expect }) =>
    withKernel(async (kernel) => {
      const fresh = await runNotebook(stored, kernel);
      expect(staleCells(stored, fresh), "stale cells: run `npm run notebooks`").toEqual([]);
      if (number <= "04") await useAsAReader(kernel, fresh, expect);
      else expect(exercises).toEqual([]);

      // In the same kernel, as a reader would, so nothing may be left over from the first input.
      const [input, expected] = OTHER_INPUT[number];
      const other = await runNotebook(withInput(stored, input), kernel);
      expect(saidBy(other)).toContain(expected);
      // Notebook 06 has a second input, which is still its sample.
      expect(JSON.stringify(outputsOf(other))).not.toMatch(
        number === "06" ? /day14\.txt/ : /inputs\//,
      );
      // Whatever depends on the input says which input that is.
      const [, ...changed] = staleCells(fresh, other).map((number) => codeCells(other)[number - 1]);
      expect(changed).not.toEqual([]);
      for (const cell of changed) {
        expect(JSON.stringify(cell.outputs)).toContain("pasted text");
      }
    }));

  test("is small, holds no script, describes its pictures, and keeps listings to a screen", ({
    expect,
  }) => {
    expect(statSync(join(ROOT, file)).size).toBeLessThan(1.5e6);
    for (const { data, metadata } of outputsOf(stored).filter(
      (it) => it.output_type === "display_data",
    )) {
      if (data["image/png"]) expect(metadata.alt).toBe(joined(data["text/plain"]));
      expect(Object.keys(data)).not.toContain("application/javascript");
      expect(joined(data["text/plain"]).length).toBeGreaterThan(40);
      const listing = joined(data["text/markdown"] ?? "").split("\n");
      expect(listing.length).toBeLessThanOrEqual(36);
      expect(listing.filter((line) => line.length > 90)).toEqual([]);
    }
  });

  test.runIf(/0[12]/.test(file))(
    "has listings that run when pasted, and names their tests",
    ({ expect }) =>
      withKernel(async (kernel) => {
        let pasted = 0;
        for (const cell of codeCells(withInput(stored, OTHER_INPUT[number][0]))) {
          await kernel.execute(joined(cell.source));
          // Each is pasted straight after its own cell, and so it cannot lean on a later import.
          for (const { data } of cell.outputs.filter(({ data }) => data?.["text/markdown"])) {
            const code = joined(data["text/plain"]);
            const execution = await kernel.execute(code);
            expect(execution.ok, shownBy(execution)).toBe(true);
            expect(
              existsSync(join(ROOT, "test", `${/npm test -- (.*)/.exec(code)[1]}.test.ts`)),
            ).toBe(true);
            pasted++;
          }
        }
        expect(pasted).toBeGreaterThan(7);
      }),
  );

  test("links only to notebooks, and to headings, that exist", ({ expect }) => {
    const prose = stored.cells.map(({ source }) => joined(source)).join("\n");
    const links = [...prose.matchAll(/\]\(([^):]+\.ipynb)(?:#(.*?))?\)/g)];
    expect(links).not.toEqual([]);
    for (const [, name, anchor] of links) {
      expect(ORIGINALS).toContain(`notebooks/${name}`);
      const text = readFileSync(join(ROOT, "notebooks", name), "utf8");
      if (anchor) expect(text).toContain(`## ${anchor.replaceAll("-", " ")}`);
    }
  });
});
