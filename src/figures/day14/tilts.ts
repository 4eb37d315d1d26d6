import { load, rowLoads } from "../../day14/load";
import { rolls } from "../../day14/study/rolls";
import { SPIN_ORDER } from "../../day14/spin";
import { Direction, flip, rollEast, tilt, transpose } from "../../day14/tilt";
import { Grid } from "../../input/parse";
import { COLOUR, count, Figure, plural } from "../figure";
import { arrow, at, BOLD, CENTRED, draw, line, QUIET, rect, RIGHT, text } from "../svg";
import { board, corner, edge, fit } from "./board";

export function rowFigure(wholeRow: string): Figure {
  const row = wholeRow.slice(0, 40);
  const [rolled] = rollEast([row]);
  const size = Math.min(30, 540 / row.length);
  const apart = (drawStretch: (stretch: Grid) => string): string[] =>
    [...row.matchAll(/[^#]+/g)].map(({ 0: stretch, index = 0 }) =>
      at(size * index, 0, drawStretch([stretch])),
    );
  const steps = [
    ["the row", board([row], size)],
    ["split at the cubes", apart((stretch) => board(stretch, size))],
    [
      "sort each stretch",
      apart((stretch) => board(rollEast(stretch), size, rolls(stretch, "east"))),
    ],
    ["join with cubes", board([rolled], size)],
  ] as const;
  return {
    caption: "Sorting each stretch between cubes rolls its rocks east.",
    description: `${row} is split at its cubes, sorted and joined into ${rolled}.`,
    height: 4 * 42 - 10,
    body: draw(
      steps.map(([label, drawn], i) => at(170, 42 * i, text(-16, size / 2, label, RIGHT), drawn)),
    ),
  };
}

export function northTiltFigure(whole: Grid): Figure {
  const { shown: grid, note } = corner(whole, 20);
  const turned = transpose(flip(grid));
  const rolled = rollEast(turned);
  const steps: [string, Grid, Direction][] = [
    ["the platform", grid, "north"],
    ["flip", flip(grid), "south"],
    ["transpose", turned, "east"],
    ["roll east", rolled, "east"],
    ["transpose back", transpose(rolled), "south"],
    ["flip back", flip(transpose(rolled)), "north"],
  ];
  const size = fit(grid, 160);
  const panels = steps.map(([label, step, side], i) =>
    at(
      40 + 240 * (i % 3),
      30 + 210 * Math.floor(i / 3),
      text(0, -20, `${i + 1}. ${label}`),
      board(step, size, step === rolled ? rolls(turned, "east") : []),
      edge(step, size, side),
      i % 3 < 2 ? arrow(185, 80, 215, 80) : "",
    ),
  );
  return {
    caption: `To tilt north, turn the north edge (black) to the east, roll, and turn back.${note}`,
    description: `Six boards: ${steps.map(([label]) => label).join(", ")}.`,
    height: 410,
    body: draw(panels),
  };
}

export function fourTiltsFigure(whole: Grid): Figure {
  const { shown: grid, note } = corner(whole, 20);
  const size = fit(grid, 155);
  const moved = (side: Direction): string => `${side}: ${rolls(grid, side).length} moved`;
  const panels = SPIN_ORDER.map((side, i) =>
    at(
      8 + 182 * i,
      30,
      text(0, -20, moved(side)),
      board(tilt(grid, side), size, rolls(grid, side)),
      edge(grid, size, side),
    ),
  );
  return {
    caption: `Each tilt packs the rocks towards its black edge. Orange rocks moved, along their trails; blue ones were stuck.${note}`,
    description: `The same platform tilted four ways. ${SPIN_ORDER.map(moved).join(", ")}.`,
    height: 195,
    body: draw(panels),
  };
}

export function rowLoadsFigure(grid: Grid): Figure {
  const { shown, note } = corner(grid, 10);
  const loads = rowLoads(grid).slice(0, shown.length);
  const size = 24;
  const bottom = 24 + size * shown.length;
  const rows = loads.map((rowLoad, y) =>
    at(
      0,
      24 + size * (y + 0.5),
      text(330, 0, count(rowLoad / (grid.length - y)), RIGHT),
      text(348, 0, `× ${count(grid.length - y)}`),
      text(490, 0, count(rowLoad), RIGHT),
      rect(504, -7, (200 * rowLoad) / Math.max(1, ...loads), 14, { fill: COLOUR.blue }),
    ),
  );
  return {
    caption: `Rocks further north weigh more, and the rows add up to a load of ${count(load(grid))}.${note}`,
    description: `Beside each row, its rocks times its weight: ${loads.join(", ")}.`,
    height: bottom + 28,
    body: draw(
      at(20, 24, board(shown, size), edge(shown, size, "north")),
      text(330, 8, "rocks", RIGHT, QUIET),
      text(348, 8, "× weight", QUIET),
      text(490, 8, "load", RIGHT, QUIET),
      rows,
      line(295, bottom + 3, 490, bottom + 3),
      text(490, bottom + 18, `total ${count(load(grid))}`, RIGHT, BOLD),
    ),
  };
}

export function platformFigure(grid: Grid): Figure {
  const tilted = tilt(grid, "north");
  const [before, after] = [grid, tilted].map((rows) => corner(rows, 110));
  const size = fit(before.shown, 350);
  const rocks = plural(grid.join("").replace(/[^O]+/g, "").length, "round rock");
  const panel = (x: number, label: string, rows: Grid): string =>
    at(
      x,
      28,
      text(175, -18, label, CENTRED),
      at(175 - (size * rows[0].length) / 2, 0, board(rows, size)),
    );
  return {
    caption: `One tilt north takes the load from ${count(load(grid))} to ${count(load(tilted))}.${before.note}`,
    description: `A ${grid.length} × ${grid[0].length} platform with ${rocks}, as given and tilted north.`,
    height: 30 + size * before.shown.length,
    body: draw(panel(0, "as given", before.shown), panel(370, "tilted north", after.shown)),
  };
}
