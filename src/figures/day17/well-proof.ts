// The steps of the well proof, on real rows.
import { hasWell, WELL_CONDITIONS } from "../../day17/engine/well";
import { movesAfter } from "../../day17/study/journey";
import { unlikeCells } from "../../day17/study/twins";
import { WellTrial } from "../../day17/study/well-trial";
import { RockloopError } from "../../error";
import { count, plural } from "../../words";
import { across, COLOUR, Figure, Panel } from "../figure";
import { at, BOLD, bracket, CENTRED, note, outline, panel, QUIET, text } from "../svg";
import { RowRange, rowsAround, Shaft } from "./shaft";
import { wellMark } from "./wells";
import { momentPanel } from "./window";

/** For the figures whose captions are true only if the proof holds. */
export function refuseUnproved({ isProved, failed }: WellTrial): void {
  if (isProved) return;
  const advice = `try a later or a longer span. These conditions fail: ${failed.join("; ")}`;
  throw new RockloopError(
    "input",
    `this figure needs a span that the well proof accepts, so ${advice}`,
  );
}

/** The first tower's three pieces, and where the span's rocks land. */
export function zonesFigure(trial: WellTrial): Figure {
  if (!hasWell(trial)) return wellProofFigure(trial);
  const { tower, start, end, bottom, quietFrom, quietTo, top, topRise, wellRise, deepRocks } =
    trial;
  const shaft = new Shaft(9, [
    [bottom - 2, Math.min(quietFrom, bottom + 20) + 4],
    [quietFrom - 2, quietFrom + 4],
    [quietTo - 8, quietTo + 2],
    [top - 2, top + 8],
    [top + topRise - 5, top + topRise],
  ]);
  const zone = (from: number, to: number, label: string): string =>
    to > from ? bracket(shaft.width + 8, shaft.y(to) + 1, shaft.y(from) - 1, label) : "";
  const drawn = momentPanel(
    across(2),
    tower,
    start,
    shaft,
    wellMark(shaft, tower, trial.deepMoments[0], quietTo - 7),
    shaft.rocks(tower, start, end),
    shaft.rowLabels([bottom, quietFrom, top + topRise - 1]),
    zone(top, top + topRise, `the span adds ${plural(topRise, "row")}`),
    zone(quietTo, top, `the top: ${plural(top - quietTo, "row")}`),
    zone(
      quietFrom,
      quietTo,
      `quiet stretch: ${plural(quietTo - quietFrom, "row")}\nno rock lands here`,
    ),
    zone(
      bottom,
      quietFrom,
      `the bottom: ${plural(quietFrom - bottom, "row")}\ndeep rocks land here`,
    ),
  );
  return {
    caption: `The span has ${plural(end - start, "rock")}, with ${plural(deepRocks.length, "deep rock")} among them. The top rises ${plural(topRise, "row")}, and the bottom rises ${plural(wellRise, "row")}.`,
    description: `The bottom starts at row ${bottom}, the quiet stretch at ${quietFrom} and the top at ${quietTo}.`,
    legend: "The grey rocks are the first tower. The coloured rocks are those of the span.",
    panels: [drawn],
  };
}

/** The two comparisons, cell for cell, and the proof's verdict. */
export function wellProofFigure(trial: WellTrial): Figure {
  const { start, end, bottom, quietFrom, quietTo, top, topRise, wellRise, failed } = trial;
  const span = `the span from ${count(start)} to ${count(end)} rocks`;
  if (!hasWell(trial)) {
    const caption = `The well proof refuses ${span}. It finds no well that fills more slowly than the tower grows.`;
    return { caption, description: "There is nothing to compare.", panels: [] };
  }
  const checklist = Object.keys(WELL_CONDITIONS).map((name, i) => {
    const style = failed.includes(name) ? { ...BOLD, fill: COLOUR.red } : {};
    return text(0, 9 + 19 * i, `${failed.includes(name) ? "✗" : "✓"} ${i + 1}. ${name}`, style, {
      "font-size": 12,
    });
  });
  return {
    caption: `The well proof ${trial.isProved ? "accepts" : "refuses"} ${span}.`,
    description: `Each region of the first tower is beside the rows of the second tower that should equal it. These conditions fail: ${failed.join("; ") || "none"}.`,
    legend: "The proof compares the boxed rows. A cell that differs is marked with ×.",
    panels: [
      comparison(trial, "lower", [bottom, quietTo], wellRise),
      comparison(trial, "upper", [quietFrom, top], topRise),
      panel(across(2), 19 * checklist.length, checklist),
    ],
  };
}

