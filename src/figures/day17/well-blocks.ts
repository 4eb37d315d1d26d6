// The well proof as block diagrams, which leave the cells out.
import { pairs, range } from "d3-array";
import { WellTrial } from "../../day17/study/well-trial";
import { count, plural } from "../../words";
import { across, COLOUR, Figure, Panel } from "../figure";
import {
  at,
  BOLD,
  CENTRED,
  Drawing,
  element,
  line,
  note,
  outline,
  panel,
  QUIET,
  rect,
  RIGHT,
  SMALL,
  text,
  UPWARDS,
} from "../svg";
import { RowRange, Shaft } from "./shaft";
import { refuseUnproved, wellProofFigure } from "./well-proof";
import { wellMark } from "./wells";

const BLOCK_WIDTH = 92;
const MOST_TILE_ROWS = 30;

/** A box from height `top` down to `bottom`, with some lines of text in its middle. */
function block(x: number, top: number, bottom: number, fill: string, ...lines: string[]): Drawing {
  return [
    rect(x, top, BLOCK_WIDTH, bottom - top, { ...outline(COLOUR.grey, 1), fill }),
    note(x + BLOCK_WIDTH / 2, (top + bottom) / 2, lines.join("\n"), CENTRED),
  ];
}

function towerName(x: number, y: number, index: number): string {
  const name = `${["first", "second", "third"][index]} tower`;
  return text(x + BLOCK_WIDTH / 2, y, name, CENTRED, BOLD, { "font-size": 12 });
}

/** The tower at three moments, with one more copy each time. */
export function copiesFigure(trial: WellTrial): Figure {
  refuseUnproved(trial);
  const { start, end, bottom, quietFrom, quietTo, top, wellRise, copyHeight } = trial;
  const panels = range(3).map((spans) => {
    const foot = 312 - 12 * spans;
    const [low, high] = [foot - 36, foot - 36 - 48 * spans - 80];
    const copies = range(spans).map((i) => {
      const label = ["a copy", plural(copyHeight, "row")];
      return block(17, low - 48 * (i + 1), low - 48 * i, COLOUR.paleOrange, ...label);
    });
    return panel(
      across(6),
      314,
      towerName(17, high - 64, spans),
      text(63, high - 48, `after ${plural(start + spans * (end - start), "rock")}`, CENTRED, QUIET),
      block(17, high - 36, high, COLOUR.paleBlue, "the top", plural(top - quietTo, "row")),
      block(17, high, high + 80, COLOUR.ground, plural(quietTo - quietFrom, "row")),
      copies,
      block(17, low, foot, COLOUR.paleBlue, "the bottom", plural(quietFrom - bottom, "row")),
      rect(1, high, 16, low - high, { ...outline(COLOUR.grey, 1), fill: COLOUR.paleGrey }),
      at(9, (low + high) / 2, text(0, 0, "quiet stretch", CENTRED, SMALL, UPWARDS)),
    );
  });
  return {
    caption: `Each tower has the same top and the same bottom. Only the quiet stretch grows, by ${plural(copyHeight, "row")} each time.`,
    description: `Three towers, one span apart. Each span lifts the bottom by ${plural(wellRise, "row")}, and adds one copy to the quiet stretch.`,
    legend: "The boxes are not to scale, and the rows under the bottom are left out.",
    panels,
  };
}

/** The proof's two comparisons. If the proof refuses the span, this shows why. */
export function regionsFigure(trial: WellTrial): Figure {
  if (!trial.isProved) return wellProofFigure(trial);
  const { bottom, quietFrom, quietTo, top, topRise, wellRise } = trial;
  return {
    caption: `The lower region reappears ${plural(wellRise, "row")} higher, and the upper region ${plural(topRise, "row")} higher.`,
    description: `The lower region is rows ${bottom} to ${quietTo - 1} of the first tower, and the upper region is rows ${quietFrom} to ${top - 1}.`,
    panels: [
      regionPanel(trial, "lower region", [bottom, quietTo], wellRise),
      regionPanel(trial, "upper region", [quietFrom, top], topRise),
    ],
  };
}

