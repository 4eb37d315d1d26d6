import { Block } from "../block";
import { drawRow } from "../shapes";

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

  /** The rows from the top one down to row `bottom`. */
  draw(bottom: number): string[] {
    return this.rows
      .slice(bottom)
      .map((row) => drawRow(row, this.width))
      .reverse();
  }
}
