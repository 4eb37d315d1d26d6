/** x counts columns from the left wall, and y counts rows up from the floor. Both start at 0. */
export type Point = readonly [x: number, y: number];

/** A rock, as the set of points that it covers. */
export type Block = readonly Point[];

export type Move = "<" | ">" | "down";

export const OFFSETS: Record<Move, Point> = { "<": [-1, 0], ">": [1, 0], down: [0, -1] };

/** The same block somewhere else. Whether there is room for it is the chamber's business. */
export function moved(block: Block, [dx, dy]: Point): Block {
  return block.map(([x, y]) => [x + dx, y + dy]);
}
