import { commonPeriod } from "../../cycle";
import { MovingPart } from "../../day14/study/parts";
import { Cell } from "../../day14/study/rolls";
import { Grid } from "../../input/parse";
import { thinned } from "../chart";
import { COLOUR, count, Figure, plural, SERIES, WIDTH } from "../figure";
import { at, BOLD, CENTRED, draw, outline, rect, text } from "../svg";
import { cubes, fit } from "./board";

const HEIGHT = 500;
/** With cells smaller than this, the cubes are left out and the moving cells are drawn enlarged. */
const SMALLEST_CELL = 2.5;
const MOST_PARTS_DRAWN = 200;
const MOST_CELLS_DRAWN = 20_000;
const MOST_PERIODS_LISTED = 20;
const MOST_SPOTS_TRIED = 100;

/** The platform's moving parts, each in one colour and labelled with its period. */
export function partsFigure(grid: Grid, parts: readonly MovingPart[]): Figure {
  const isDetailed = fit(grid, WIDTH, HEIGHT) >= SMALLEST_CELL;
  const size = isDetailed
    ? fit(grid, WIDTH, HEIGHT)
    : Math.min(WIDTH / grid[0].length, HEIGHT / grid.length);
  const dot = Math.max(size, SMALLEST_CELL);
  const [width, height] = [grid[0].length, grid.length].map((cells) => Math.max(dot, size * cells));
  const slowest = [...parts].sort((a, b) => b.period - a.period).slice(0, MOST_PARTS_DRAWN);
  const note = slowest.length < parts.length ? ` The slowest ${slowest.length} are drawn.` : "";
  const shown = slowest.map(({ period, ties }) => ({
    period,
    cells: thinned(
      ties.map(({ cell }) => cell),
      MOST_CELLS_DRAWN / slowest.length,
    ).map(([x, y]): Cell => [size * (x + 0.5), size * (y + 0.5)]),
  }));
  const painted = shown.map(({ cells }, i) =>
    cells.map(([x, y]) =>
      rect(x - dot / 2, y - dot / 2, dot, dot, { fill: SERIES[i % SERIES.length] }),
    ),
  );
  const ground = isDetailed
    ? cubes(grid, size, COLOUR.paleGrey, COLOUR.ground)
    : rect(0, 0, width, height, { fill: COLOUR.ground });
  const periods = [...new Set(parts.map(({ period }) => period))].sort((a, b) => a - b);
  const listed =
    periods.slice(0, MOST_PERIODS_LISTED).join(", ") +
    (periods.length > MOST_PERIODS_LISTED ? " and more" : "");
  return {
    caption:
      parts.length === 0
        ? "Once the tail is over, every spin leaves this platform as it was."
        : `${plural(parts.length, "moving part")}, labelled by period: the whole repeats every ${count(commonPeriod(periods))} spins.${note}`,
    description: `The platform, with the cells that keep changing in colour. Periods: ${listed || "none"}.`,
    height: Math.max(height, 20),
    body: at(Math.floor((WIDTH - width) / 2), 0, ground, draw(painted, labels(shown, width, dot))),
  };
}

/** Puts each label beside the middle of its part, clear of the others. One with no room is left out. */
function labels(
  parts: readonly { period: number; cells: Cell[] }[],
  width: number,
  dot: number,
): string[] {
  const coloured = parts.flatMap(({ cells }) => cells);
  const taken: Cell[] = [];
  const isClear = ([x, y]: Cell, others: Cell[], across: number, down: number): boolean =>
    others.every(([u, v]) => Math.abs(x - u) > across || Math.abs(y - v) > down);
  return parts.map(({ period, cells }, i) => {
    const half = 5 + 4 * String(period).length;
    const byRow = [...cells].sort(([, a], [, b]) => a - b);
    const free = [...byRow.slice(byRow.length >> 1), ...byRow]
      .slice(0, MOST_SPOTS_TRIED)
      .map(([x, y]): Cell => [
        Math.min(width - half, x + half + dot / 2 + 5),
        Math.max(9, y - dot / 2 - 13),
      ])
      .filter((spot) => isClear(spot, taken, 2 * half + 8, 19));
    const spot = free.find((spot) => isClear(spot, coloured, half + dot, 8 + dot)) ?? free.at(0);
    if (!spot) return "";
    taken.push(spot);
    const box = { ...outline(SERIES[i % SERIES.length]), fill: COLOUR.paper, rx: 4 };
    return at(
      ...spot,
      rect(-half, -8, 2 * half, 16, box),
      text(0, 0, period, CENTRED, BOLD, { "font-size": 11 }),
    );
  });
}
