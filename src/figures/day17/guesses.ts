import { Tower } from "../../day17/engine/tower";
import { flood } from "../../day17/study/keys";
import { Tally } from "../../day17/study/survey";
import { count, plural } from "../../common/words";
import { across, COLOUR, Figure } from "../figure";
import { at, BOLD, panel, QUIET, rect, RIGHT, text } from "../svg";
import { Shaft } from "./shaft";

const MOST_ROWS_FLOODED = 70;

/** How often each key misleads the shortcut, on the patterns that `title` describes. */
export function surveyFigure(title: string, tallies: readonly Tally[]): Figure {
  const summary = ({ wrong, noRepeat }: Tally): string =>
    `${count(wrong)} wrong${noRepeat ? `, ${count(noRepeat)} not answered` : ""}`;
  const unit = 190 / Math.max(5, ...tallies.map(({ wrong, noRepeat }) => wrong + noRepeat));
  const bars = tallies.map((tally, i) => {
    const [wrong, noRepeat] = [unit * tally.wrong, unit * tally.noRepeat];
    return at(
      110,
      56 + 28 * i,
      text(-8, 0, tally.key, RIGHT),
      rect(0, -11, wrong, 22, { fill: COLOUR.red }),
      rect(wrong, -11, noRepeat, 22, { fill: COLOUR.paleGrey }),
      text(wrong + (noRepeat > 160 ? 0 : noRepeat) + 6, 0, summary(tally), { "font-size": 12 }),
    );
  });
  const heading = [
    text(0, 8, title, BOLD),
    text(102, 32, "the key", QUIET, RIGHT),
    text(110, 32, "the shortcut's answers to part 2", QUIET),
  ];
  const fooled = tallies.filter(({ wrong }) => wrong > 0).length;
  const stuck = tallies.find(({ noRepeat }) => noRepeat > 0);
  return {
    caption: stuck
      ? `The key "${stuck.key}" gives no answer for ${count(stuck.noRepeat)} of the ${plural(stuck.patterns, "pattern")}.`
      : `${fooled} of these ${plural(tallies.length, "key")} ${fooled === 1 ? "gives" : "give"} a wrong answer at least once.`,
    description: `On ${title}: ${tallies.map((tally) => `${tally.key}: ${summary(tally)}`).join("; ")}.`,
    panels: [panel(380, 44 + 28 * tallies.length, heading, bars)],
  };
}

/** The cells that a flood from above reaches, at several moments. */
export function floodFigure(jets: string, moments: readonly number[]): Figure {
  const floods = moments.map((moment) => {
    const tower = new Tower(jets).dropUntil(moment);
    return { moment, tower, cells: flood(tower) };
  });
  const rows = Math.min(
    1 + Math.max(...floods.map(({ tower }) => tower.height)),
    MOST_ROWS_FLOODED,
  );
  const panels = floods.map(({ moment, tower, cells }) => {
    const from = Math.max(-1, tower.height - rows);
    const shaft = new Shaft(Math.min(12, Math.floor(350 / rows)), [[from, from + rows]]);
    const drawn = [
      text(0, -30, plural(moment, "rock"), BOLD),
      text(0, -13, `${plural(cells.length, "cell")} flooded`, QUIET),
      shaft.walls(),
      shaft.rocks(tower, 0, moment, { fill: COLOUR.grey }),
      shaft.cells(cells, { fill: COLOUR.sky }),
    ];
    return panel(across(6), 40 + shaft.height, at(2, 38, drawn));
  });
  const toFloor = floods.filter(({ cells }) => cells.some(([, y]) => y === 0)).length;
  return {
    caption:
      toFloor === floods.length
        ? "The flood reaches the floor each time, so it keeps growing as the tower grows."
        : `The flood reaches the floor at ${toFloor} of these ${plural(floods.length, "moment")}.`,
    description: `The flood has ${floods.map(({ moment, cells }) => `${cells.length} cells after ${moment} rocks`).join(", ")}.`,
    panels,
  };
}
