import { Chamber } from "./chamber";
import { SHAPES } from "./shapes";
import { topRow } from "./shortcut";

/** The height after N rocks. It skips only when the window proof holds. */
export function heightAfterRocks(chamber: Chamber, N: number): number {
  const topRows = (count: number): string[] =>
    Array.from({ length: count }, (_, depth) => topRow(chamber, depth));
  // Take a first moment, and try the later ones. Then take another, and wait longer.
  for (let wait = 5; ; wait *= 2) {
    const { rocks: start, height: top, jet } = chamber;
    const earlier = topRows(top + 1); // the floor too
    for (let period = 1, d = 0; period <= wait; period++) {
      if (chamber.rocks === N) return chamber.height;
      chamber.drop();
      for (const [, y] of chamber.blocks[chamber.rocks - 1]) d = Math.max(d, top - y + 1);
      if (period % SHAPES.length !== 0 || chamber.jet !== jet) continue;
      if (topRows(d).some((row, depth) => row !== earlier[depth])) continue;
      const [laps, remainder] = [Math.floor((N - start) / period), (N - start) % period];
      return chamber.heights[start + remainder] + laps * (chamber.height - top);
    }
  }
}
