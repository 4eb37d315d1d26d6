import fc from "fast-check";
import { Chamber } from "../../src/day17/chamber";
import { randomJets } from "../../src/input/samples";
import { valueSeen } from "../helpers";

/** The readable chamber's height after 0, 1, … `rocks` rocks. */
export function plainHeights(jets, rocks) {
  const chamber = new Chamber(jets);
  return Array.from({ length: rocks + 1 }, (_, n) => chamber.dropUntil(n).height);
}

export const patterns = fc
  .tuple(fc.integer({ min: 1, max: 80 }), fc.nat())
  .map((args) => randomJets(...args));

export const DRAWINGS = ["####", ".#. ### .#.", "..# ..# ###", "# # # #", "## ##"];

/** The same from rows of cells, under any rules. It shares no code with the source. */
export function paintedHeights(jets, rocks, { width = 7, drawings = DRAWINGS } = {}) {
  const [rows, heights] = [[], [0]];
  for (let rock = 0, pushes = 0; rock < rocks; rock++) {
    const lines = drawings[rock % drawings.length].split(" ").reverse();
    const cells = lines.flatMap((line, y) => [...line.matchAll(/#/g)].map((it) => [it.index, y]));
    const fits = (x, y) =>
      y >= 0 && x >= 0 && cells.every(([u, v]) => x + u < width && !rows[y + v]?.[x + u]);
    let [x, y] = [2, rows.length + 3];
    for (; ; y--) {
      const pushed = jets[pushes++ % jets.length] === "<" ? x - 1 : x + 1;
      if (fits(pushed, y)) x = pushed;
      if (!fits(x, y - 1)) break;
    }
    for (const [u, v] of cells) (rows[y + v] ??= [])[x + u] = true;
    heights.push(rows.length);
  }
  return heights;
}

/** Both answers, under any rules. */
export function paintedAnswers(jets, rules) {
  const heights = paintedHeights(jets, 6000, rules);
  return [heights[2022], valueSeen(heights, 1e12)];
}
