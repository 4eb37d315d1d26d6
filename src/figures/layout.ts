import { max, sum } from "d3-array";
import { COLOUR, Figure, GUTTER, Panel, FIGURE_WIDTH } from "./figure";
import { at, BOLD, draw, element, LINE_HEIGHT, paragraph, rect, Style } from "./svg";

const MARGIN = 12;

/** What every drawing inherits. */
export const ROOT_STYLE: Style = {
  xmlns: "http://www.w3.org/2000/svg",
  fill: COLOUR.ink,
  "font-family": "DejaVu Sans, Verdana, sans-serif",
  "font-size": 13,
};

export interface Sheet {
  svg: string;
  width: number;
  height: number;
}

/** The whole figure as one SVG on opaque white, which a dark theme cannot show through. */
export function layOut({ caption, panels, legend = "" }: Figure): Sheet {
  const heading = paragraph(MARGIN, MARGIN + 10, caption, 83, BOLD, { "font-size": 14 });
  let y = MARGIN + LINE_HEIGHT * heading.length + 12;
  const rows = intoRows(panels).map((row) => {
    let x = MARGIN + Math.floor((FIGURE_WIDTH - widthOf(row)) / 2);
    const placed = row.map(({ width, body }) =>
      at((x += width + GUTTER) - width - GUTTER, y, body),
    );
    y += (max(row, ({ height }) => height) ?? 0) + GUTTER;
    return placed;
  });
  const footing = paragraph(MARGIN, y + 8, legend, 102, { fill: COLOUR.grey });
  const width = FIGURE_WIDTH + 2 * MARGIN;
  const height = Math.ceil(y + (legend ? LINE_HEIGHT * footing.length + MARGIN : 0));
  const paper = rect(0, 0, width, height, { fill: COLOUR.paper });
  const root = { ...ROOT_STYLE, width, height };
  return { svg: element("svg", root, draw(paper, heading, rows, footing)), width, height };
}

function intoRows(panels: readonly Panel[]): Panel[][] {
  const rows: Panel[][] = [];
  for (const panel of panels) {
    const last = rows.at(-1);
    if (last && widthOf([...last, panel]) <= FIGURE_WIDTH) last.push(panel);
    else rows.push([panel]);
  }
  return rows;
}

function widthOf(row: readonly Panel[]): number {
  return sum(row, ({ width }) => width + GUTTER) - GUTTER;
}
