// The kernel has an older TypeScript than the project, so only it can tell what a cell may write.
import { join } from "node:path";
import { expect, test } from "vitest";
import { codeCells, isTagged, joined, readNotebook } from "../../src/tools/run-notebook";
import { printedBy, ROOT, shownBy, withKernel } from "../helpers";

const CELLS = [
  ["const start = 3; fastForward({ start, step: (x) => (x * x + 1) % 255 }, 1e12).state + 0", "5"],
  ["firstRepeat({ start, step: (x) => (x * x + 1) % 255 }).state + 0", "101"],
  ["fastForward({ start, step: (x) => (x === 3 ? 4 : 3) }, 5).state", "4"],
  ['fastForward({ start: "abc", step: (s) => s.slice(1) + s[0] }, 4).state.toUpperCase()', "BCA"],
  ["fastForward({ start: [1, 2], step: (list) => list.reverse() }, 3).state.join()", "2,1"],
  [
    `fastForward({ start: { on: false }, step: ({ on }) => ({ on: !on }),
      gains: ({ on }) => (on ? { lit: 1 } : {}) }, 9).totals.lit * 2n`,
    "8n",
  ],
  [
    `firstTogether([{ start: 0, step: (x) => (x + 1) % 5, isReady: (x) => x === 0 },
      { start: 1, step: (x) => 1 - x, isReady: (x) => x === 0 }])`,
    "5n",
  ],
  [
    `firstTogether([{ start: 0, step: (x: number) => (x + 1) % 5, isReady: (x: number) => x === 2 },
      { start: "a", step: (s: string) => (s ? "" : "a"), isReady: (s: string) => !s }])`,
    "7n",
  ],
];

test("a reader's cells compile, and need only notebook 07's first cells", () =>
  withKernel(async (kernel) => {
    const file = join(ROOT, "notebooks", "07-any-system-that-repeats.ipynb");
    const cells = codeCells(readNotebook(file));
    const run = async (source) => shownBy(await kernel.execute(joined(source))).trim();
    for (const { source } of cells.slice(0, 2)) await run(source);
    const editable = cells.filter((cell) => isTagged(cell, "editable")).reverse();
    expect(editable).toHaveLength(2);
    for (const cell of editable)
      expect(await run(cell.source)).toBe(printedBy({ cells: [cell] }).trim());
    for (const [source, shown] of CELLS) expect(await run(source)).toBe(shown);
    const hidden = "class P { #n = 0 }; fastForward({ start: new P(), step: (p) => p }, 1)";
    expect(await run(hidden)).toContain("#private field");
  }));
