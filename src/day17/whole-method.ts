import { Chamber } from "./chamber";
import { SHAPES } from "./shapes";
import { topRow } from "./shortcut";

/** The height after N rocks. This skips only when the window proof holds. */
export function heightAfterRocks(chamber: Chamber, N: number): number {
  const seen = new Map<string, { rocks: number; height: number }>();
  let depth = 0; // No rock has looked further than this below the top of its last key.
  while (chamber.rocks + SHAPES.length <= N) {
    const { rocks, height, jet } = chamber;
    const topRows = Array.from({ length: depth }, (_, i) => topRow(chamber, i));
    const key = `${rocks % SHAPES.length} ${jet} ${topRows.join(" ")}`;
    const earlier = seen.get(key);
    if (earlier) {
      const laps = Math.floor((N - rocks) / (rocks - earlier.rocks));
      const leftOver = (N - rocks) % (rocks - earlier.rocks);
      chamber.dropUntil(rocks + leftOver);
      return chamber.height + laps * (height - earlier.height);
    }
    seen.set(key, { rocks, height });
    chamber.dropUntil(rocks + SHAPES.length);
    const newPoints = chamber.blocks.slice(rocks).flat();
    const lowestRow = Math.min(...newPoints.map(([, y]) => y));
    const lookedDown = height - lowestRow + 1; // The 1 is for the row below the rock.
    if (lookedDown > depth) seen.clear(); // The old keys have too few rows.
    depth = Math.max(depth, lookedDown);
  }
  return chamber.dropUntil(N).height;
}
