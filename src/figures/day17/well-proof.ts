// The steps of the well proof, on real rows.
import { Block } from "../../day17/block";
import { Tower } from "../../day17/engine/tower";
import { WELL_CONDITIONS } from "../../day17/engine/well";
import { movesAfter } from "../../day17/study/journey";
import { unlikeCells } from "../../day17/study/twins";
import { HAS_WELL, WellTrial } from "../../day17/study/well-trial";
import { RockloopError } from "../../error";
import { count, plural } from "../../words";
import { across, COLOUR, Figure, Panel } from "../figure";
import { at, BOLD, bracket, CENTRED, Drawing, outline, panel, QUIET, text } from "../svg";
import { RowRange, rowsAround, Shaft } from "./shaft";
import { sweptBy, TINT } from "./wells";
import { momentPanel } from "./window";

const MOST_STRIP_ROWS = 30;

/** The steps after the comparisons take for granted that the proof holds. */
export function refuseUnproved({ isProved, failed }: WellTrial): void {
  const cause = `these conditions fail: ${failed.join("; ")}`;
  if (!isProved)
    throw new RockloopError(
      "input",
      `this figure needs a span that the well proof accepts, and ${cause}`,
    );
}

/** The first tower's three pieces, and where the span's rocks land. */
export function zonesFigure(trial: WellTrial): Figure {
  if (trial.failed.includes(HAS_WELL)) return wellProofFigure(trial);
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
    shaft.rocks(tower, start, end),
    shaft.rowLabels([bottom, quietFrom, top + topRise - 1]),
    zone(top, top + topRise, `the span will add ${plural(topRise, "row")}`),
    zone(quietTo, top, `the top: ${plural(top - quietTo, "row")}`),
    zone(
      quietFrom,
      quietTo,
      `quiet stretch: ${plural(quietTo - quietFrom, "row")}\ndeep rocks only pass by`,
    ),
    zone(
      bottom,
      quietFrom,
      `the bottom: ${plural(quietFrom - bottom, "row")}\ndeep rocks land here`,
    ),
  );
  return {
    caption: `Of this span's ${plural(end - start, "rock")}, ${count(deepRocks.length)} land in the well. The top rises ${plural(topRise, "row")}, and the well's bottom ${plural(wellRise, "row")}.`,
    description: `The bottom starts at row ${bottom}, the quiet stretch at ${quietFrom} and the top at ${quietTo}.`,
    legend: "Grey: the tower at the first moment. Colours: the span's rocks.",
    panels: [drawn],
  };
}

/** The two comparisons. */
export function regionsFigure(trial: WellTrial): Figure {
  const { bottom, quietFrom, quietTo, top, topRise, wellRise, failed } = trial;
  if (failed.includes(HAS_WELL)) return wellProofFigure(trial);
  const areAlike = !failed.some((name) => name.includes("region"));
  return {
    caption: areAlike
      ? `The second tower has the lower region ${plural(wellRise, "row")} higher, and the upper region ${plural(topRise, "row")} higher.`
      : "The second tower does not have both regions.",
    description: "The lower and the upper region, each at both moments.",
    legend: `Box: the rows compared.${areAlike ? "" : " ×: cells that differ. One would be enough for a refusal."}`,
    panels: [
      comparison(trial, "lower", [bottom, quietTo], wellRise, quietFrom),
      comparison(trial, "upper", [quietFrom, top], topRise, quietFrom),
    ],
  };
}

/** The two comparisons, and the proof's verdict. */
export function wellProofFigure(trial: WellTrial): Figure {
  const { start, end, failed, isProved } = trial;
  const moments = `the moments after ${count(start)} and ${count(end)} rocks`;
  if (failed.includes(HAS_WELL)) {
    const caption = `The well proof refuses ${moments}: it finds no well that fills more slowly than the top rises.`;
    return { caption, description: "There is nothing to compare.", panels: [] };
  }
  const { panels, description, legend } = regionsFigure(trial);
  const checklist = Object.keys(WELL_CONDITIONS).map((name, i) => {
    const style = failed.includes(name) ? { ...BOLD, fill: COLOUR.red } : {};
    return text(0, 9 + 19 * i, `${failed.includes(name) ? "✗" : "✓"} ${i + 1}. ${name}`, style, {
      "font-size": 12,
    });
  });
  return {
    caption: isProved
      ? `The well proof accepts ${moments}: both regions reappear, each at its own rise.`
      : `The well proof refuses ${moments}.`,
    description: `${description} Conditions that fail: ${failed.join("; ") || "none"}.`,
    legend,
    panels: [...panels, panel(across(2), 19 * checklist.length, checklist)],
  };
}

function comparison(
  trial: WellTrial,
  name: string,
  [from, to]: RowRange,
  rise: number,
  quietFrom: number,
): Panel {
  const { tower, start, end } = trial;
  const unlike = to > from ? unlikeCells(tower, trial, from, to, rise) : [];
  const wanted: RowRange[] = [
    [from - 1, from + 19],
    [quietFrom - 1, quietFrom + 2],
    [to - 9, to + 1],
  ];
  if (unlike.length > 0) wanted.push(rowsAround(unlike.slice(0, 1), 3));
  const earlier = new Shaft(10, wanted);
  const later = earlier.raised(rise);
  const marks: Block = unlike.map(([x, y]) => [x, y + rise]);
  return panel(
    across(2),
    earlier.height + 52,
    text(0, 8, `the ${name} region, and ${plural(rise, "row")} higher`, BOLD),
    strip(44, tower, start, earlier, [from, to]),
    strip(210, tower, end, later, [from + rise, to + rise], later.crosses(marks)),
    text(146, 48 + earlier.height / 2, unlike.length > 0 ? "≠" : "=", CENTRED, BOLD, {
      "font-size": 22,
    }),
  );
}

