import { commonPeriod } from "../../cycle";
import { Cell, MovingPart } from "../../day14/observe";
import { Grid } from "../../input/parse";
import { COLOUR, count, Figure, plural, SERIES, WIDTH } from "../figure";
import { at, BOLD, CENTRED, draw, outline, rect, text } from "../svg";
import { corner, cubes, fit } from "./board";

const MOST_PERIODS_LISTED = 20;
const MOST_SPOTS_TRIED = 100;

/** The platform's moving parts, each in one colour and labelled with its period. */
export function partsFigure(grid: Grid, parts: readonly MovingPart[]): Figure {
  const { shown, note } = corner(grid, 240, 140);
  const size = fit(shown, WIDTH, 500);
  const [width, height] = [size * shown[0].length, size * shown.length];
  const visible = parts
    .map(({ period, cells }) => ({ period, cells: cells.filter(([x, y]) => shown[y]?.[x]) }))
    .filter(({ cells }) => cells.length > 0);
  const painted = visible.map(({ cells }, i) =>
    cells.map(([x, y]) =>
      rect(size * x, size * y, size, size, { fill: SERIES[i % SERIES.length] }),
    ),
  );
  const coloured = visible.flatMap(({ cells }) =>
    cells.map(([x, y]): Cell => [size * (x + 0.5), size * (y + 0.5)]),
  );
  const taken: Cell[] = [];
  const labels = visible.map(({ period, cells }, i) => {
    const half = 5 + 4 * String(period).length;
    const byRow = [...cells].sort(([, a], [, b]) => a - b);
    const spots = [...byRow.slice(byRow.length >> 1), ...byRow].map(([x, y]): Cell => [
      Math.max(half, Math.min(width - half, size * (x + 1) + half + 5)),
      Math.max(9, size * y - 13),
    ]);
    const clearOf = ([x, y]: Cell, others: Cell[], across: number, down: number): boolean =>
      others.every(([u, v]) => Math.abs(x - u) > across || Math.abs(y - v) > down);
    const free = spots
      .slice(0, MOST_SPOTS_TRIED)
      .filter((spot) => clearOf(spot, taken, 2 * half + 8, 19));
    const spot = free.find((spot) => clearOf(spot, coloured, half + size, 8 + size)) ?? free.at(0);
    if (!spot) return "";
    taken.push(spot);
    const box = { ...outline(SERIES[i % SERIES.length]), fill: COLOUR.paper, rx: 4 };
    return at(
      ...spot,
      rect(-half, -8, 2 * half, 16, box),
      text(0, 0, period, CENTRED, BOLD, { "font-size": 11 }),
    );
  });
  const periods = [...new Set(parts.map(({ period }) => period))].sort((a, b) => a - b);
  const listed = `${periods.slice(0, MOST_PERIODS_LISTED).join(", ")}${periods.length > MOST_PERIODS_LISTED ? " and more" : ""}`;
  return {
    caption:
      parts.length === 0
        ? `Once the tail is over, every spin leaves this platform as it was.${note}`
        : `With ${plural(parts.length, "moving part")}, each labelled with its own period, the whole repeats every ${count(commonPeriod(periods))} spins.${note}`,
    description: `The cubes in grey, and in colour the cells that keep changing. Periods: ${listed || "none"}.`,
    height,
    body: at(
      Math.floor((WIDTH - width) / 2),
      0,
      cubes(shown, size, COLOUR.paleGrey, COLOUR.ground),
      draw(painted, labels),
    ),
  };
}
