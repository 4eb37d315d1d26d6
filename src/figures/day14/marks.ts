// What notebook 04 draws on a platform. A segment is a pale band, and a tie is a diamond.
import { sort } from "d3-array";
import { Cell } from "../../day14/study/rolls";
import { Segment } from "../../day14/study/segment";
import { Grid } from "../../input/parse";
import { COLOUR, Panel, SERIES } from "../figure";
import { at, BOLD, circle, Drawing, element, outline, panel, rect, SMALL, text } from "../svg";
import { cubes, middle } from "./board";

export const colourOf = (i: number): string => SERIES[i % SERIES.length];

/** The marks for one platform, whose cells are `size` wide. */
export class Marks {
  constructor(
    readonly grid: Grid,
    readonly size: number,
    private readonly ground: Drawing = cubes(grid, size),
  ) {}

  /** The cubes with something drawn on them, between a title and some lines of notes. */
  panel(width: number, title: string, notes: readonly string[], ...drawn: Drawing[]): Panel {
    const foot = 22 + this.size * this.grid.length;
    const below = notes.map((words, i) => text(0, foot + 12 + 15 * i, words, SMALL));
    const board = at(0, 22, this.ground, drawn);
    return panel(width, foot + 20 + 15 * notes.length, text(0, 9, title, BOLD), board, below);
  }

  band({ cells }: Segment, colour: string): string {
    const ends = sort([cells[0], cells[cells.length - 1]], ([x, y]) => x + y);
    const [[left, top], [right, bottom]] = ends.map((cell) => middle(cell, this.size));
    const half = this.size / 2 - 2;
    const style = { ...outline(colour, 1), fill: colour, "fill-opacity": 0.2, rx: half / 2 };
    return rect(left - half, top - half, right - left + 2 * half, bottom - top + 2 * half, style);
  }

  /** `width` is in cells. */
  diamonds(cells: readonly Cell[], width: number, stroke: string, fill: string = stroke): string {
    const r = Math.round(2 * width * this.size) / 4;
    const shapes = cells.map((cell) => {
      const [x, y] = middle(cell, this.size);
      return `M${x.toFixed(1)} ${(y - r).toFixed(1)}l${r} ${r} -${r} ${r} -${r} -${r}z`;
    });
    return element("path", { d: shapes.join(""), ...outline(stroke, 1.5), fill });
  }

  disc(cell: Cell, fill: string, stroke: string = COLOUR.paper): string {
    return circle(...middle(cell, this.size), 0.34 * this.size, { ...outline(stroke, 1), fill });
  }
}
