// What a well looks like.
import { max, mean, range } from "d3-array";
import { Block } from "../../day17/block";
import { isWell, Proof } from "../../day17/engine/proof";
import { Tower } from "../../day17/engine/tower";
import { deepestRock, depthOf, movesAfter } from "../../day17/study/journey";
import { count, plural } from "../../common/words";
import { chart } from "../chart";
import { across, COLOUR, Figure, Panel } from "../figure";
import { at, BOLD, bracket, Drawing, panel, QUIET, rect, SMALL, text, UPWARDS } from "../svg";
import { rowsAround, Shaft } from "./shaft";

const MOST_ROCKS_DRAWN = 200;
const MOST_BARS = 200;

/** The cells that a moving rock passes through, each listed once. */
export function sweptBy(steps: readonly { block: Block }[]): Block {
  return [
    ...new Map(steps.flatMap(({ block }) => block).map((cell) => [String(cell), cell])).values(),
  ];
}

export const TINT = { fill: COLOUR.red, opacity: 0.22 };

/** Tints the path of the rock that follows `moment`. With a `row`, it names the well from there up. */
export function pathOf(shaft: Shaft, tower: Tower, moment: number, row = Infinity): Drawing {
  const path = sweptBy(movesAfter(tower, moment));
  const column = mean(path, ([x, y]) => (y >= row && y < row + 5 ? x : undefined));
  const name = text(0, 0, "the well", SMALL, UPWARDS);
  return [
    shaft.cells(path, TINT),
    column === undefined ? "" : at(shaft.size * (column + 0.5), shaft.y(row), name),
  ];
}

/** Some rows, and the words to write beside them. */
export type RowLabel = readonly [from: number, to: number, words: string];

/** A bracket for each label, and the number of its lowest row. */
export function beside(shaft: Shaft, labels: readonly RowLabel[]): Drawing {
  const brackets = labels.map(([from, to, words]) =>
    from < to ? bracket(shaft.width + 6, shaft.y(to) + 1, shaft.y(from) - 1, words) : "",
  );
  return [brackets, shaft.rowLabels(labels.map(([from]) => from))];
}

/** Some of a tower's rows, with their labels, under a heading of two lines. */
export function scene(
  width: number,
  [title, subtitle]: readonly string[],
  shaft: Shaft,
  labels: readonly RowLabel[],
  ...drawn: Drawing[]
): Panel {
  const heading = [text(0, 8, title, BOLD), text(0, 25, subtitle, QUIET)];
  const body = at(12 + 7 * count(shaft.to).length, 42, drawn, beside(shaft, labels));
  return panel(width, shaft.height + 46, heading, body);
}

/** A tower at the moment when the deepest of its first `wanted` rocks lands. */
export function wellFigure(proof: Proof, wanted: number): Figure {
  const rocks = Math.min(wanted, MOST_ROCKS_DRAWN);
  const tower = proof.tower.dropUntil(rocks);
  const last = deepestRock(tower, rocks);
  const [top, row, block] = [tower.heights[last], tower.restRows[last], tower.block(last)];
  const shaft = new Shaft(8, [[top - 20, top + 4], rowsAround(block, 8)], 50);
  const picture = scene(
    across(3),
    [`rock ${last + 1}`, "The tan cells are its path."],
    shaft,
    [[row, top, `it lands\n${plural(top - row, "row")} down`]],
    shaft.backdrop(tower, last),
    pathOf(shaft, tower, last, isWell(proof.span) ? top - 19 : Infinity),
    shaft.named(block, last),
  );
  return {
    caption: `Rock ${last + 1} lands ${plural(top - row, "row")} down from the top of the tower.`,
    description: `The tower is ${top} rows high after ${last + 1} rocks. The last rock's path is marked.`,
    panels: [picture],
  };
}

/** How far down the rocks land: `wanted` of them, but enough to include the proved span. */
export function landingsFigure({ tower, span }: Proof, wanted: number): Figure {
  // Under a window proof, later rocks land exactly as far down as their twins in the span.
  // So a short repeat needs only a few more rocks, whose bars can then be told apart.
  const rocks = Math.max(span.end, Math.min(wanted, 2 * span.end));
  const few = Math.ceil(rocks / MOST_BARS);
  const deepest = deepestRock(tower.dropUntil(rocks), rocks);
  const depth = depthOf(tower, deepest);
  const landing = `Rock ${count(deepest + 1)} lands furthest: ${plural(depth, "row")} down.`;
  const axes = [
    {
      label: few > 1 ? `rock (each bar is the deepest of ${count(few)})` : "rock",
      from: 0,
      to: rocks,
    },
    { label: "where a rock lands, in rows below the top", from: 1.1 * Math.max(depth, 1), to: 0 },
  ] as const;
  const { body } = chart(460, 240, axes, (x, y) => {
    const bar = (from: number, to: number, rows: number, fill: string): string =>
      rect(Math.round(x(from)), y(0) - 1, Math.ceil(x(to) - x(from)), y(rows) - y(0) + 1, { fill });
    const bars = range(0, rocks, few).map((from) => {
      const depths = range(from, Math.min(rocks, from + few)).map((i) => depthOf(tower, i));
      return bar(from, from + depths.length, max(depths) ?? 0, COLOUR.blue);
    });
    return [isWell(span) ? "" : bar(span.start, span.end, axes[1].from, COLOUR.paleOrange), bars];
  });
  const later = isWell(span)
    ? "The long bars are the deep rocks. Later ones fall further still."
    : "The shaded rocks repeat for ever, so no later rock goes deeper.";
  return {
    caption: isWell(span)
      ? "The deep rocks fall further and further, so no window is deep enough."
      : `No rock ever lands more than ${plural(depth, "row")} down, so there is no well.`,
    description: `The chart shows how far down each of ${count(rocks)} rocks lands. ${landing}`,
    panels: [panel(460, 276, body, text(0, 250, landing), text(0, 268, later))],
  };
}
