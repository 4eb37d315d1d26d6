import { load, rowLoads } from "../../day14/load";
import { SPIN_ORDER } from "../../day14/spin";
import { Roll, rolls } from "../../day14/study/rolls";
import { Direction, flip, rollEast, tilt, transpose } from "../../day14/tilt";
import { Grid, parseGrid } from "../../input/parse";
import { count, plural } from "../../common/words";
import { across, Figure, Panel } from "../figure";
import { at, BOLD, Drawing, line, panel, QUIET, RIGHT, text } from "../svg";
import { board, corner, edge, fit } from "./board";
import { startOf } from "../toy";
import { LARGEST_EDITABLE_SIDE } from "./controls";
import { playground } from "./playground";

export function rowFigure(wholeRow: string): Figure {
  const row = parseGrid(wholeRow, "the row")[0].slice(0, 40);
  const [rolled] = rollEast([row]);
  const size = fit([row], across(2));
  const apart = (drawStretch: (stretch: Grid) => string): string[] =>
    [...row.matchAll(/[^#]+/g)].map(({ 0: stretch, index = 0 }) =>
      at(size * index, 0, drawStretch([stretch])),
    );
  const steps: [string, Drawing][] = [
    ["the row", board([row], size)],
    ["split at the cubes", apart((stretch) => board(stretch, size))],
    [
      "sort each stretch",
      apart((stretch) => board(rollEast(stretch), size, rolls(stretch, "east"))),
    ],
    ["join with cubes", board([rolled], size)],
  ];
  const pitch = size + 28;
  const drawn = steps.map(([label, cells], i) =>
    at(0, 20 + pitch * i, text(0, -11, `${i + 1}. ${label}`), cells),
  );
  return {
    caption: "Sorting each stretch between cubes rolls its rocks east.",
    description: `${row} is split at its cubes, sorted and joined into ${rolled}.`,
    panels: [panel(across(2), 4 * pitch - 8, drawn)],
  };
}

/** A board with a title, and a bar along one edge if `side` is given. */
function tile(width: number, title: string, grid: Grid, moves: Roll[], side?: Direction): Panel {
  const size = fit(grid, width - 14);
  return panel(
    width,
    36 + size * grid.length,
    at(7, 28, text(0, -19, title), board(grid, size, moves), side ? edge(grid, size, side) : ""),
  );
}

export function northTiltFigure(whole: Grid): Figure {
  const { shown: grid, note } = corner(whole, 20, "used");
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
  return {
    caption: `To tilt north, turn the platform until its north edge faces east. Then roll east, and turn it back.${note}`,
    description: `The six steps are: ${steps.map(([label]) => label).join(", ")}.`,
    legend: "The black bar marks the edge that was north at the start.",
    panels: steps.map(([label, step, side], i) =>
      tile(
        across(4),
        `${i + 1}. ${label}`,
        step,
        step === rolled ? rolls(turned, "east") : [],
        side,
      ),
    ),
  };
}

/** Live, it is a platform to tilt and edit. */
export function fourTiltsFigure(whole: Grid): Figure {
  const { shown: grid, note } = corner(whole, LARGEST_EDITABLE_SIDE, "used");
  const moved = SPIN_ORDER.map((side) => `${rolls(grid, side).length} when it tilts ${side}`);
  return {
    caption: `A tilt rolls the round rocks as far as they can go towards one edge.${note}`,
    description: `The platform is drawn before any tilt, and then tilted in each direction. The number of rocks that move is ${moved.join(", ")}.`,
    legend:
      "Each tilt starts from the first board. The orange rocks have rolled along their trails, and the blue rocks have not moved.",
    panels: [
      tile(across(5), "before", grid, []),
      ...SPIN_ORDER.map((side) =>
        tile(across(5), `tilted ${side}`, tilt(grid, side), rolls(grid, side), side),
      ),
    ],
    live: startOf(playground, { grid }),
  };
}

export function rowLoadsFigure(grid: Grid): Figure {
  const { shown, note } = corner(grid, 10, "shown");
  const loads = rowLoads(grid).slice(0, shown.length);
  const [size, right] = [18, across(2)];
  const bottom = 24 + size * shown.length;
  const rows = loads.map((rowLoad, y) =>
    at(
      0,
      24 + size * (y + 0.5),
      text(224, 0, count(rowLoad / (grid.length - y)), RIGHT),
      text(232, 0, `× ${count(grid.length - y)}`),
      text(right, 0, count(rowLoad), RIGHT),
    ),
  );
  const table = panel(
    right,
    bottom + 28,
    at(0, 24, board(shown, size), edge(shown, size, "north")),
    text(224, 8, "rocks", RIGHT, QUIET),
    text(232, 8, "× weight", QUIET),
    text(right, 8, "load", RIGHT, QUIET),
    rows,
    line(195, bottom + 3, right, bottom + 3),
    text(right, bottom + 18, `total ${count(load(grid))}`, RIGHT, BOLD),
  );
  return {
    caption: `Rocks further north weigh more, and the rows add up to a load of ${count(load(grid))}.${note}`,
    description: `The load of a row is its number of rocks times its weight. From north to south, the loads are ${loads.join(", ")}.`,
    panels: [table],
  };
}

/** The side of the largest platform that is drawn whole. */
export const LARGEST_SIDE = 110;

/** Half a row: as much of a large platform as fits, under a title. */
export function largeBoard(title: string, grid: Grid): Panel {
  const { shown } = corner(grid, LARGEST_SIDE, "shown");
  const size = fit(shown, across(2));
  return panel(
    across(2),
    22 + size * shown.length,
    text(0, 9, title),
    at(0, 22, board(shown, size)),
  );
}

export function platformFigure(grid: Grid): Figure {
  const tilted = tilt(grid, "north");
  const { note } = corner(grid, LARGEST_SIDE, "shown");
  const rocks = plural(grid.join("").replace(/[^O]+/g, "").length, "round rock");
  return {
    caption: `One tilt north changes the load from ${count(load(grid))} to ${count(load(tilted))}.${note}`,
    description: `A ${grid.length} × ${grid[0].length} platform with ${rocks}, as given and tilted north.`,
    panels: [largeBoard("as given", grid), largeBoard("tilted north", tilted)],
  };
}
