// What a well looks like.
import { mean, range } from "d3-array";
import { Block } from "../../day17/block";
import { isWell, Proof } from "../../day17/engine/proof";
import { Tower } from "../../day17/engine/tower";
import { deepestRock, deepRocks, depthOf, movesAfter } from "../../day17/study/journey";
import { chart, thinned } from "../chart";
import { count, plural } from "../../words";
import { across, COLOUR, Figure } from "../figure";
import { at, circle, Drawing, line, note, panel, RIGHT, SMALL, text, UPWARDS } from "../svg";
import { RowRange, rowsAround, Shaft } from "./shaft";

const MOST_ROCKS_DRAWN = 200;

/** The cells that a moving rock passes through, each listed once. */
export function sweptBy(steps: readonly { block: Block }[]): Block {
  return [
    ...new Map(steps.flatMap(({ block }) => block).map((cell) => [String(cell), cell])).values(),
  ];
}

export const TINT = { fill: COLOUR.red, opacity: 0.22 };

/** Tints the path of the deep rock that follows `moment`, and names the well from `row` upwards. */
export function wellMark(shaft: Shaft, tower: Tower, moment: number, row: number): Drawing {
  const path = sweptBy(movesAfter(tower, moment));
  const column = mean(path, ([x, y]) => (y >= row && y < row + 5 ? x : undefined));
  const name = text(0, 0, "the well", SMALL, UPWARDS);
  return [
    shaft.cells(path, TINT),
    column === undefined ? "" : at(shaft.size * (column + 0.5), shaft.y(row), name),
  ];
}

/** One tower at the moment when the deepest of its first `wanted` rocks lands, and two close-ups. */
export function wellFigure(proof: Proof, wanted: number): Figure {
  const rocks = Math.min(wanted, MOST_ROCKS_DRAWN);
  const tower = proof.tower.dropUntil(rocks);
  const last = deepestRock(tower, rocks);
  const [top, block] = [tower.heights[last], tower.block(last)];
  const path = sweptBy(movesAfter(tower, last));
  const deep = deepRocks(proof, last);
  const scene = (shaft: Shaft, isLabelled: boolean): Drawing => [
    shaft.backdrop(tower, last),
    isLabelled && isWell(proof.span)
      ? wellMark(shaft, tower, last, top - 10)
      : shaft.cells(path, TINT),
    deep.map((rock) => shaft.rock(tower.block(rock), rock)),
    shaft.named(block, last),
  ];
  const whole = new Shaft(Math.min(8, Math.floor(920 / (top + 6)) / 2), [[-1, top + 5]]);
  const ends: RowRange[] = [[top - 12, top + 5], rowsAround(block, 8)];
  const close = new Shaft(12, ends);
  const [left, right] = [36, 160];
  const leaders = [close.from, close.to].map((row) =>
    line(left + whole.width + 3, whole.y(row), right - 32, close.y(row)),
  );
  const restRow = tower.restRows[last];
  const labels = [
    note(close.width + 8, close.y(restRow + 1), `rock ${count(last + 1)}`),
    deep.length > 0 ? note(close.width + 8, close.y(restRow - 4), "earlier deep\nrocks") : "",
  ];
  const picture = panel(
    across(2),
    Math.max(whole.height, close.height) + 26,
    text(0, 8, "the whole tower"),
    text(right, 8, "its two ends, enlarged"),
    at(0, 24, leaders, at(left, 0, scene(whole, false), whole.rowLabels([0, top - 1]))),
    at(right, 24, scene(close, true), close.rowLabels([top - 1, restRow]), labels),
  );
  return {
    caption: `Rock ${count(last + 1)} lands in row ${count(restRow)}, and the top of the tower is row ${count(top - 1)}.`,
    description: `The tower is ${top} rows high after ${last + 1} rocks. It is drawn whole, and then with its two ends enlarged.`,
    legend: `The pale cells are the path of rock ${count(last + 1)}.`,
    panels: [picture],
  };
}

/** Where each rock lands. A well shows as a second, flatter line. */
export function landingsFigure(proof: Proof, rocks: number): Figure {
  const tower = proof.tower.dropUntil(rocks);
  const deep = new Set(deepRocks(proof, rocks));
  // Under a window proof, later rocks land exactly as far down as their twins.
  const deepest = deepestRock(tower, isWell(proof.span) ? rocks : proof.span.end);
  const depth = plural(depthOf(tower, deepest), "row");
  const axes = [
    { label: "rock", from: 0, to: rocks },
    { label: "row where it lands", from: 0, to: tower.heights[rocks] },
  ] as const;
  const drawn = chart(440, 270, axes, (x, y) => {
    const dot = (i: number, fill: string): string =>
      circle(x(i + 1), y(tower.restRows[i]), 1.5, { fill });
    return [
      thinned(
        range(rocks).filter((i) => !deep.has(i)),
        700,
      ).map((i) => dot(i, COLOUR.blue)),
      thinned([...deep], 300).map((i) => dot(i, COLOUR.red)),
      [...deep]
        .slice(-1)
        .map((i) => [
          text(x(rocks) - 34, y(tower.heights[rocks]) + 4, "the top of the tower", RIGHT),
          text(x(rocks), y(tower.restRows[i]) - 14, "the bottom of the well", RIGHT),
        ]),
    ];
  });
  return {
    caption: isWell(proof.span)
      ? "Rocks land in two places, and the distance between those places keeps growing."
      : `No rock ever lands more than ${depth} down, so there is no well.`,
    description: `The chart shows the row where each of ${count(rocks)} rocks lands. Rock ${count(deepest + 1)} lands ${depth} down.`,
    panels: [drawn],
  };
}
