import { Block } from "../../day17/block";
import { ROCK_ROWS, Tower } from "../../day17/engine/tower";
import { WIDTH as COLUMNS } from "../../day17/shapes";
import { COLOUR, count, SERIES } from "../figure";
import { draw, element, line, outline, QUIET, rect, RIGHT, Style, text } from "../svg";

/** A view of the chamber's rows from `from` up to `to`, with its top left corner at (0, 0). */
export class Shaft {
  readonly width: number;
  readonly height: number;

  constructor(
    readonly size: number,
    readonly from: number,
    readonly to: number,
  ) {
    this.width = size * COLUMNS;
    this.height = size * (to - from);
  }

  /** Where the bottom of a row is. */
  y(row: number): number {
    return this.size * (this.to - row);
  }

  walls(): string {
    const wall = outline(COLOUR.grey, 1.5);
    return draw(
      rect(0, 0, this.width, this.height, { fill: COLOUR.ground }),
      this.size >= 12 ? this.gridLines() : "",
      [-1, this.width + 1].map((x) => line(x, 0, x, this.height, wall)),
      this.from === 0 ? line(-2, this.height + 1, this.width + 2, this.height + 1, wall) : "",
    );
  }

  cells(block: Block, style: Style): string[] {
    return this.inView(block).map(([x, y]) =>
      rect(this.size * x, this.y(y + 1), this.size, this.size, style),
    );
  }

  /** Rock number `index`, in its shape's colour. */
  rock(block: Block, index: number, style: Style = {}): string {
    const seam = this.size >= 8 ? this.border(block, COLOUR.paper, 1) : "";
    return draw(this.cells(block, { fill: SERIES[index % SERIES.length], ...style }), seam);
  }

  /** The rocks of a tower from moment `first` to moment `last`. */
  rocks(tower: Tower, first: number, last: number, style: Style = {}): string[] {
    const drawn: string[] = [];
    for (let rock = first; rock < last; rock++)
      if (tower.restRows[rock] < this.to && tower.restRows[rock] + ROCK_ROWS > this.from)
        drawn.push(this.rock(tower.block(rock), rock, style));
    return drawn;
  }

  /** A line round the outside of a block. */
  border(block: Block, stroke: string = COLOUR.ink, width: number = 2): string {
    const lacks = (x: number, y: number): boolean => !block.some(([u, v]) => u === x && v === y);
    const side = (x: number, y: number, along: string): string =>
      `M${this.size * x} ${this.y(y)}${along}${this.size}`;
    const sides = this.inView(block).flatMap(([x, y]) => [
      lacks(x, y + 1) ? side(x, y + 1, "h") : "",
      lacks(x, y - 1) ? side(x, y, "h") : "",
      lacks(x - 1, y) ? side(x, y + 1, "v") : "",
      lacks(x + 1, y) ? side(x + 1, y + 1, "v") : "",
    ]);
    return element("path", {
      d: sides.join(""),
      ...outline(stroke, width),
      "stroke-linecap": "square",
    });
  }

  /** A box round some rows. */
  band(from: number, to: number, stroke: string = COLOUR.red): string {
    const [low, high] = [Math.max(from, this.from), Math.min(to, this.to)];
    return rect(-4, this.y(high), this.width + 8, this.size * (high - low), outline(stroke, 2.5));
  }

  rowLabels(rows: readonly number[]): string[] {
    return [...new Set(rows)]
      .filter((row) => row >= this.from && row < this.to)
      .map((row) => text(-9, this.y(row + 0.5), count(row), RIGHT, QUIET));
  }

  private gridLines(): string[] {
    const faint = outline(COLOUR.paper, 1);
    const every = (length: number): number[] => Array.from({ length }, (_, i) => i * this.size);
    return [
      ...every(COLUMNS).map((x) => line(x, 0, x, this.height, faint)),
      ...every(this.to - this.from).map((y) => line(0, y, this.width, y, faint)),
    ];
  }

  private inView(block: Block): Block {
    return block.filter(([, y]) => y >= this.from && y < this.to);
  }
}
