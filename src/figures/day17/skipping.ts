import { Tower } from "../../day17/engine/tower";
import { reappears } from "../../day17/engine/window";
import { Guess, Skip } from "../../day17/shortcut";
import { COLOUR, count, Figure, plural } from "../figure";
import { arrow, at, BOLD, bracket, CENTRED, draw, outline, QUIET, rect, RIGHT, text } from "../svg";
import { Shaft } from "./shaft";

const MOST_ROWS_COMPARED = 14;
const MOST_ROWS_IN_OVERVIEW = 160;

/** The top of the tower at a loop's two ends, and where both slices sit in the whole. */
export function slicesFigure(jets: string, guess: Guess): Figure {
  const tower = new Tower(jets).dropUntil(guess.end);
  const [low, high] = [guess.start, guess.end].map((moment) => tower.heights[moment]);
  let depth = Math.min(MOST_ROWS_COMPARED, low);
  while (depth > 1 && !reappears(tower, guess, low - depth, low, guess.growth)) depth--;
  const slices = [guess.start, guess.end].map((moment, i) => {
    const top = tower.heights[moment];
    const shaft = new Shaft(20, top - depth, top);
    return at(
      320 + 230 * i,
      50,
      text(0, -18, `after ${plural(moment, "rock")}`, BOLD),
      shaft.walls(),
      shaft.rocks(tower, 0, moment),
      shaft.band(top - 1, top),
      shaft.rowLabels([top - depth, top - 1]),
    );
  });
  const from = Math.max(0, high - MOST_ROWS_IN_OVERVIEW);
  const whole = new Shaft(Math.min(8, Math.floor(720 / (high - from)) / 2), from, high);
  const overview = at(
    60,
    4,
    whole.walls(),
    whole.rocks(tower, 0, guess.end),
    [low, high].map((top) => (top > from ? whole.band(top - depth, top, COLOUR.ink) : "")),
    whole.rowLabels([from, low - 1, high - 1]),
    bracket(
      whole.width + 10,
      whole.y(high),
      whole.y(Math.max(low, from)),
      plural(guess.growth, "row"),
    ),
  );
  return {
    caption: `${plural(guess.end - guess.start, "rock")} later and ${plural(guess.growth, "row")} higher, the top row (red box) is the same.`,
    description: `The top ${plural(depth, "row")} after ${guess.start} rocks and after ${guess.end}, side by side, and their places in the tower.`,
    height: Math.max(whole.height + 10, 56 + 20 * depth),
    body: draw(
      overview,
      slices,
      text(492, 50 + 10 * depth, "=", CENTRED, BOLD, { "font-size": 22 }),
    ),
  };
}

/** The rocks that are dropped and those that are skipped, not to scale. */
export function timelineFigure({
  start,
  end,
  growth,
  laps,
  leftOver,
  before,
  after,
  height,
}: Skip): Figure {
  const period = end - start;
  const resumed = BigInt(end) + laps * BigInt(period);
  const target = resumed + BigInt(leftOver);
  const dropped = { ...outline(COLOUR.orange, 1.5), fill: COLOUR.paleOrange };
  const skipped = { ...outline(COLOUR.blue, 1.5), fill: COLOUR.paleBlue };
  const stages = [
    { x: 70, width: 130, title: "dropped", rocks: count(end), rows: count(before) },
    {
      x: 200,
      width: 400,
      title: "skipped",
      rocks: `${count(laps)} × ${count(period)}`,
      rows: `${count(laps)} × ${count(growth)}`,
    },
    { x: 600, width: 90, title: "dropped", rocks: count(leftOver), rows: count(after) },
  ];
  const lapBoxes = [0, 1, 2, 5, 6, 7].map((i) => rect(200 + 50 * i, 34, 50, 34, skipped));
  return {
    caption: `Only ${count(end + leftOver)} of the ${count(target)} rocks are ever dropped.`,
    description: `Rocks: ${stages.map(({ rocks }) => rocks).join(" + ")} = ${count(target)}. Rows: ${stages.map(({ rows }) => rows).join(" + ")} = ${count(height)}.`,
    height: 172,
    body: draw(
      lapBoxes,
      [stages[0], stages[2]].map(({ x, width }) => rect(x, 34, width, 34, dropped)),
      arrow(70, 24, 710, 24),
      [0, end, resumed].map((rock, i) =>
        text(stages[i].x, 10, `rock ${count(rock)}`, CENTRED, QUIET),
      ),
      stages.map(({ x, width, title, rocks, rows }, i) =>
        at(
          x + width / 2,
          0,
          [title, rocks, rows].map((words, row) =>
            text(0, [51, 92, 118][row], row && i ? `+ ${words}` : words, CENTRED),
          ),
        ),
      ),
      ["rocks", "rows"].map((label, i) => text(56, 92 + 26 * i, label, RIGHT, BOLD)),
      text(
        380,
        156,
        `${count(target)} rocks make a tower ${count(height)} rows high`,
        CENTRED,
        BOLD,
      ),
    ),
  };
}
