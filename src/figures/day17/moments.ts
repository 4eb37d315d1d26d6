// Two moments of one tower, side by side, with their tops level.
import { ROCK_ROWS, Tower } from "../../day17/engine/tower";
import { growth, lowestRowSeen, provesWindow, Span } from "../../day17/engine/window";
import { SHAPE_NAMES, SHAPES } from "../../day17/shapes";
import { COLOUR, count, Figure, plural } from "../figure";
import { at, BOLD, bracket, draw, line, outline, paragraph, text } from "../svg";
import { Shaft } from "./shaft";

const MOST_ROWS = 44;
const LAPS_SEARCHED = 3;

/** The first rock that lands differently after two moments that a guess took for equal. */
export function failureFigure(jets: string, span: Span): Figure {
  const period = span.end - span.start;
  const tower = new Tower(jets).dropUntil(span.end + LAPS_SEARCHED * period);
  const rise = growth(tower, span);
  const differs = (rock: number): boolean =>
    tower.restBits[rock] !== tower.restBits[rock + period] ||
    tower.restRows[rock] + rise !== tower.restRows[rock + period];
  let odd = span.start;
  while (odd + period < tower.rocks && !differs(odd)) odd++;
  if (odd + period === tower.rocks) return windowFigure(tower, span);
  const top = tower.heights[span.start];
  const rows = [tower.restRows[odd], tower.restRows[odd + period] - rise];
  const deepest = Math.max(Math.min(...rows, top) - 4, 0);
  const highest = Math.max(tower.heights[odd], ...rows.map((row) => row + ROCK_ROWS)) + 1;
  // If not everything fits, the top row stays in view.
  const from = Math.max(deepest, top + 10 - MOST_ROWS);
  const to = Math.min(highest, from + MOST_ROWS);
  const shape = SHAPE_NAMES[odd % SHAPES.length];
  const relative = (row: number): string =>
    row < top ? `${plural(top - 1 - row, "row")} below` : `${plural(row - top + 1, "row")} above`;
  return {
    caption: `Same shape, same jet, same top row, but the cavities beneath differ, and the ${shape} lands somewhere else.`,
    description: `The tower after ${span.start} and after ${span.end} rocks. ${plural(odd - span.start, "rock")} land alike, then the ${shape} does not.`,
    ...sideBySide(
      tower,
      span,
      from,
      to,
      (shaft, moment, lap) => {
        const rock = odd + lap * period;
        const height = tower.heights[moment];
        const y = Math.max(8, Math.min(shaft.y(tower.restRows[rock] + 0.5), shaft.height - 24));
        const place =
          rows[lap] === top - 1 ? "level with the top row" : `${relative(rows[lap])} the top row`;
        return draw(
          shaft.rocks(tower, moment, rock + 1),
          shaft.border(tower.block(rock)),
          shaft.band(height - 1, height),
          line(shaft.width + 6, y, shaft.width + 16, y, outline(COLOUR.ink, 1.5)),
          paragraph(shaft.width + 20, y, `the ${shape} stops ${place}`, 20),
        );
      },
      "Grey: the tower then. Red box: its top row. Colours: the next rocks.",
    ),
  };
}

/** The rows that the span's rocks look at, and the same number of rows one span later. */
export function windowFigure(tower: Tower, span: Span): Figure {
  const top = tower.heights[span.start];
  const lowest = lowestRowSeen(tower, span);
  const depth = top - lowest;
  const deepest = tower.restRows.indexOf(lowest + 1, span.start);
  const period = plural(span.end - span.start, "rock");
  const holds = provesWindow(tower, span);
  const to = Math.min(top + 4, Math.max(top, lowest + MOST_ROWS));
  return {
    caption: holds
      ? `These ${period} see a window of ${plural(depth, "row")}, and it has come back: they repeat for ever.`
      : `These ${period} see a window of ${plural(depth, "row")}, and it has not come back: nothing is proved.`,
    description: `The tower after ${span.start} and after ${span.end} rocks, with the window marked on both.`,
    ...sideBySide(
      tower,
      span,
      Math.max(0, lowest - 3, to - MOST_ROWS),
      to,
      (shaft, moment, lap) => {
        const height = tower.heights[moment];
        const bottom = Math.max(height - depth, shaft.from);
        return draw(
          lap === 0
            ? [shaft.rock(tower.block(deepest), deepest), shaft.border(tower.block(deepest))]
            : "",
          height > bottom ? shaft.band(bottom, height) : "",
          bracket(shaft.width + 10, shaft.y(height), shaft.y(bottom), `d = ${count(depth)}`),
        );
      },
      "Grey: the tower then. Red box: the window. Colour: the rock that goes deepest.",
    ),
  };
}

function sideBySide(
  tower: Tower,
  span: Span,
  from: number,
  to: number,
  overlay: (shaft: Shaft, moment: number, lap: number) => string,
  legend: string,
): Pick<Figure, "body" | "height"> {
  const size = Math.min(20, Math.floor(400 / (to - from)));
  const panels = [span.start, span.end].map((moment, lap) => {
    const rise = lap * growth(tower, span);
    const shaft = new Shaft(size, from + rise, to + rise);
    return at(
      70 + 345 * lap,
      28,
      text(0, -18, `after ${plural(moment, "rock")}`, BOLD),
      shaft.walls(),
      shaft.rocks(tower, 0, moment, { fill: COLOUR.line }),
      shaft.rowLabels([shaft.from, tower.heights[moment] - 1]),
      overlay(shaft, moment, lap),
    );
  });
  const height = size * (to - from) + 66;
  return { height, body: draw(panels, text(70, height - 8, legend, { fill: COLOUR.grey })) };
}
