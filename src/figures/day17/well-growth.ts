import { range } from "d3-array";
import { COLUMNS } from "../../day17/shapes";
import { tryWell, WellTrial } from "../../day17/study/well-trial";
import { count, plural } from "../../words";
import { across, COLOUR, Figure, Panel } from "../figure";
import { at, BOLD, bracket, CENTRED, element, outline, panel, QUIET, rect, text } from "../svg";
import { Shaft } from "./shaft";
import { refuseUnproved } from "./well-proof";
import { Span } from "../../day17/engine/window";
import { startOf, stepped, STEPPERS, STEPPING_KEYS, Toy } from "../toy";

const MOST_SPANS = 4;
const HEIGHT = 400;
const CELL = 9;

const BLOCKS_HEIGHT = 300;

/** The tower at three moments, as zones and copies, each with its rows. */
export function copiesFigure(trial: WellTrial): Figure {
  refuseUnproved(trial);
  const { start, end, bottom, quietFrom, quietTo, top, wellRise, gap } = trial;
  const panels = range(3).map((spans) => {
    const blocks = [
      { name: "the bottom", rows: quietFrom - bottom, size: 36, fill: COLOUR.paleBlue },
      ...range(spans).map(() => ({ name: "a copy", rows: gap, size: 54, fill: COLOUR.paleOrange })),
      { name: "the well at first", rows: quietTo - quietFrom, size: 68, fill: COLOUR.ground },
      { name: "the top", rows: top - quietTo, size: 36, fill: COLOUR.paleBlue },
    ];
    let [row, y] = [bottom + spans * wellRise, BLOCKS_HEIGHT - 12 * spans];
    const drawn = blocks.map(({ name, rows, size, fill }) => {
      const label = rows > 1 ? `rows ${count(row)}–${count(row + rows - 1)}` : `row ${count(row)}`;
      [row, y] = [row + rows, y - size];
      return at(
        56,
        y + size / 2,
        rect(-54, -size / 2, 108, size, { ...outline(COLOUR.grey, 1), fill }),
        text(0, -7, name, CENTRED, { "font-size": 11 }),
        text(0, 7, label, CENTRED, QUIET),
      );
    });
    const title = plural(start + spans * (end - start), "rock");
    return panel(across(6), BLOCKS_HEIGHT + 2, text(56, y - 12, title, CENTRED, BOLD), drawn);
  });
  return {
    caption: "Each tower is the one before it, with one more copy put in.",
    description: `The tower at three moments. Each span lifts the bottom by ${plural(wellRise, "row")}, and adds a copy of ${gap} rows above it.`,
    legend: "Not to scale. The rows below the bottom of the well are buried, and left out.",
    panels,
  };
}

/** The tower some spans on, squeezed to fit, and its two ends. Live, the reader drags through them. */
export function growingWellFigure(trial: WellTrial, wanted: number): Figure {
  refuseUnproved(trial);
  const { tower, start, end, bottom, quietFrom, top, topRise, wellRise, gap } = trial;
  const spans = Math.min(wanted, MOST_SPANS);
  const moment = start + spans * (end - start);
  const height = tower.dropUntil(moment).heights[moment];
  const [low, lining] = [bottom + spans * wellRise, quietFrom + spans * wellRise];
  const squeeze = HEIGHT / (top + MOST_SPANS * topRise);
  const y = (row: number): number => HEIGHT - squeeze * row;
  const cells = [...tower.rowsAt(moment, 0, height)].flatMap((row, at) =>
    COLUMNS.filter((x) => (row >> x) & 1).map(
      (x) => `M${CELL * x} ${y(at + 0.5).toFixed(2)}h${CELL}`,
    ),
  );
  const width = CELL * COLUMNS.length;
  const copies = range(spans).map((i) => {
    const [from, to] = [y(lining + (i + 1) * gap), y(lining + i * gap)];
    return [
      rect(0, from + 1, width, to - from - 2, { fill: COLOUR.orange, opacity: 0.35 }),
      bracket(width + 6, from + 1, to - 1, `${count(gap)} more rows`),
    ];
  });
  const whole = at(
    4,
    24,
    rect(0, y(height), width, squeeze * height, { fill: COLOUR.ground }),
    element("path", { d: cells.join(""), stroke: COLOUR.grey, "stroke-width": squeeze.toFixed(3) }),
    copies,
    bracket(width + 6, y(height) + 1, y(lining + spans * gap) - 1, "as at first"),
    rect(-2, y(lining), width + 4, y(low) - y(lining), outline(COLOUR.red, 1.5)),
  );
  return {
    caption: `${plural(spans, "span")} on, after ${plural(moment, "rock")}, both ends look as they did, and the well is ${plural(spans * gap, "row")} longer.`,
    description: `The tower is ${height} rows high, and the well's bottom is at row ${low}.`,
    legend: "Box: where the next span's deep rocks will land.",
    panels: [
      panel(across(4), HEIGHT + 26, text(0, 8, "the whole, squeezed"), whole),
      endsPanel(trial, 0, "its ends at first"),
      endsPanel(trial, spans, "its ends now"),
    ],
    live: startOf(wellGrowth, { jets: tower.jets, start, end, spans }),
  };
}

function endsPanel(trial: WellTrial, spans: number, title: string): Panel {
  const { tower, start, end, bottom, top, topRise, wellRise } = trial;
  const [low, height] = [bottom + spans * wellRise, top + spans * topRise];
  const ends = new Shaft(11, [
    [low - 3, low + 14],
    [height - 15, height + 1],
  ]);
  const rocks = ends.rocks(tower, 0, start + spans * (end - start));
  const drawn = at(44, 24, ends.walls(), rocks, ends.rowLabels([low, height - 1]));
  return panel(across(4) - 14, ends.height + 26, text(30, 8, title), drawn);
}

export const wellGrowth: Toy<Span & { jets: string; spans: number }> = {
  id: "well-growth",
  name: "A well, span by span",
  hint: "Drag through the spans. The two ends keep their shape, and only their row numbers change.",
  keys: STEPPING_KEYS,
  controls: ({ spans }) => [
    {
      kind: "slider",
      id: "spans",
      label: "Spans",
      min: 0,
      max: MOST_SPANS,
      value: spans,
      says: plural(spans, "span"),
    },
    ...STEPPERS,
  ],
  act: (state, action) => ({ ...state, spans: stepped(state.spans, action, 0, MOST_SPANS) }),
  draw: ({ jets, start, end, spans }) => growingWellFigure(tryWell(jets, { start, end }), spans),
};
