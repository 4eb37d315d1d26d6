// Other summaries of a tower's surface, for use in a key.
import { Point } from "../block";
import { COLUMNS } from "../shapes";
import { Stack, Surface, topRow } from "../shortcut";

/** The top `count` rows. */
export function topRows(count: number): Surface {
  return (stack) => {
    const rows: string[] = [];
    for (let depth = 0; depth < count; depth++) rows.push(topRow(stack, depth));
    return rows.join("\n");
  };
}

/** How far below the top each column's highest cell is. */
export function columnDepths(stack: Stack): string {
  const depthOf = (x: number): number => {
    let depth = 0;
    while (!stack.isSolid(x, stack.height - 1 - depth)) depth++;
    return depth;
  };
  return COLUMNS.map(depthOf).join();
}

/** The empty cells that can be reached from above by going left, right or down. */
export function flood(stack: Stack): Point[] {
  const reached: Point[] = [];
  for (let y = stack.height - 1, above = COLUMNS; above.length > 0; y--) {
    const row = new Set(above.filter((x) => !stack.isSolid(x, y)));
    for (const x of row)
      for (const next of [x - 1, x + 1]) if (!stack.isSolid(next, y)) row.add(next);
    above = [...row];
    for (const x of above) reached.push([x, y]);
  }
  return reached;
}
