// The choices that the write-up's chamber makes, each of which a mistake may make otherwise.
import { Block } from "../../day17/block";
import { spawn, WIDTH } from "../../day17/shapes";

/** The rocks at rest. Each row is a number, whose bit x is column x. */
export class Pile {
  readonly rows: number[] = [];
  /** What the solver takes for the height. */
  height = 0;

  constructor(readonly width: number) {}

  isWall(x: number): boolean {
    return x < 0 || x >= this.width;
  }

  /** The floor and the walls are as solid as rock. */
  isSolid(x: number, y: number): boolean {
    if (this.isWall(x) || y < 0) return true;
    return y < this.rows.length && (this.rows[y] & (1 << x)) !== 0;
  }

  fill(x: number, y: number): void {
    while (this.rows.length <= y) this.rows.push(0);
    this.rows[y] |= 1 << x;
    this.height = Math.max(this.height, y + 1);
  }

  add(block: Block): void {
    for (const [x, y] of block) this.fill(x, y);
  }
}

export interface FallRules {
  width: number;
  /** The jets as the solver has them. = pushes nowhere. */
  read: (jets: string) => string;
  spawn: (fallen: number, height: number) => Block;
  /** Whether the rock's cell number `i` is kept out of (x, y). `move` is −1 or 1 for a push, and 0 for a fall. */
  stops: (pile: Pile, x: number, y: number, move: number, i: number) => boolean;
  settle: (pile: Pile, block: Block) => void;
  /** The index of the next rock's first jet, given that of the last jet used. */
  resume: (last: number) => number;
  /** The rules hold for this shape alone. The other shapes follow the right ones. */
  onlyFor?: number;
}

export const RIGHT_RULES: FallRules = {
  width: WIDTH,
  read: (jets) => jets,
  spawn,
  stops: (pile, x, y) => pile.isSolid(x, y),
  settle: (pile, block) => pile.add(block),
  resume: (last) => last + 1,
};
