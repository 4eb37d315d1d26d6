import { Tower } from "../../day17/engine/tower";
import { Guess, Skip } from "../../day17/shortcut";
import { matchingDepth } from "../../day17/study/twins";
import { count, plural } from "../../common/words";
import { across, COLOUR, Figure } from "../figure";
import { at, BOLD, bracket, CENTRED, line, outline, panel, QUIET, rect, RIGHT, text } from "../svg";
import { Shaft } from "./shaft";
import { momentPanel } from "./window";

const MOST_ROWS_COMPARED = 14;
const MOST_ROWS_IN_OVERVIEW = 100;

/** The top of the tower at a loop's two ends, and where both slices sit in the whole. */
export function slicesFigure(jets: string, guess: Guess): Figure {
  const tower = new Tower(jets).dropUntil(guess.end);
  const [low, high] = [guess.start, guess.end].map((moment) => tower.heights[moment]);
  const alike = matchingDepth(tower, guess, MOST_ROWS_COMPARED);
  const depth = Math.max(1, alike);
  const slices = [guess.start, guess.end].map((moment) => {
    const top = tower.heights[moment];
    const shaft = new Shaft(16, [[top - depth, top]]);
    return momentPanel(
      across(4),
      "after",
      tower,
      moment,
      shaft,
      shaft.rocks(tower, 0, moment),
      shaft.band(top - 1, top),
    );
  });
  const whole = new Shaft(
    4,
    [
      [low - 40, low + 10],
      [high - 30, high],
    ],
    MOST_ROWS_IN_OVERVIEW,
  );
  const overview = at(
    56,
    22,
    text(whole.width / 2, -14, "the whole tower", CENTRED, QUIET),
    whole.walls(),
    whole.rocks(tower, 0, guess.end),
    [low, high].map((top) => whole.band(top - depth, top, outline(COLOUR.ink))),
    whole.rowLabels([low - 1, high - 1, 0]),
    bracket(whole.width + 22, whole.y(high), whole.y(low), plural(high - low, "row")),
  );
  return {
    caption: `The boxed top row is ${alike > 0 ? "the same" : "different"} after ${count(guess.start)} rocks and after ${count(guess.end)}. In between, the tower has grown by ${plural(high - low, "row")}.`,
    description: `The top ${plural(depth, "row")} of both moments are side by side. A third picture shows where they are in the whole tower.`,
    legend: "The small numbers beside the tower are row numbers, which start at 0.",
    panels: [...slices, panel(200, whole.height + 26, overview)],
  };
}

/** The rocks that are dropped and those that are skipped, not to scale. */
export function timelineFigure(skip: Skip): Figure {
  const { start, end, growth, dropped: first, laps, leftOver, before, after, height } = skip;
  const target = BigInt(first + leftOver) + laps * BigInt(end - start);
  const dropped = { ...outline(COLOUR.orange, 1.5), fill: COLOUR.paleOrange };
  const skipped = { ...outline(COLOUR.blue, 1.5), fill: COLOUR.paleBlue };
  const times = (each: number): string => `${count(laps, 12)} × ${count(each)}`;
  const stages = [
    { title: "dropped", rocks: count(first), rows: count(before), style: dropped, size: 44 },
    { title: "skipped", rocks: times(end - start), rows: times(growth), style: skipped, size: 96 },
    { title: "dropped", rocks: count(leftOver), rows: count(after), style: dropped, size: 30 },
  ];
  const width = Math.max(across(2), 100 + 17 * times(growth).length);
  const [middle, right] = [(width + 90) / 2, width];
  let y = 22;
  const drawn = stages.map(({ title, rocks, rows, style, size }) => {
    const centre = (y += size) - size / 2;
    return [
      rect(1, y - size, 76, size, style),
      text(39, centre, title, CENTRED),
      text(middle, centre, rocks, RIGHT),
      text(right, centre, rows, RIGHT),
    ];
  });
  const sums = [
    text(middle, 8, "rocks", RIGHT, QUIET),
    text(right, 8, "rows", RIGHT, QUIET),
    line(90, y + 2, right, y + 2),
    text(middle, y + 18, count(target, 14), RIGHT, BOLD),
    text(right, y + 18, count(height, 14), RIGHT, BOLD),
  ];
  return {
    caption:
      laps > 0n
        ? `Only ${count(first + leftOver)} of the ${count(target)} rocks are dropped. The rest are skipped.`
        : `No whole lap is left to skip, so all ${count(target)} rocks are dropped.`,
    description: `Rocks: ${stages.map(({ rocks }) => rocks).join(" + ")} = ${count(target)}. Rows: ${stages.map(({ rows }) => rows).join(" + ")} = ${count(height)}.`,
    panels: [panel(width, y + 28, drawn, sums)],
  };
}
