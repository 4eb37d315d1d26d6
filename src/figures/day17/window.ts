import { Tower } from "../../day17/engine/tower";
import {
  growth,
  isSpanOf,
  lowestRowSeen,
  provesWindow,
  sameTurn,
  Span,
} from "../../day17/engine/window-proof";
import { unlikeCells } from "../../day17/study/twins";
import { RockloopError } from "../../common/error";
import { count, plural } from "../../common/words";
import { across, COLOUR, Figure, Panel } from "../figure";
import { at, BOLD, Drawing, note, outline, panel, QUIET, text } from "../svg";
import { shapeAfter } from "./falling";
import { RowRange, rowsAround, Shaft } from "./shaft";

export const MOST_ROWS_DRAWN = 40;

/** A tower at one moment, under its number of rocks and what comes next. */
export function momentPanel(
  width: number,
  heading: "after" | "grey: the first",
  tower: Tower,
  moment: number,
  shaft: Shaft,
  ...over: Drawing[]
): Panel {
  return panel(
    width,
    shaft.height + 46,
    text(0, 8, `${heading} ${plural(moment, "rock")}`, BOLD),
    text(0, 25, `next: the ${shapeAfter(moment)}, jet ${count(tower.nextJets[moment] + 1)}`, QUIET),
    at(
      16 + 7 * count(shaft.to).length,
      42,
      shaft.backdrop(tower, moment),
      shaft.rowLabels([tower.heights[moment] - 1, shaft.from]),
      over,
    ),
  );
}

/** A span's window at both of its moments. If the window comes back, a third moment follows. */
export function windowFigure(given: Pick<Tower, "jets" | "rocks">, span: Span): Figure {
  if (!isSpanOf(given, span)) {
    const advice = `give a start and a later end, both from 0 to ${count(given.rocks)}, or drop more rocks first`;
    throw new RockloopError(
      "input",
      `this tower has no span from ${span.start} to ${span.end}; ${advice}`,
    );
  }
  const period = span.end - span.start;
  const tower = new Tower(given.jets).dropUntil(span.end + period);
  const holds = provesWindow(tower, span);
  const [top, lowest, rise] = [
    tower.heights[span.start],
    lowestRowSeen(tower, span),
    growth(tower, span),
  ];
  const deepest = tower.restRows.indexOf(lowest + 1, span.start);
  const unlike = unlikeCells(tower, span, lowest, top, rise);
  const wanted: RowRange[] = [[top - 3, top + 3], rowsAround(tower.block(deepest), 3)];
  if (holds) wanted.push([top + rise - 5, top + rise + 1]);
  if (unlike.length > 0) wanted.push(rowsAround(unlike.slice(-1), 2));
  const view = new Shaft(holds ? 11 : 14, wanted, MOST_ROWS_DRAWN);
  const panels = (holds ? [0, 1, 2] : [0, 1]).map((spans) => {
    const [moment, up] = [span.start + spans * period, spans * rise];
    const shaft = view.raised(up);
    const dashed = { ...outline(COLOUR.red, 1.5), "stroke-dasharray": "4 3" };
    const label = (row: number, words: string): Drawing =>
      note(shaft.width + 12, shaft.y(row + up), words, { fill: COLOUR.red });
    const [middle, depth] = [(top + lowest) / 2, top - lowest];
    const spanY = (shaft.y(middle + up) + shaft.y(middle + up + rise)) / 2;
    return momentPanel(
      across(3),
      "grey: the first",
      tower,
      moment,
      shaft,
      holds && spans < 2
        ? [
            shaft.rocks(tower, moment, moment + period),
            shaft.band(lowest + up + rise, top + up + rise, dashed),
            label(middle + rise, `window ${spans + 2}`),
            note(shaft.width + 12, spanY, `the rocks\nof span ${spans + 1}`),
          ]
        : "",
      spans === 0 ? shaft.named(tower.block(deepest), deepest) : "",
      spans === 1 ? shaft.crosses(unlike.map(([x, y]) => [x, y + rise])) : "",
      shaft.band(lowest + up, top + up),
      label(middle, `window ${spans + 1}\n${plural(depth, "row")}`),
    );
  });
  const verdict = holds
    ? "The window comes back, so the span repeats for ever."
    : `${sameTurn(tower, span) ? "The window does not come back" : "The next shape or jet is different"}, so nothing is proved.`;
  const crosses = unlike.length > 0 ? " Each × is a cell where the two windows differ." : "";
  return {
    caption: `This span of ${plural(period, "rock")} looks ${plural(top - lowest, "row")} down. ${verdict}`,
    description: `The towers after ${span.start} and after ${span.end} rocks${holds ? ", and one span later," : ""} are side by side, each with its window marked.`,
    legend: `Window 1 is taken before any coloured rock falls. Rock ${count(deepest + 1)} is outlined, because it looks furthest down.${crosses}`,
    panels,
  };
}
