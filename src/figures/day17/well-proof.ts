// The steps of the well proof, on real rows.
import { pairs, range } from "d3-array";
import { hasWell, WELL_CONDITIONS } from "../../day17/engine/well-proof";
import { movesAfter } from "../../day17/study/journey";
import { unlikeCells } from "../../day17/study/twins";
import { WellTrial } from "../../day17/study/well-trial";
import { RockloopError } from "../../common/error";
import { count, plural } from "../../common/words";
import { across, COLOUR, Figure, Panel } from "../figure";
import { BOLD, note, outline, panel, rect, text } from "../svg";
import { RowRange, rowsAround, Shaft } from "./shaft";
import { pathOf, RowLabel, scene } from "./wells";

const FAILED = { ...BOLD, fill: COLOUR.red };

/** For the figures whose captions are true only if the proof holds. */
export function refuseUnproved({ isProved, failed }: WellTrial): void {
  if (isProved) return;
  const advice = `try a later or a longer span. These conditions fail: ${failed.join("; ")}`;
  throw new RockloopError(
    "input",
    `this figure needs a span that the well proof accepts, so ${advice}`,
  );
}

/** The name of the tower after some spans, and its number of rocks. */
export function towerHeading({ start, end }: WellTrial, spans: number): string[] {
  const name = `${["first", "second", "third", "fourth"][spans]} tower`;
  return [name, `after ${plural(start + spans * (end - start), "rock")}`];
}

/** The first tower's three pieces, and where the span's rocks land. */
export function zonesFigure(trial: WellTrial): Figure {
  if (!hasWell(trial)) return wellProofFigure(trial);
  const { tower, start, end, bottom, quietFrom, quietTo, top, topRise, wellRise } = trial;
  const shaft = new Shaft(8, [
    [bottom - 2, Math.min(quietFrom, bottom + 30)],
    [quietFrom - 2, quietFrom + 4],
    [quietTo - 6, quietTo + 2],
    [top - 2, top + 8],
  ]);
  const before: RowLabel[] = [
    [quietTo, top, `the top: ${plural(top - quietTo, "row")}`],
    [quietFrom, quietTo, `the quiet stretch: ${plural(quietTo - quietFrom, "row")}`],
    [bottom, quietFrom, `the bottom: ${plural(quietFrom - bottom, "row")}`],
  ];
  const after: RowLabel[] = [
    [top, top + 8, `the other rocks land on the top,\nand add ${plural(topRise, "row")} in all`],
    [quietFrom, quietTo, "no rock lands here"],
    [bottom, quietFrom, `the deep rocks fill\n${plural(wellRise, "row")} of the well`],
  ];
  const over = [
    pathOf(shaft, tower, trial.deepMoments[0], bottom + 2),
    shaft.rocks(tower, start, end),
  ];
  const headings = [
    towerHeading(trial, 0),
    ["first tower, plus the first span", "its rocks are coloured"],
  ];
  return {
    caption: `The span's ${plural(end - start, "rock")} land only in the bottom and on the top.`,
    description: `The bottom starts at row ${bottom}, the quiet stretch at ${quietFrom} and the top at ${quietTo}. The span's rocks are coloured.`,
    panels: [before, after].map((labels, i) =>
      scene(290, headings[i], shaft, labels, shaft.backdrop(tower, start), over[i]),
    ),
  };
}

/** The proof's verdict, with the lower region in both towers, and a deep rock and its twin. */
export function wellProofFigure(trial: WellTrial): Figure {
  const { start, end, failed } = trial;
  const span = `the span from ${count(start)} to ${count(end)} rocks`;
  if (!hasWell(trial)) {
    const caption = `The well proof refuses ${span}. It finds no well that fills more slowly than the tower grows.`;
    return { caption, description: "There is nothing to compare.", panels: [] };
  }
  const checklist = Object.keys(WELL_CONDITIONS).map((name, i) => {
    const [sign, style] = failed.includes(name) ? ["✗", FAILED] : ["✓", {}];
    return text(0, 50 + 19 * i, `${sign} ${i + 1}. ${name}`, style, { "font-size": 12 });
  });
  const title = text(0, 8, "the conditions of the proof", BOLD);
  return {
    caption: `The well proof ${trial.isProved ? "accepts" : "refuses"} ${span}.`,
    description: `The lower region of the first tower is beside the rows of the second tower that should equal it. These conditions fail: ${failed.join("; ") || "none"}.`,
    legend:
      "Within two rows of the twin's lowest row, a × marks each cell that differs from the first tower.",
    panels: [...lowerRegions(trial), panel(across(2), 156, title, checklist)],
  };
}

