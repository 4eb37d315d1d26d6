// What a well looks like.
import { range } from "d3-array";
import { Block } from "../../day17/block";
import { isWell, Proof } from "../../day17/engine/proof";
import { deepestRock, deepRocks, depthOf, movesAfter } from "../../day17/study/journey";
import { chart, thinned } from "../chart";
import { count, plural } from "../../words";
import { across, COLOUR, Figure } from "../figure";
import { at, circle, Drawing, line, panel, RIGHT, text } from "../svg";
import { RowRange, rowsAround, Shaft } from "./shaft";

const MOST_ROCKS_DRAWN = 200;

/** The cells that some blocks sweep, each once. */
export function sweptBy(steps: readonly { block: Block }[]): Block {
  return [
    ...new Map(steps.flatMap(({ block }) => block).map((cell) => [String(cell), cell])).values(),
  ];
}

export const TINT = { fill: COLOUR.red, opacity: 0.22 };

/** One tower at the moment when the deepest of its first `wanted` rocks lands, and two close-ups. */
export function wellFigure(proof: Proof, wanted: number): Figure {
  const rocks = Math.min(wanted, MOST_ROCKS_DRAWN);
  const tower = proof.tower.dropUntil(rocks);
  const last = deepestRock(tower, rocks);
  const [top, block] = [tower.heights[last], tower.block(last)];
  const path = sweptBy(movesAfter(tower, last));
  const deep = deepRocks(proof, last);
  const scene = (shaft: Shaft): Drawing => [
    shaft.backdrop(tower, last),
    shaft.cells(path, TINT),
    deep.map((rock) => shaft.rock(tower.block(rock), rock)),
    shaft.named(block, last),
  ];
  const whole = new Shaft(Math.min(8, Math.floor(920 / (top + 6)) / 2), [[-1, top + 5]]);
  const ends: RowRange[] = [[top - 12, top + 5], rowsAround(block, 8)];
  const close = new Shaft(12, ends);
  const [left, right] = [36, 200];
  const leaders = [close.from, close.to].map((row) =>
    line(left + whole.width + 3, whole.y(row), right - 32, close.y(row)),
  );
  const picture = panel(
    across(2),
    Math.max(whole.height, close.height) + 26,
    text(0, 8, "the whole tower"),
    text(right, 8, "its two ends, enlarged"),
    at(0, 24, leaders, at(left, 0, scene(whole), whole.rowLabels([0, top - 1]))),
    at(right, 24, scene(close), close.rowLabels([top - 1, tower.restRows[last]])),
  );
  return {
    caption: `Rock ${count(last + 1)} lands ${plural(depthOf(tower, last), "row")} down.`,
    description: `The tower after ${last + 1} rocks, ${top} rows high, whole and in close-up.`,
    legend: `Tint: its path.${deep.length > 0 ? " Colour: it and the deep rocks before it." : ""}`,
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
      ? "Rocks land in two places, which draw apart for ever."
      : `No rock ever lands more than ${depth} down, so there is no well.`,
    description: `The row where each of ${count(rocks)} rocks lands. Rock ${count(deepest + 1)} lands ${depth} down.`,
    panels: [drawn],
  };
}