/** Some rows of one moment's tower, boxed. */
function strip(
  x: number,
  tower: Tower,
  moment: number,
  shaft: Shaft,
  [from, to]: RowRange,
  over: Drawing = "",
): string {
  return at(
    x,
    48,
    text(shaft.width / 2, -16, `after ${plural(moment, "rock")}`, QUIET, CENTRED),
    shaft.backdrop(tower, moment),
    shaft.band(from, Math.max(from, to), outline(COLOUR.red)),
    shaft.rowLabels([from, to - 1]),
    over,
  );
}

/** Three equal strips of `rows` rows, each given by its moment and its lowest row, with a label. */
function equalStrips(tower: Tower, rows: number, places: [number, number, string][]): Panel {
  const strips = places.map(([moment, from, label], i) => [
    strip(30 + 122 * i, tower, moment, new Shaft(10, [[from, from + rows]]), [from, from + rows]),
    text(65 + 122 * i, 12, label, CENTRED, { "font-size": 12 }),
    i > 0 ? text(122 * i, 48 + 5 * rows, "=", CENTRED, BOLD, { "font-size": 22 }) : "",
  ]);
  return panel(across(2), 10 * rows + 52, strips);
}

/** The quiet stretch's first rows, and the same rows one and two rises of the bottom higher. */
export function tilesFigure(trial: WellTrial): Figure {
  refuseUnproved(trial);
  const { tower, start, quietFrom, quietTo, wellRise } = trial;
  const places = [0, 1, 2]
    .map((i): [number, number, string] => [start, quietFrom + i * wellRise, `tile ${i + 1}`])
    .filter(([, from]) => from + wellRise <= quietTo);
  return {
    caption: `The quiet stretch is one tile of ${plural(wellRise, "row")}, over and over.`,
    description: `Equal strips of the first tower, from rows ${places.map(([, from]) => from).join(", ")}.`,
    panels: [equalStrips(tower, Math.min(wellRise, MOST_STRIP_ROWS), places)],
  };
}

/** Why a copy has no seam: the same rows of the later tower match two places in the earlier one. */
export function liningFigure(trial: WellTrial): Figure {
  refuseUnproved(trial);
  const { tower, start, end, quietFrom, quietTo, topRise, gap } = trial;
  return {
    caption: `Both comparisons look at the rows in the middle. So the first tower goes on from row ${count(quietFrom + gap)} just as it does from row ${count(quietFrom)}.`,
    description: `Three equal strips: from row ${quietFrom} of the first tower, row ${quietFrom + topRise} of the second, and row ${quietFrom + gap} of the first.`,
    panels: [
      equalStrips(tower, Math.min(quietTo - quietFrom - gap, MOST_STRIP_ROWS), [
        [start, quietFrom, "upper region"],
        [end, quietFrom + topRise, "the overlap"],
        [start, quietFrom + gap, "lower region"],
      ]),
    ],
  };
}

/** The span's first deep rock, or one that drifts, as it enters and leaves the lowest copy. */
export function crossingFigure(trial: WellTrial): Figure {
  if (trial.failed.some((name) => !/region|deep rocks/.test(name))) refuseUnproved(trial);
  const { tower, quietFrom, gap, deepMoments } = trial;
  const drifter = deepMoments.find(
    (it) => tower.bitsPassing(it, quietFrom + gap) !== tower.bitsPassing(it, quietFrom),
  );
  const rock = drifter ?? deepMoments[0];
  const moves = movesAfter(tower, rock);
  const shaft = new Shaft(12, [
    [quietFrom - 2, quietFrom + 10],
    [quietFrom + gap - 8, quietFrom + gap + 6],
  ]);
  const passing = [quietFrom + gap, quietFrom].map((row) => {
    // Moves alternate, and a push comes first.
    const move = moves.findIndex(({ block }, i) => i % 2 === 0 && rowsAround(block, 0)[0] === row);
    const { block } = moves[move];
    const jet = (tower.nextJets[rock] + move / 2 + 1) % tower.jets.length;
    const words = `${row > quietFrom ? "enters" : "leaves"}: x = ${Math.min(...block.map(([x]) => x))}, jet ${count(jet + 1)} next`;
    return [
      shaft.named(block, rock),
      text(shaft.width + 28, shaft.y(row + 1), words),
      shaft.rowLabels([row]),
    ];
  });
  const picture = at(
    44,
    4,
    shaft.backdrop(tower, rock),
    shaft.cells(sweptBy(moves), TINT),
    passing,
    bracket(
      shaft.width + 8,
      shaft.y(quietFrom + gap),
      shaft.y(quietFrom),
      `one copy: ${plural(gap, "row")}`,
    ),
  );
  return {
    caption:
      drifter !== undefined
        ? `Rock ${count(rock + 1)} leaves a copy in other columns than it entered it.`
        : `Rock ${count(rock + 1)} is in the same columns, with the same jet next, as it enters a copy and as it leaves.`,
    description: `The same rock at row ${quietFrom + gap} and at row ${quietFrom}.`,
    legend:
      "Tint: its path. It is drawn when its lowest row is just above the copy, and again one copy lower.",
    panels: [panel(across(2), shaft.height + 8, picture)],
  };
}
