import { range } from "d3-array";
import { Pile } from "../../day17/chamber";
import { count, plural } from "../../common/words";
import { across, Figure } from "../figure";
import { at, panel, text } from "../svg";
import { rowsAround, Shaft } from "./shaft";

const ROWS = 30;
const MOST_COLUMNS = 140;

/** The tower that a reader's own code has built, with any width and any number of shapes. */
export function experimentFigure(
  { blocks, height }: Pick<Pile, "blocks" | "height">,
  width: number,
  shapes: number,
): Figure {
  const columns = range(Math.min(width, MOST_COLUMNS));
  const size = Math.min(12, Math.floor((across(2) - 70) / columns.length));
  const ends = { "the bottom": -1, "the top": Math.max(-1, height - ROWS) };
  const panels = Object.entries(ends).map(([title, from]) => {
    const shaft = new Shaft(size, [[from, from + ROWS]], 0, columns);
    const rocks = blocks.map((block, i) => {
      const [low, high] = rowsAround(block, 0);
      const shown = block.filter(([x]) => x < MOST_COLUMNS);
      return high > from && low < from + ROWS ? shaft.rock(shown, i % shapes) : "";
    });
    const labels = shaft.rowLabels([Math.max(0, from), from + ROWS - 1]);
    const drawn = at(56, 24, text(0, -14, title), shaft.walls(), rocks, labels);
    return panel(Math.max(150, shaft.width + 70), shaft.height + 26, drawn);
  });
  const cut = width > MOST_COLUMNS ? ` Only the first ${MOST_COLUMNS} columns are shown.` : "";
  return {
    caption: `With this code, ${plural(blocks.length, "rock")} make a tower of ${plural(height, "row")}.${cut}`,
    description: `The picture shows the bottom and the top of that tower, which is ${count(width)} columns wide.`,
    legend: "The small numbers beside the tower are row numbers, which start at 0.",
    panels,
  };
}
