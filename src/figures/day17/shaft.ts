import { range } from "d3-array";
import { Block } from "../../day17/block";
import { ROCK_ROWS, Tower } from "../../day17/engine/tower";
import { COLUMNS } from "../../day17/shapes";
import { count } from "../../common/words";
import { COLOUR, SERIES } from "../figure";
import { CENTRED, draw, element, line, outline, QUIET, rect, RIGHT, Style, text } from "../svg";

/** The rows from the first up to, but not including, the second. The floor is row -1. */
export type RowRange = readonly [from: number, to: number];

/** The height of the mark where rows are left out. */
const BREAK = 24;
const FEWEST_ROWS_LEFT_OUT = 5;

/** The rows that a block is in, and `margin` more on each side. */
export function rowsAround(block: Block, margin: number = 1): RowRange {
  const rows = block.map(([, y]) => y);
  return [Math.min(...rows) - margin, Math.max(...rows) + 1 + margin];
}

/** A view of some of the chamber's rows, with its top left corner at (0, 0). */
export class Shaft {
  readonly width: number;
  readonly height: number;
  readonly from: number;
  readonly to: number;
  /** From the lowest up, with a break between each and the next. */
  private readonly pieces: RowRange[];
  /** The pieces before they are cut off at the floor. A raised view may show more of them. */
  private readonly merged: [number, number][] = [];

  /** Shows the `wanted` rows. The rows between them are shown too, if `most` rows allow it. */
  constructor(
    readonly size: number,
    wanted: readonly RowRange[],
    most: number = 0,
    private readonly columns: readonly number[] = COLUMNS,
  ) {
    const lowest = Math.min(...wanted.map(([from]) => from));
    this.from = Math.max(-1, lowest);
    this.to = Math.max(...wanted.map(([, to]) => to));
    for (const [from, to] of [...wanted].sort(([a], [b]) => a - b)) {
      const last = this.merged.at(-1);
      if (last && (this.to - lowest <= most || from - last[1] < FEWEST_ROWS_LEFT_OUT))
        last[1] = Math.max(last[1], to);
      else this.merged.push([from, to]);
    }
    this.pieces = this.merged
      .filter(([, to]) => to > -1)
      .map(([from, to]) => [Math.max(-1, from), to]);
    this.width = size * columns.length;
    this.height = this.y(this.from);
  }

  /** The same view, `rise` rows higher. */
  raised(rise: number): Shaft {
    return new Shaft(
      this.size,
      this.merged.map(([from, to]) => [from + rise, to + rise]),
    );
  }

  /** Where the bottom of a row is. */
  y(row: number): number {
    return this.pieces.reduce((y, [from, to], i) => {
      const isPastBreak = i + 1 < this.pieces.length && row <= to;
      return y + this.size * Math.max(0, to - Math.max(row, from)) + (isPastBreak ? BREAK : 0);
    }, 0);
  }

  /** The walls, the floor and the breaks. */
  walls(): string {
    const wall = outline(COLOUR.grey, 1.5);
    const pieces = this.pieces.map(([from, to], i) => {
      const [top, bottom] = [this.y(to), this.y(from)];
      const rules = [
        this.columns.map((x) => `M${this.size * x} ${top}V${bottom}`),
        range(from, to).map((row) => `M0 ${this.y(row)}h${this.width}`),
      ];
      const leftOut = i > 0 ? `${count(from - this.pieces[i - 1][1])} more` : "";
      return [
        rect(0, top, this.width, bottom - top, { fill: COLOUR.ground }),
        this.size >= 10 ? element("path", { d: draw(rules), ...outline(COLOUR.paper, 1) }) : "",
        [-1, this.width + 1].map((x) => line(x, top, x, bottom, wall)),
        leftOut && text(this.width / 2, bottom + BREAK / 2, `⋮ ${leftOut}`, QUIET, CENTRED),
      ];
    });
    const floor = this.columns.map((x) => [x, -1] as const);
    return draw(pieces, this.cells(floor, { fill: COLOUR.grey }));
  }

  cells(block: Block, style: Style): string {
    const { size } = this;
    const squares = this.inView(block).map(
      ([x, y]) => `M${size * x} ${this.y(y + 1)}h${size}v${size}h-${size}z`,
    );
    return squares.length > 0 ? element("path", { d: squares.join(""), ...style }) : "";
  }

  /** The rock that follows a moment, in its shape's colour. */
  rock(block: Block, moment: number, style: Style = {}): string {
    const seam = this.size >= 8 ? this.border(block, COLOUR.paper, 1) : "";
    return draw(this.cells(block, { fill: SERIES[moment % SERIES.length], ...style }), seam);
  }

  /** A rock that the caption speaks of, with an outline and its number as `data-rock`. */
  named(block: Block, moment: number, number: number | bigint = moment + 1): string {
    return draw(this.rock(block, moment, { "data-rock": `${number}` }), this.border(block));
  }

  /** The rocks of a tower from moment `first` to moment `last`. */
  rocks(tower: Tower, first: number, last: number, style: Style = {}): string[] {
    return this.momentsInView(tower, first, last).map((i) => this.rock(tower.block(i), i, style));
  }

  momentsInView({ restRows }: Tower, first: number, last: number): number[] {
    const isNear = (y: number): boolean =>
      this.pieces.some(([from, to]) => y < to && y + ROCK_ROWS > from);
    const moments: number[] = [];
    for (let i = first; i < last; i++) if (isNear(restRows[i])) moments.push(i);
    return moments;
  }

  /** The walls, and the tower of a moment in grey. */
  backdrop(tower: Tower, moment: number): string {
    return draw(this.walls(), this.rocks(tower, 0, moment, { fill: COLOUR.line }));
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
    const style = { ...outline(stroke, width), "stroke-linecap": "square" };
    return sides.length > 0 ? element("path", { d: sides.join(""), ...style }) : "";
  }

  /** A box round some rows. */
  band(from: number, to: number, style: Style = outline(COLOUR.red, 2.5)): string {
    return rect(-4, this.y(to), this.width + 8, this.y(from) - this.y(to), style);
  }

  crosses(cells: Block): string[] {
    const style = { fill: COLOUR.ink, "font-size": this.size + 3, "font-weight": "bold" };
    return this.inView(cells).map(([x, y]) =>
      text(this.size * (x + 0.5), this.y(y + 0.5), "×", CENTRED, style),
    );
  }

  /** The numbers of some rows, but none so close to an earlier one that they would overlap. */
  rowLabels(rows: readonly number[]): string[] {
    const shown = rows.filter((row) => row >= 0 && this.shows(row));
    return shown
      .filter((row, i) =>
        shown.slice(0, i).every((other) => Math.abs(this.y(other) - this.y(row)) >= 11),
      )
      .map((row) => text(-8, this.y(row + 0.5), count(row), RIGHT, QUIET));
  }

  private shows(row: number): boolean {
    return this.pieces.some(([from, to]) => row >= from && row < to);
  }

  private inView(block: Block): Block {
    return block.filter(([, y]) => this.shows(y));
  }
}