function comparison(trial: WellTrial, name: string, [from, to]: RowRange, rise: number): Panel {
  const { tower, start, end, quietFrom, deepMoments } = trial;
  const unlike = to > from ? unlikeCells(tower, trial, from, to, rise) : [];
  const wanted: RowRange[] = [
    [from - 1, from + 19],
    [quietFrom - 1, quietFrom + 2],
    [to - 9, to + 1],
  ];
  if (unlike.length > 0) wanted.push(rowsAround(unlike.slice(0, 1), 3));
  const view = new Shaft(10, wanted);
  const strips = [start, end].map((moment, i) => {
    const [up, shaft] = [i * rise, view.raised(i * rise)];
    return at(
      44 + 166 * i,
      48,
      text(shaft.width / 2, -16, `after ${plural(moment, "rock")}`, QUIET, CENTRED),
      shaft.backdrop(tower, moment),
      wellMark(shaft, tower, deepMoments[0] + moment - start, to + up - 8),
      shaft.band(from + up, Math.max(from, to) + up, outline(COLOUR.red)),
      shaft.rowLabels([from + up, to + up - 1]),
      i > 0 ? shaft.crosses(unlike.map(([x, y]) => [x, y + rise])) : "",
    );
  });
  return panel(
    across(2),
    view.height + 52,
    text(0, 8, `the ${name} region, and the rows ${count(rise)} higher`, BOLD),
    strips,
    text(146, 48 + view.height / 2, unlike.length > 0 ? "≠" : "=", CENTRED, BOLD, {
      "font-size": 22,
    }),
  );
}

/** A deep rock as it crosses the rows that are copied. A rock that drifts sideways is preferred. */
export function crossingFigure(trial: WellTrial): Figure {
  const { tower, quietFrom, quietTo, copyHeight, deepMoments } = trial;
  const hasCopy = hasWell(trial) && quietFrom + copyHeight <= quietTo;
  if (!hasCopy || copyHeight % tower.jets.length !== 0) refuseUnproved(trial);
  const drifter = deepMoments.find(
    (it) => tower.bitsPassing(it, quietFrom + copyHeight) !== tower.bitsPassing(it, quietFrom),
  );
  const rock = drifter ?? deepMoments[0];
  const moves = movesAfter(tower, rock);
  const shaft = new Shaft(12, [
    [quietFrom - 2, quietFrom + 10],
    [quietFrom + copyHeight - 8, quietFrom + copyHeight + 6],
  ]);
  const passing = [quietFrom + copyHeight, quietFrom].map((row) => {
    // Moves alternate, and a push comes first.
    const move = moves.findIndex(({ block }, i) => i % 2 === 0 && rowsAround(block, 0)[0] === row);
    const { block } = moves[move];
    const jet = (tower.nextJets[rock] + move / 2 + 1) % tower.jets.length;
    const words = `${row > quietFrom ? "enters" : "leaves"} in column ${Math.min(...block.map(([x]) => x))},\nwith jet ${count(jet + 1)} next`;
    return [
      shaft.named(block, rock),
      note(shaft.width + 28, shaft.y(row + 1), words, BOLD),
      shaft.rowLabels([row]),
    ];
  });
  const picture = at(
    44,
    4,
    shaft.backdrop(tower, rock),
    wellMark(shaft, tower, rock, quietFrom + 5),
    passing,
    bracket(
      shaft.width + 8,
      shaft.y(quietFrom + copyHeight),
      shaft.y(quietFrom),
      `${plural(copyHeight, "row")}, as in a copy`,
    ),
  );
  return {
    caption:
      drifter !== undefined
        ? `Rock ${count(rock + 1)} enters the ${plural(copyHeight, "row")} in one column, and leaves them in another.`
        : `Rock ${count(rock + 1)} leaves the ${plural(copyHeight, "row")} just as it entered them: in the same columns, and with the same jet next.`,
    description: `The rock is drawn twice, at row ${quietFrom + copyHeight} and at row ${quietFrom}.`,
    legend: "The same rock is drawn twice. The pale cells are its path.",
    panels: [panel(across(2), shaft.height + 8, picture)],
  };
}
