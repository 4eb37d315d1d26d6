import { Tower } from "../../day17/engine/tower";
import {
  growth,
  isSpanOf,
  lowestRowSeen,
  provesWindow,
  sameTurn,
  Span,
} from "../../day17/engine/window";
import { unlikeCells } from "../../day17/study/twins";
import { RockloopError } from "../../error";
import { count, plural } from "../../words";
import { across, COLOUR, Figure, Panel } from "../figure";
import { at, BOLD, bracket, Drawing, outline, panel, QUIET, text } from "../svg";
import { shapeAfter } from "./falling";
import { RowRange, rowsAround, Shaft } from "./shaft";

export const MOST_ROWS_DRAWN = 40;

/** A tower at one moment, under its number of rocks and what comes next. */
export function momentPanel(
  width: number,
  tower: Tower,
  moment: number,
  shaft: Shaft,
  ...over: Drawing[]
): Panel {
  return panel(
    width,
    shaft.height + 46,
    text(0, 8, `after ${plural(moment, "rock")}`, BOLD),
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

/** The rows that a span's rocks look at, one span later, and, if they are back, one more span on. */
export function windowFigure(given: Tower, span: Span): Figure {
  if (!isSpanOf(given, span)) {
    const cause = `${span.start} and ${span.end} are not two moments of a tower of ${plural(given.rocks, "rock")}`;
    throw new RockloopError("input", cause);
  }
  const holds = provesWindow(given, span);
  const period = span.end - span.start;
  const tower = new Tower(given.jets).dropUntil(span.end + period);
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
    const next = { ...outline(COLOUR.red, 1.5), "stroke-dasharray": "4 3" };
    return momentPanel(
      across(3),
      tower,
      moment,
      shaft,
      holds && spans < 2
        ? [
            shaft.rocks(tower, moment, moment + period),
            shaft.band(lowest + up + rise, top + up + rise, next),
          ]
        : "",
      spans === 0 ? shaft.named(tower.block(deepest), deepest) : "",
      spans === 1 ? shaft.crosses(unlike.map(([x, y]) => [x, y + rise])) : "",
      shaft.band(lowest + up, top + up),
      bracket(
        shaft.width + 9,
        shaft.y(top + up),
        shaft.y(lowest + up),
        `d = ${count(top - lowest)}`,
      ),
    );
  });
  const verdict = holds
    ? "It has come back, so the span repeats for ever."
    : `${sameTurn(tower, span) ? "It has not come back" : "The next shape or jet differs"}, so nothing is proved.`;
  const marks = holds
    ? "Colours: the span's rocks. Dashed box: the next moment's window, which the solid box and those rocks make."
    : unlike.length > 0
      ? "×: cells that differ."
      : "";
  return {
    caption: `This span of ${plural(period, "rock")} sees a window of ${plural(top - lowest, "row")}. ${verdict}`,
    description: `The tower after ${span.start} and after ${span.end} rocks${holds ? ", and one span later" : ""}, with the window marked.`,
    legend:
      `Grey: the tower then. Solid box: its top d rows. Outlined: rock ${count(deepest + 1)}, which goes deepest. ${marks}`.trim(),
    panels,
  };
}
