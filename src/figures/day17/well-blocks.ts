// Steps 2 and 3 of the well proof, which show that the quiet stretch is made of tiles.
import { range } from "d3-array";
import { WellTrial } from "../../day17/study/well-trial";
import { count, plural } from "../../common/words";
import { across, COLOUR, Figure, Panel } from "../figure";
import {
  arrow,
  at,
  BOLD,
  bracket,
  CENTRED,
  Drawing,
  element,
  note,
  outline,
  panel,
  rect,
  text,
} from "../svg";
import { Shaft } from "./shaft";
import { refuseUnproved, towerHeading, wellProofFigure } from "./well-proof";

const BLOCK = 82;
/** Where the first tower, the second, and the first again stand. */
const [LEFT, MIDDLE, RIGHT] = [2, 199, 396];
/** The height of the box for the top or the bottom, which is not drawn to scale. */
const END = 20;

/** The proof's two comparisons. If the proof refuses the span, this shows why. */
export function regionsFigure(trial: WellTrial): Figure {
  if (!trial.isProved) return wellProofFigure(trial);
  const { bottom, quietFrom, quietTo, top, topRise, wellRise } = trial;
  return {
    caption: `The lower region reappears ${plural(wellRise, "row")} higher, and the upper region ${plural(topRise, "row")} higher.`,
    description: `The lower region is rows ${bottom} to ${quietTo - 1} of the first tower, and the upper region is rows ${quietFrom} to ${top - 1}.`,
    legend: "The top and the bottom are not to scale.",
    panels: [regionsPanel(trial, false)],
  };
}

/** The same two comparisons, with the tiles drawn in, to show that the two runs of tiles join. */
export function liningFigure(trial: WellTrial): Figure {
  refuseUnproved(trial);
  const { quietFrom, topRise, wellRise } = trial;
  return {
    caption: "The two runs of tiles agree where they overlap, so they join without a seam.",
    description: `In the second tower, the tiles of the lower region start at row ${quietFrom + wellRise}, and those of the upper region at row ${quietFrom + topRise}.`,
    panels: [regionsPanel(trial, true)],
  };
}

/** The second tower, with a band that leads to it from each region of the first tower. */
function regionsPanel(trial: WellTrial, hasTiles: boolean): Panel {
  const { quietFrom, quietTo, topRise, wellRise, copyHeight } = trial;
  const y = (row: number): number =>
    370 - (325 * (row - quietFrom)) / (quietTo + topRise - quietFrom);
  const towers = [LEFT, MIDDLE, RIGHT].map((x, i) => {
    const [from, to] = [quietFrom + (i % 2) * wellRise, quietTo + (i % 2) * topRise];
    const block = (top: number, foot: number, fill: string, label: string): Drawing => [
      rect(x, top, BLOCK, foot - top, { ...outline(COLOUR.grey, 1), fill }),
      foot - top > 11 ? note(x + BLOCK / 2, (top + foot) / 2, label, CENTRED) : "",
    ];
    const whole = x === MIDDLE ? "the regions\noverlap here" : "quiet stretch";
    const quiet = range(from, to, hasTiles ? wellRise : to).map((row) => {
      if (!hasTiles) return block(y(to), y(from), COLOUR.ground, whole);
      const [end, isCopy] = [Math.min(to, row + wellRise), x === MIDDLE && row < from + copyHeight];
      const label = x === MIDDLE && !isCopy && end <= quietTo + wellRise ? "in both runs" : "tile";
      return block(y(end), y(row), isCopy ? COLOUR.paleOrange : COLOUR.ground, label);
    });
    return [
      text(x + BLOCK / 2, y(to) - END - 12, towerHeading(trial, i % 2)[0], CENTRED, BOLD),
      [block(y(to) - END, y(to), COLOUR.paleGrey, "the top"), quiet],
      block(y(from), y(from) + END, COLOUR.paleGrey, "the bottom"),
    ];
  });
  const regions = [wellRise, topRise].map((rise, isUpper) => {
    const head = (up: number): number => y(quietTo + up) - (isUpper ? END : 0);
    const foot = (up: number): number => y(quietFrom + up) + (isUpper ? 0 : END);
    const [near, far] = isUpper ? [RIGHT, MIDDLE + BLOCK] : [LEFT + BLOCK, MIDDLE];
    const [name, colour] = isUpper ? ["upper", COLOUR.blue] : ["lower", COLOUR.red];
    const points = [near, head(0), far, head(rise), far, foot(rise), near, foot(0)].join();
    const [x, middle] = [(near + far) / 2, (head(0) + foot(rise)) / 2];
    const words = hasTiles
      ? `its tiles start\nat row ${count(quietFrom + rise)}`
      : `the same cells,\n${plural(rise, "row")} higher`;
    return [
      element("polygon", { points, fill: colour, opacity: 0.15 }),
      rect(isUpper ? RIGHT : LEFT, head(0), BLOCK, foot(0) - head(0), outline(colour, 2.5)),
      rect(MIDDLE + 2 * isUpper, head(rise), BLOCK - 2, foot(rise) - head(rise), outline(colour)),
      note(x, middle, `the ${name} region:\n${words}`, CENTRED),
    ];
  });
  if (!hasTiles) return panel(480, 374 + END, towers, regions);
  const [low, high] = [y(quietFrom + wellRise), y(quietFrom + topRise)];
  const size = `the copy:\n${plural(copyHeight, "row")}, or\n${plural(copyHeight / wellRise, "tile")}`;
  const copy = at(MIDDLE + BLOCK + 4, 0, bracket(0, high, low, ""), note(10, low - 12, size));
  return panel(480, 374 + END, towers, regions, copy);
}

