/** x is the column, counted from the left. y is the row, counted from the floor. */
export type Point = readonly [x: number, y: number];

/** The points that one rock covers. */
export type Block = readonly Point[];

export type Move = "<" | ">" | "down";

export const OFFSETS: Record<Move, Point> = { "<": [-1, 0], ">": [1, 0], down: [0, -1] };

/** The same block in a new place. This does not check whether the place is free. */
export function moved(block: Block, [dx, dy]: Point): Block {
  return block.map(([x, y]) => [x + dx, y + dy]);
}
