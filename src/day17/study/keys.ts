// Other ways to describe the top of a tower in a key.
import { Point } from "../block";
import { AnyChamber } from "../chamber";
import { COLUMNS, WIDTH } from "../shapes";

/** The top `count` rows. To keep the key short, each row is packed into one character. */
export function topRows(count: number): (chamber: AnyChamber) => string {
  return (chamber) => {
    const rows: number[] = [];
    for (let y = chamber.height - 1; rows.length < count; y--) {
      let bits = 0;
      for (let x = 0; x < WIDTH; x++) if (chamber.isSolid(x, y)) bits |= 1 << x;
      rows.push(bits);
    }
    return String.fromCharCode(...rows);
  };
}

/** For each column, how far below the top of the tower its highest solid cell is. */
export function columnDepths(chamber: AnyChamber): string {
  const depthOf = (x: number): number => {
    let depth = 0;
    while (!chamber.isSolid(x, chamber.height - 1 - depth)) depth++;
    return depth;
  };
  return COLUMNS.map(depthOf).join();
}

/** The empty cells that can be reached from above by going left, right or down. */
export function flood(chamber: AnyChamber): Point[] {
  const reached: Point[] = [];
  for (let y = chamber.height - 1, above = COLUMNS; above.length > 0; y--) {
    // Water comes down from the row above, and then spreads left and right.
    const row = new Set(above.filter((x) => !chamber.isSolid(x, y)));
    for (const x of row)
      for (const next of [x - 1, x + 1]) if (!chamber.isSolid(next, y)) row.add(next);
    above = [...row];
    for (const x of above) reached.push([x, y]);
  }
  return reached;
}
