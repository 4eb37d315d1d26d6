// Other summaries of a tower's surface, for use in a key.
import { Point } from "../block";
import { COLUMNS, WIDTH } from "../shapes";
import { Stack, Surface } from "../shortcut";

/** The top `count` rows, each as one character whose bits are its cells. */
export function topRows(count: number): Surface {
  return (stack) => {
    const rows: number[] = [];
    for (let y = stack.height - 1; rows.length < count; y--) {
      let bits = 0;
      for (let x = 0; x < WIDTH; x++) if (stack.isSolid(x, y)) bits |= 1 << x;
      rows.push(bits);
    }
    return String.fromCharCode(...rows);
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
