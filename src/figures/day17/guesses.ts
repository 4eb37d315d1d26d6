import * as Plot from "@observablehq/plot";
import { Tower } from "../../day17/engine/tower";
import { flood } from "../../day17/study/keys";
import { Tally } from "../../day17/study/survey";
import { chart } from "../chart";
import { COLOUR, count, Figure, plural } from "../figure";
import { at, BOLD, draw, rect, text } from "../svg";
import { Shaft } from "./shaft";

const MOST_ROWS_FLOODED = 70;

/** How often each key misleads the shortcut, on the patterns that `title` describes. */
export function surveyFigure(title: string, tallies: readonly Tally[]): Figure {
  const outcomes = [
    { field: "wrong", label: "wrong answer", fill: COLOUR.red },
    { field: "noRepeat", label: "no repeat seen", fill: COLOUR.line },
  ] as const;
  const bars = outcomes.flatMap(({ field, fill }) =>
    tallies.map((tally) => ({ key: tally.key, value: tally[field], fill })),
  );
  const summary = ({ wrong, noRepeat }: Tally): string =>
    `${count(wrong)} wrong${noRepeat ? `, ${count(noRepeat)} no repeat` : ""}`;
  const failures = ({ wrong, noRepeat }: Tally): number => wrong + noRepeat;
  const fooled = tallies.filter(({ wrong }) => wrong > 0).length;
  const height = 70 + 28 * tallies.length;
  return {
    caption: `On ${title}, ${fooled} of these ${plural(tallies.length, "key")} ${fooled === 1 ? "gives" : "give"} a wrong answer at least once.`,
    description: tallies.map((tally) => `${tally.key}: ${summary(tally)}`).join("; "),
    height,
    body: draw(
      outcomes.map(({ label, fill }, i) =>
        at(120 + 150 * i, 6, rect(0, -6, 12, 12, { fill }), text(18, 0, label)),
      ),
      chart({
        height,
        marginLeft: 120,
        marginRight: 180,
        x: {
          label: `patterns, of ${count(tallies[0].patterns)}`,
          domain: [0, Math.max(5, ...tallies.map(failures))],
          ticks: 5,
          labelAnchor: "center",
        },
        y: { label: null, domain: tallies.map(({ key }) => key) },
        color: { type: "identity" },
        marks: [
          Plot.barX(bars, { x: "value", y: "key", fill: "fill" }),
          Plot.text(tallies, { x: failures, y: "key", text: summary, textAnchor: "start", dx: 6 }),
        ],
      }),
    ),
  };
}

/** The cells that a flood from above reaches, at several moments. */
export function floodFigure(jets: string, moments: readonly number[]): Figure {
  const tower = new Tower(jets);
  const floods = moments.map((moment) => ({
    moment,
    cells: flood(tower.dropUntil(moment)),
    top: tower.height,
  }));
  const rows = Math.min(tower.height, MOST_ROWS_FLOODED);
  const panels = floods.map(({ moment, cells, top }, i) => {
    const from = Math.max(0, top - rows);
    const shaft = new Shaft(Math.min(12, Math.floor(350 / rows)), from, from + rows);
    const water = shaft.cells(cells, { fill: COLOUR.sky });
    return at(
      40 + (680 / moments.length) * i,
      42,
      text(0, -34, plural(moment, "rock"), BOLD),
      text(0, -16, `${plural(cells.length, "cell")} flooded`),
      shaft.walls(),
      shaft.rocks(tower, 0, moment, { fill: COLOUR.grey }),
      water,
    );
  });
  const reachesFloor = floods.every(({ cells }) => cells.some(([, y]) => y === 0));
  return {
    caption: reachesFloor
      ? "The flood always reaches the floor, so it grows with the tower and never repeats."
      : "The tower closes over, so the flood stays near the top.",
    description: floods
      .map(({ moment, cells }) => `${cells.length} cells after ${moment} rocks`)
      .join(", "),
    height: 48 + rows * Math.min(12, Math.floor(350 / rows)),
    body: draw(panels),
  };
}
