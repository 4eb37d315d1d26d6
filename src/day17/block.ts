/** x counts columns from the left wall and y rows up from the floor, both from 0. */
export type Point = readonly [x: number, y: number];

/** A rock, as the set of points that it covers. */
export type Block = readonly Point[];

export type Move = "<" | ">" | "down";

export const OFFSETS: Record<Move, Point> = { "<": [-1, 0], ">": [1, 0], down: [0, -1] };

/** The same block somewhere else. The chamber decides whether there is room for it. */
export function moved(block: Block, [dx, dy]: Point): Block {
  return block.map(([x, y]) => [x + dx, y + dy]);
}