function lowerRegions(trial: WellTrial): Panel[] {
  const { tower, start, end, bottom, quietTo, wellRise, deepMoments } = trial;
  const twins = [deepMoments[0], deepMoments[0] + end - start];
  const { restRows } = tower.dropUntil(twins[1] + 1);
  const rows = [bottom, quietTo - 6, restRows[twins[0]], restRows[twins[1]] - wellRise];
  const wanted = rows.map((row): RowRange => [row - 3, row + 8]);
  const view = new Shaft(9, wanted, 45);
  const unlike = unlikeCells(tower, trial, bottom, quietTo, wellRise);
  const verdict = `${plural(wellRise, "row")} higher: ${unlike.length > 0 ? "not equal" : "equal"}`;
  const near = unlike.filter(([, y]) => Math.abs(y + wellRise - restRows[twins[1]]) < 3);
  return twins.map((rock, i) => {
    const [up, shaft] = [i * wellRise, view.raised(i * wellRise)];
    return scene(
      across(4),
      [towerHeading(trial, i)[0], i ? verdict : "the lower region is boxed"],
      shaft,
      [[...rowsAround(tower.block(rock), 0), `${i ? "its twin,\n" : ""}rock ${count(rock + 1)}`]],
      [shaft.backdrop(tower, i ? end : start), pathOf(shaft, tower, rock)],
      shaft.named(tower.block(rock), rock),
      i ? shaft.crosses(near.map(([x, y]) => [x, y + up])) : "",
      shaft.band(bottom + up, Math.max(bottom, quietTo) + up, outline(COLOUR.red)),
    );
  });
}

/**
 * A deep rock as it crosses the rows of a copy. A rock that drifts sideways is preferred. If the
 * proof holds, the rock's twin is beside it, and crosses one copy more.
 */
export function crossingFigure(trial: WellTrial): Figure {
  const { tower, quietFrom, quietTo, copyHeight, deepMoments } = trial;
  const hasCopy = hasWell(trial) && quietFrom + copyHeight <= quietTo;
  if (!hasCopy || copyHeight % tower.jets.length !== 0) refuseUnproved(trial);
  const drifter = deepMoments.find(
    (it) => tower.bitsPassing(it, quietFrom + copyHeight) !== tower.bitsPassing(it, quietFrom),
  );
  const rock = drifter ?? deepMoments[0];
  const rows = plural(copyHeight, "row");
  return {
    caption:
      drifter !== undefined
        ? `Rock ${count(rock + 1)} enters the ${rows} in one column, and leaves them in another.`
        : `Rock ${count(rock + 1)} leaves the ${rows} just as it entered them${trial.isProved ? ", and so does its twin" : ""}.`,
    description: `The rock is drawn at row ${quietFrom + copyHeight}, at row ${quietFrom}, and where it lands.`,
    panels: range(trial.isProved ? 2 : 1).map((spans) => fallPanel(trial, rock, spans)),
  };
}

/** The fall of a deep rock's twin, `spans` spans later. It is drawn at both ends of each copy. */
function fallPanel(trial: WellTrial, first: number, spans: number): Panel {
  const { tower, start, end, quietFrom, wellRise, copyHeight } = trial;
  const rock = first + spans * (end - start);
  const moves = movesAfter(tower.dropUntil(rock + 1), rock);
  const rows = range(spans + 1, -1, -1).map((i) => quietFrom + spans * wellRise + i * copyHeight);
  const [top, restRow] = [tower.heights[rock], tower.restRows[rock]];
  const wanted = [...rows, restRow].map((row): RowRange => [row - 2, row + 6]);
  const shaft = new Shaft(9, [[top - 4, top], ...wanted]);
  const places = rows.map((row) => {
    // Moves alternate, and a push comes first.
    const move = moves.findIndex(({ block }, i) => i % 2 === 0 && rowsAround(block, 0)[0] === row);
    const { block } = moves[move];
    const jet = (tower.nextJets[rock] + move / 2 + 1) % tower.jets.length;
    const isOff = tower.bitsPassing(rock, row) !== tower.bitsPassing(rock, rows[0]);
    const words = `${isOff ? "✗ " : ""}${row === rows[0] ? "enters" : "leaves"} in column ${Math.min(...block.map(([x]) => x))}, with jet ${count(jet + 1)} next`;
    const label = note(shaft.width + 16, shaft.y(row + 1.5), words, isOff ? FAILED : {});
    return [shaft.named(block, rock), shaft.cells(block, { fill: COLOUR.paper }), label];
  });
  const [name] = towerHeading(trial, spans);
  const remarks = [", as in a copy", " more: the new copy"];
  const [copyTop, copyFoot] = rows.slice(-2).map((row) => shaft.y(row));
  return scene(
    across(2),
    [`${spans ? "its twin, " : ""}rock ${count(rock + 1)}`, `falls down the ${name}'s well`],
    shaft,
    pairs(rows).map(([to, from], i) => [from, to, `${plural(to - from, "row")}${remarks[i]}`]),
    spans ? rect(0, copyTop, 290, copyFoot - copyTop, { fill: COLOUR.paleOrange }) : "",
    [shaft.backdrop(tower, rock), pathOf(shaft, tower, rock), places],
    [shaft.named(tower.block(rock), rock), shaft.rowLabels([rows[0]])],
    note(shaft.width + 16, shaft.y(restRow + 1), `it lands here, on row ${count(restRow)}`),
  );
}
