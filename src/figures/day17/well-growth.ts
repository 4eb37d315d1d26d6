// What each span does to a tower with a well.
import { cross, range } from "d3-array";
import { Span } from "../../day17/engine/window-proof";
import { tryWell, WellTrial } from "../../day17/study/well-trial";
import { count, plural } from "../../common/words";
import { across, COLOUR, Figure, Panel } from "../figure";
import { at, bracket, CENTRED, Drawing, note, panel, QUIET, rect, text } from "../svg";
import { startOf, stepped, STEPPERS, STEPPING_KEYS, Toy } from "../toy";
import { Shaft } from "./shaft";
import { refuseUnproved, towerHeading } from "./well-proof";
import { beside, pathOf, RowLabel, scene } from "./wells";

const MOST_SPANS = 3;
/** The height of the box for a copy. */
const COPY = 40;

/** The first tower, and the tower after each of some spans. Live, the reader adds spans. */
export function growingWellFigure(trial: WellTrial, wanted: number = 2): Figure {
  refuseUnproved(trial);
  const { tower, start, end, topRise, wellRise, copyHeight } = trial;
  const spans = Math.min(wanted, MOST_SPANS);
  return {
    caption: `After ${plural(start + spans * (end - start), "rock")}, the quiet stretch is ${spans} × ${count(copyHeight)} = ${plural(spans * copyHeight, "row")} longer than at first.`,
    description: `Each span lifts the top by ${topRise} rows and the bottom by ${wellRise}, and adds one copy to the quiet stretch.`,
    legend: "The top is not drawn to scale.",
    panels: range(spans + 1).map((i) => towerPanel(trial, i, spans)),
    live: startOf(wellGrowth, { jets: tower.jets, start, end, spans }),
  };
}

/** A tower's two ends, with a box for each copy. It stands level with the tower of `most` spans. */
function towerPanel(trial: WellTrial, spans: number, most: number): Panel {
  const { tower, start, end, bottom, quietFrom, quietTo, top, topRise, wellRise } = trial;
  const [later, high, low] = [end - start, topRise, wellRise].map((each) => spans * each);
  const head = new Shaft(8, [[quietTo + high - 8, top + high]]);
  const foot = new Shaft(8, [[bottom + low, Math.min(quietFrom, bottom + 30) + low]]);
  const [footY, same] = [head.height + 24 + COPY * spans, spans > 0 ? "the same\n" : "the "];
  const rocks = (shaft: Shaft, row?: number): Drawing => [
    shaft.backdrop(tower.dropUntil(start + later), start + later),
    pathOf(shaft, tower, trial.deepMoments[0] + later, row),
  ];
  const copies = range(1, spans + 1).map((i) => [
    rect(0, footY - COPY * i, foot.width, COPY - 2, { fill: COLOUR.paleOrange }),
    note(foot.width / 2, footY - COPY * (i - 0.5), `a copy:\n${trial.copyHeight} rows`, CENTRED),
  ]);
  const quiet = `quiet\nstretch:\n${plural(quietTo + high - quietFrom - low, "row")}`;
  const { width, body } = scene(
    across(4),
    towerHeading(trial, spans),
    head,
    [[quietTo + high, top + high, `${same}top`]],
    [rocks(head), text(head.width / 2, head.height + 12, "⋮", CENTRED), copies],
    bracket(head.width + 6, head.y(quietTo + high) + 1, footY - 1, quiet),
    at(0, footY, rocks(foot, foot.to - 14), beside(foot, [[foot.from, foot.to, `${same}bottom`]])),
    note(0, footY + foot.height + 12, `⋮ ${plural(Math.max(0, foot.from), "buried row")}`, QUIET),
  );
  const drop = COPY * (most - spans);
  return panel(width, drop + footY + foot.height + 62, at(0, drop, body));
}

/** The bottom and the tile above it, before and after each of the first two spans. */
export function newBottomFigure(trial: WellTrial): Figure {
  refuseUnproved(trial);
  const { tower, start, end, bottom, quietFrom, wellRise } = trial;
  const size = Math.min(6, 360 / (quietFrom + wellRise - bottom));
  const panels = cross([0, 1], [0, 1], (span, isAfter) => {
    const [moment, later] = [span, span + isAfter].map((spans) => start + spans * (end - start));
    const [from, to] = [bottom + span * wellRise, quietFrom + span * wellRise];
    const seam = isAfter ? from + wellRise : to;
    const the = span > 0 ? "the same\n" : "the\n";
    const labels: RowLabel[] = [
      [seam, to + wellRise, the + (isAfter ? "new bottom" : "lowest tile")],
      [from, seam, the + (isAfter ? "buried rows" : "bottom")],
    ];
    const [name] = towerHeading(trial, span + isAfter);
    const heading = [`${isAfter ? "after" : "before"} span ${span + 1}`, name];
    const shaft = new Shaft(size, [[from, to + wellRise]]);
    const rocks = shaft.rocks(tower.dropUntil(later), moment, later);
    return scene(across(4), heading, shaft, labels, shaft.backdrop(tower, moment), rocks);
  });
  return {
    caption: "The same rocks land in the same way, so each span leaves the same new bottom.",
    description: `The bottom starts at row ${bottom}, then at row ${bottom + wellRise}, and then at row ${bottom + 2 * wellRise}.`,
    panels,
  };
}

export const wellGrowth: Toy<Span & { jets: string; spans: number }> = {
  id: "well-growth",
  name: "A well, span by span",
  hint: "Move the slider to add spans. Each span makes a new tower, with one copy more.",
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
