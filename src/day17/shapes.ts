import { Block, moved, Point } from "./block";

/** The chamber's width. */
export const WIDTH: number = 7;
export const COLUMNS: readonly number[] = Array.from({ length: WIDTH }, (_, x) => x);

/** Draws a row whose bit x is column x. */
export function drawRow(bits: number, width: number = WIDTH): string {
  return Array.from({ length: width }, (_, x) => ".#"[(bits >> x) & 1]).join("");
}

/** Reads a drawing, top row first, into a block whose lower left corner is (0, 0). */
function shape(...rows: string[]): Block {
  return rows.flatMap((row, fromTop) =>
    [...row].flatMap((cell, x): Point[] =>
      cell === "#" ? [[x, rows.length - 1 - fromTop]] : [],
    ),
  );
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
