import { Block, moved, Point } from "./block";

/** The number of columns between the walls. */
export const WIDTH: number = 7;
export const COLUMNS: readonly number[] = Array.from({ length: WIDTH }, (_, x) => x);

/** Draws a row from its bits. Bit x is set if column x is solid. */
export function drawRow(bits: number, width: number = WIDTH): string {
  return Array.from({ length: width }, (_, x) => ".#"[(bits >> x) & 1]).join("");
}

/** Turns a drawing into a block. The drawing's lower left corner becomes (0, 0). */
export function shape(...rows: string[]): Block {
  const points: Point[] = [];
  for (const [i, row] of rows.entries())
    for (let x = 0; x < row.length; x++)
      if (row[x] === "#") points.push([x, rows.length - 1 - i]);
  return points;
}

/** The five shapes, in the order in which they fall. */
export const SHAPES: readonly Block[] = [
  shape("####"),
  shape(".#.", "###", ".#."),
  shape("..#", "..#", "###"),
  shape("#", "#", "#", "#"),
  shape("##", "##"),
];
for (const list of [SHAPES, ...SHAPES, ...SHAPES.flat()]) Object.freeze(list);

export const SHAPE_NAMES: readonly string[] = ["bar", "plus", "angle", "pole", "square"];

/** A rock appears two columns from the left wall and three rows above the tower. */
export function spawn(fallen: number, height: number): Block {
  return moved(SHAPES[fallen % SHAPES.length], [2, height + 3]);
}
