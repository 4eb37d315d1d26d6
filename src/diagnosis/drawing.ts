// States as text, in the puzzles' own symbols.
import { Landing, Rows } from "./parting";

/** Rows between the chamber's walls, and on its floor if they reach down to it. */
export function walled(rows: Rows, reachesFloor: boolean): string[] {
  return [...rows.map((row) => `|${row}|`), ...(reachesFloor ? ["+-------+"] : [])];
}

/** The tower before a rock fell, with @ where it comes to rest. */
export function landingPicture({ rows, bottom, block }: Landing): string[] {
  const top = Math.max(bottom + rows.length, ...block.map(([, y]) => y + 1));
  const sky = Array<string>(top - bottom - rows.length).fill(".......");
  const cells = [...sky, ...rows].map((row) => [...row]);
  for (const [x, y] of block) cells[top - 1 - y][x] = "@";
  return walled(
    cells.map((row) => row.join("")),
    bottom === 0,
  );
}