/** Why the quiet stretch repeats as often as the bottom rises, on its lowest rows in both towers. */
export function tilesFigure(trial: WellTrial): Figure {
  refuseUnproved(trial);
  const { tower, start, end, quietFrom, quietTo, wellRise } = trial;
  const tiles = Math.min(3, Math.floor((quietTo - quietFrom) / wellRise));
  const rowOf = (tile: number): number => quietFrom + tile * wellRise;
  const shaft = new Shaft(Math.min(5, 420 / (tiles * wellRise)), [[quietFrom, rowOf(tiles)]]);
  const [left, right] = [shaft.width + 8, 226];
  const links = range(1, tiles).map((tile) => {
    const [low, high] = [tile - 0.5, tile + 0.5].map((it) => shaft.y(rowOf(it)));
    const reason = `${2 * tile - 1}. equal, since\nthe lower region\nreappears`;
    return [
      arrow(left, low - 16, right, high + 16, outline(COLOUR.red)),
      note(128, (low + high) / 2 + 32, reason),
      arrow(right, high, left, high, outline(COLOUR.ink)),
      note(left + 8, high + 18, `${2 * tile}. equal, since no\nrock lands here`),
    ];
  });
  const towers = [start, end].map((moment, i) => {
    const name = text(shaft.width / 2, -16, towerHeading(trial, i)[0], CENTRED, BOLD);
    const boxes = range(i, tiles).map((n) =>
      shaft.band(rowOf(n), rowOf(n + 1), outline(COLOUR.ink, 1)),
    );
    return at(i * (right + 8), 0, name, shaft.backdrop(tower, moment), boxes);
  });
  const names = range(tiles).map((n) => {
    const words = `${n > 0 ? "the same" : "a tile"}:\nrows ${count(rowOf(n))}\nto ${count(rowOf(n + 1) - 1)}`;
    return note(-72, shaft.y(rowOf(n + 0.5)), words);
  });
  return {
    caption: `The quiet stretch is one tile of ${plural(wellRise, "row")}, over and over.`,
    description: `The ${plural(wellRise, "row")} from row ${quietFrom} of the first tower equal those from row ${rowOf(1)} of the second. No rock lands there, so they also equal those from row ${rowOf(1)} of the first.`,
    panels: [panel(across(2), shaft.height + 28, at(72, 26, towers, names, links))],
  };
}
