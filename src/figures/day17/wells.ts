import * as Plot from "@observablehq/plot";
import { blockOf, Tower } from "../../day17/engine/tower";
import { measureZones, Well } from "../../day17/engine/well";
import { chart } from "../chart";
import { COLOUR, count, Figure, plural } from "../figure";
import { at, BOLD, bracket, CENTRED, draw, line, outline, QUIET, rect, RIGHT, text } from "../svg";
import { Shaft } from "./shaft";

/** A rock that lands this far below the top is drawn as a deep one. */
const DEEP = 12;
const STRIPS = 5;
const MOST_ROCKS_DRAWN = 200;
const MOST_ROCKS_PLOTTED = 2500;

function depthOf(tower: Tower, rock: number): number {
  return tower.heights[rock] - tower.restRows[rock];
}

/** The whole tower, cut into strips, with the deep rocks in colour and the last one's way down. */
export function wellFigure(jets: string, wanted: number): Figure {
  const tower = new Tower(jets).dropUntil(Math.min(wanted, MOST_ROCKS_DRAWN));
  const deep = Array.from({ length: tower.rocks }, (_, rock) => rock).filter(
    (rock) => depthOf(tower, rock) > DEEP,
  );
  const last = deep.at(-1) ?? tower.rocks - 1;
  const path = Array.from(
    { length: depthOf(tower, last) },
    (_, i) => tower.restRows[last] + 1 + i,
  ).flatMap((y) => blockOf(tower.bitsPassing(last, y), y));
  const rows = Math.ceil(tower.height / STRIPS);
  const size = Math.min(12, Math.floor(400 / rows));
  const strips = Array.from({ length: STRIPS }, (_, i) => {
    const shaft = new Shaft(size, i * rows, (i + 1) * rows);
    return at(
      50 + 140 * i,
      6,
      shaft.walls(),
      shaft.cells(path, { fill: COLOUR.red, opacity: 0.12 }),
      shaft.rocks(tower, 0, tower.rocks, { fill: COLOUR.line }),
      deep.map((rock) => shaft.rock(tower.block(rock), rock)),
      shaft.border(tower.block(last)),
      shaft.rowLabels([shaft.from, shaft.to - 1]),
    );
  });
  const legend =
    "One tower, from the floor (left) to the top (right). Colour: deep rocks. Tint: the last one's path.";
  return {
    caption: `Rock ${last + 1} falls ${plural(depthOf(tower, last), "row")} below the top before it lands.`,
    description: `The tower after ${tower.rocks} rocks, ${tower.height} rows high, of which ${deep.length} landed more than ${DEEP} rows down.`,
    height: size * rows + 40,
    body: draw(strips, text(20, size * rows + 32, legend, { fill: COLOUR.grey })),
  };
}

/** Where each rock lands. A well shows as a second, flatter line. */
export function frontsFigure(jets: string, wanted: number): Figure {
  const tower = new Tower(jets).dropUntil(Math.min(wanted, MOST_ROCKS_PLOTTED));
  const rocks = Array.from({ length: tower.rocks }, (_, rock) => ({
    rock,
    row: tower.restRows[rock],
    depth: depthOf(tower, rock),
  }));
  const deepest = rocks.reduce((a, b) => (b.depth > a.depth ? b : a));
  const isSplit = deepest.depth > Math.max(DEEP, tower.height / 4);
  const deep = isSplit ? rocks.filter(({ depth }) => depth > DEEP) : [];
  const place = { x: "rock", y: "row" };
  const label = (text: string): Plot.TextOptions => ({
    ...place,
    text: () => text,
    textAnchor: "end",
    dy: -14,
    dx: -8,
  });
  return {
    caption: isSplit
      ? "The landings split into two fronts that draw apart."
      : `The landings stay on one front: no rock goes more than ${plural(deepest.depth, "row")} below the top.`,
    description: `The row where each of ${count(tower.rocks)} rocks lands. The deepest is ${plural(deepest.depth, "row")} below the top.`,
    height: 300,
    body: chart({
      height: 300,
      x: { label: "rock number" },
      y: { label: "row where it lands", grid: true, nice: true },
      marks: [
        Plot.dot(
          rocks.filter((rock) => !deep.includes(rock)),
          { ...place, r: 1.5, fill: COLOUR.blue },
        ),
        Plot.dot(deep, { ...place, r: 2.5, fill: COLOUR.red }),
        Plot.text(
          isSplit ? rocks.filter(({ depth }) => depth <= 0).slice(-1) : [],
          label("the top of the tower"),
        ),
        Plot.text(deep.slice(-1), label("the bottom of the well")),
      ],
    }),
  };
}

/** The well proof's zones at both moments, to scale. */
export function wellProofFigure(tower: Tower, well: Well): Figure {
  const { bottom, quietFrom, quietTo, top, topRise, wellRise, gap } = measureZones(tower, well);
  const y = (row: number): number => 30 + (340 * (top + topRise - row)) / (top + topRise - bottom);
  const zone = (x: number, from: number, to: number, fill: string, label: string = ""): string =>
    draw(
      rect(x, y(to), 130, Math.max(2, y(from) - y(to)), { fill }),
      text(x + 65, y((from + to) / 2), label, CENTRED),
    );
  const [left, right] = [165, 410];
  const carry = (row: number, rise: number, label: string): string =>
    draw(
      line(left + 134, y(row), right - 4, y(row + rise), {
        ...outline(COLOUR.grey, 1),
        "stroke-dasharray": "4 3",
      }),
      text(right + 140, y(row + rise), label),
    );
  return {
    caption: `${plural(well.end - well.start, "rock")} later, the tower is the same but for ${count(gap)} more rows of well.`,
    description: `The top has risen ${plural(topRise, "row")} and the well's bottom ${wellRise}. The quiet stretch is rows ${quietFrom} to ${quietTo}.`,
    height: 384,
    body: draw(
      text(left + 65, y(top) - 16, `after ${plural(well.start, "rock")}`, CENTRED, BOLD),
      zone(left, quietFrom, quietTo, COLOUR.paleGrey, "quiet stretch"),
      zone(left, bottom, quietFrom, COLOUR.red),
      zone(left, quietTo, top, COLOUR.blue),
      text(left - 10, y(top), "what other rocks see", RIGHT),
      text(left - 10, y(top) + 17, plural(top - quietTo, "row"), RIGHT, QUIET),
      text(left - 10, y(quietFrom) - 8, "where deep rocks land", RIGHT),
      text(left - 10, y(quietFrom) + 9, plural(quietFrom - bottom, "row"), RIGHT, QUIET),
      text(right + 65, y(top + topRise) - 16, `after ${plural(well.end, "rock")}`, CENTRED, BOLD),
      zone(right, quietFrom + wellRise, quietTo + wellRise, COLOUR.paleGrey, "quiet stretch"),
      zone(right, quietTo + wellRise, quietTo + topRise, COLOUR.paleOrange, "more of the same"),
      zone(right, bottom + wellRise, quietFrom + wellRise, COLOUR.red),
      zone(right, quietTo + topRise, top + topRise, COLOUR.blue),
      bracket(right + 136, y(quietTo + topRise) + 10, y(quietTo + wellRise), `gap = ${count(gap)}`),
      carry(top, topRise, `up by topRise = ${count(topRise)}`),
      carry(bottom, wellRise, `up by wellRise = ${count(wellRise)}`),
    ),
  };
}
