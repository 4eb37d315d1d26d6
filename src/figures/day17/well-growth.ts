import { range } from "d3-array";
import { COLUMNS } from "../../day17/shapes";
import { tryWell, WellTrial } from "../../day17/study/well-trial";
import { count, plural } from "../../words";
import { across, COLOUR, Figure, Panel } from "../figure";
import { at, bracket, element, note, panel, rect, text } from "../svg";
import { Shaft } from "./shaft";
import { refuseUnproved } from "./well-proof";
import { wellMark } from "./wells";
import { Span } from "../../day17/engine/window";
import { startOf, stepped, STEPPERS, STEPPING_KEYS, Toy } from "../toy";

const MOST_SPANS = 4;
const HEIGHT = 400;
const CELL = 9;

/** The tower some spans on, squeezed to fit, and its two ends. Live, the reader drags through them. */
export function growingWellFigure(trial: WellTrial, wanted: number): Figure {
  refuseUnproved(trial);
  const { tower, start, end, bottom, quietFrom, top, topRise, wellRise, copyHeight } = trial;
  const spans = Math.min(wanted, MOST_SPANS);
  const moment = start + spans * (end - start);
  const height = tower.dropUntil(moment).heights[moment];
  const [low, quietFoot] = [bottom + spans * wellRise, quietFrom + spans * wellRise];
  const squeeze = HEIGHT / (top + MOST_SPANS * topRise);
  const y = (row: number): number => HEIGHT - squeeze * row;
  const cells = [...tower.rowsAt(moment, 0, height)].flatMap((row, at) =>
    COLUMNS.filter((x) => (row >> x) & 1).map(
      (x) => `M${CELL * x} ${y(at + 0.5).toFixed(2)}h${CELL}`,
    ),
  );
  const width = CELL * COLUMNS.length;
  const copies = range(spans).map((i) => {
    const [from, to] = [y(quietFoot + (i + 1) * copyHeight), y(quietFoot + i * copyHeight)];
    return [
      rect(0, from + 1, width, to - from - 2, { fill: COLOUR.orange, opacity: 0.35 }),
      bracket(width + 6, from + 1, to - 1, `a copy:\n${plural(copyHeight, "row")}`),
    ];
  });
  const whole = at(
    4,
    24,
    rect(0, y(height), width, squeeze * height, { fill: COLOUR.ground }),
    element("path", { d: cells.join(""), stroke: COLOUR.grey, "stroke-width": squeeze.toFixed(3) }),
    copies,
    note(width + 6, y(height), "← the top"),
    note(width + 6, (y(low) + y(quietFoot)) / 2 + 2, "← the bottom"),
  );
  return {
    caption: `After ${plural(moment, "rock")}, both ends of the well look the same as they did after ${count(start)}. The quiet stretch is ${plural(spans * copyHeight, "row")} longer.`,
    description: `The tower is ${height} rows high, and the well's bottom is at row ${low}.`,
    panels: [
      panel(across(4), HEIGHT + 26, text(0, 8, "the whole tower"), whole),
      endsPanel(trial, 0),
      endsPanel(trial, spans),
    ],
    live: startOf(wellGrowth, { jets: tower.jets, start, end, spans }),
  };
}

function endsPanel(trial: WellTrial, spans: number): Panel {
  const { tower, start, end, bottom, top, topRise, wellRise, deepMoments } = trial;
  const later = spans * (end - start);
  const [low, height] = [bottom + spans * wellRise, top + spans * topRise];
  const ends = new Shaft(11, [
    [low - 3, low + 14],
    [height - 15, height + 1],
  ]);
  const rocks = ends.rocks(tower, 0, start + later);
  const well = wellMark(ends, tower, deepMoments[0] + later, height - 14);
  const title = `after ${plural(start + later, "rock")}`;
  const drawn = at(44, 24, ends.walls(), well, rocks, ends.rowLabels([low, height - 1]));
  return panel(across(4) - 14, ends.height + 26, text(30, 8, title), drawn);
}

export const wellGrowth: Toy<Span & { jets: string; spans: number }> = {
  id: "well-growth",
  name: "A well, span by span",
  hint: "Move the slider to add spans. The two ends keep their shape, and only their row numbers change.",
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