/** Both towers to scale, with a band from a region of the first to its place in the second. */
function regionPanel(trial: WellTrial, name: string, [from, to]: RowRange, rise: number): Panel {
  const { bottom, quietFrom, quietTo, top, topRise, wellRise } = trial;
  const y = (row: number): number => 350 - (310 * (row - bottom)) / (quietTo + topRise - bottom);
  const TOP_HEIGHT = 18;
  const towers = [
    { x: 32, low: 0, high: 0, up: 0 },
    { x: 228, low: wellRise, high: topRise, up: rise },
  ].map(({ x, low, high, up }, i) => {
    const [quietTop, quietFoot] = [y(quietTo + high), y(quietFrom + low)];
    // The top is often a single row, so it is drawn taller than it is.
    const [head, foot] = [to === top ? quietTop - TOP_HEIGHT : y(to + up), y(from + up)];
    const label = (height: number, row: number): string =>
      text(i ? x + BLOCK_WIDTH + 5 : x - 5, height, count(row), QUIET, i ? {} : RIGHT);
    const drawn = [
      towerName(x, quietTop - TOP_HEIGHT - 12, i),
      block(x, quietTop - TOP_HEIGHT, quietTop, COLOUR.paleBlue, "the top"),
      block(x, quietTop, quietFoot, COLOUR.ground, "quiet stretch"),
      block(x, quietFoot, y(bottom + low), COLOUR.paleBlue, "the bottom"),
      rect(x, head, BLOCK_WIDTH, foot - head, outline(COLOUR.red, 2.5)),
      label(head + 5, to + up - 1),
      label(foot - 5, from + up),
      foot - quietFoot > 11 ? label(quietFoot - 5, quietFrom + up) : "",
    ];
    return { head, foot, drawn };
  });
  const [first, second] = towers;
  const points = [124, first.head, 228, second.head, 228, second.foot, 124, first.foot];
  const middle = (first.head + first.foot + second.head + second.foot) / 4;
  return panel(
    across(2),
    354,
    element("polygon", { points: points.map(Math.round).join(), fill: COLOUR.red, opacity: 0.15 }),
    towers.map(({ drawn }) => drawn),
    text(176, middle - 16, name, CENTRED, BOLD, SMALL),
    text(176, middle, "reappears", CENTRED, SMALL),
    text(176, middle + 14, `${plural(rise, "row")} higher`, CENTRED, SMALL),
  );
}

/** Some rows that start at row `from`, drawn at height `y`, and why they equal the rows before. */
interface Link {
  from: number;
  y: number;
  why?: string;
}

/** A chain of equal rows. It starts in the first tower, and crosses to the other at each link. */
function chainPanel(rows: number, links: readonly Link[]): Panel {
  const xOf = (i: number): number => (i % 2 ? across(2) - BLOCK_WIDTH - 1 : 1);
  const blocks = links.map(({ from, y }, i) => {
    const label = ["rows", `${count(from)} to ${count(from + rows - 1)}`];
    return block(xOf(i), y - 34, y + 34, COLOUR.ground, ...label);
  });
  const joins = pairs(links).map(([before, { y, why = "" }], i) => {
    const [left, right] = i % 2 ? [y, before.y] : [before.y - 24, y + 24];
    const degrees = (Math.atan2(right - left, xOf(1) - BLOCK_WIDTH) * 180) / Math.PI;
    const colour = i % 2 ? COLOUR.blue : COLOUR.red;
    const turned = { fill: colour, transform: `rotate(${degrees.toFixed(1)}) translate(0 -9)` };
    return [
      line(xOf(0) + BLOCK_WIDTH, left, xOf(1), right, outline(colour)),
      at(across(2) / 2, (left + right) / 2, text(0, 0, why, CENTRED, SMALL, turned)),
    ];
  });
  const names = [0, 1].map((i) => towerName(xOf(i), 8, i));
  return panel(across(2), links[0].y + 36, names, blocks, joins);
}

/** Why the quiet stretch repeats as often as the bottom rises, and the cells of one such tile. */
export function tilesFigure(trial: WellTrial): Figure {
  refuseUnproved(trial);
  const { tower, start, quietFrom, quietTo, wellRise, deepMoments } = trial;
  const tiles = Math.min(3, Math.floor((quietTo - quietFrom) / wellRise));
  const links = range(2 * tiles - 1).map((i): Link => {
    const tile = Math.ceil(i / 2);
    const why = i % 2 ? "equal, by step 2" : "equal: no rock lands here";
    return { from: quietFrom + tile * wellRise, y: 54 + 100 * (tiles - 1 - tile), why };
  });
  const shaft = new Shaft(12, [[quietFrom, quietFrom + Math.min(wellRise, MOST_TILE_ROWS)]]);
  const cells = [
    text(shaft.width / 2, -14, "one tile", CENTRED, BOLD, { "font-size": 12 }),
    shaft.backdrop(tower, start),
    wellMark(shaft, tower, deepMoments[0], quietFrom + 1),
    shaft.rowLabels([shaft.from, shaft.to - 1]),
  ];
  return {
    caption: `The quiet stretch is one tile of ${plural(wellRise, "row")}, over and over.`,
    description: `The ${plural(wellRise, "row")} from row ${quietFrom} of the first tower equal those from row ${quietFrom + wellRise} of the second. No rock lands there, so they also equal those from row ${quietFrom + wellRise} of the first.`,
    panels: [chainPanel(wellRise, links), panel(across(4), shaft.height + 24, at(60, 22, cells))],
  };
}

/** Why the quiet stretch also repeats with the height of a copy. */
export function liningFigure(trial: WellTrial): Figure {
  refuseUnproved(trial);
  const { quietFrom, quietTo, topRise, copyHeight } = trial;
  const links = [
    { from: quietFrom, y: 200 },
    { from: quietFrom + topRise, y: 54, why: "equal, by the upper region" },
    { from: quietFrom + copyHeight, y: 74, why: "equal, by the lower region" },
  ];
  return {
    caption: `All three boxes hold equal rows, so the quiet stretch repeats after ${plural(copyHeight, "row")}.`,
    description: `The rows from row ${quietFrom} of the first tower equal those from row ${quietFrom + topRise} of the second, which equal those from row ${quietFrom + copyHeight} of the first.`,
    panels: [chainPanel(quietTo - quietFrom - copyHeight, links)],
  };
}
