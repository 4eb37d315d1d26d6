import { extent, range } from "d3-array";
import { prove } from "../../day17/engine/solve";
import { count } from "../../common/words";
import { chart, curve } from "../chart";
import { across, COLOUR, Figure } from "../figure";

const LAPS_SHOWN = 4;
const MOST_ROCKS = 100_000;

/** The height against the rocks, and what is left when its straight line is taken away. */
export function heightsFigure(jets: string): Figure {
  const { tower, tail, period, growth } = prove(jets, "the jets");
  const rocks = Math.min(tail + LAPS_SHOWN * period, MOST_ROCKS);
  const { heights } = tower.dropUntil(rocks);
  const slope = growth / period;
  const plots: [string, (rock: number) => number][] = [
    ["height", (rock) => heights[rock]],
    ["height minus the straight line", (rock) => heights[rock] - slope * rock],
  ];
  const panels = plots.map(([label, valueAt]) => {
    const values = range(rocks + 1).map(valueAt);
    const [from = 0, to = 0] = extent(values);
    const axes = [
      { label: "rocks", from: 0, to: rocks },
      { label, from, to },
    ] as const;
    return chart(across(2), 220, axes, (x, y) =>
      curve(
        values.map((value, i) => [x(i), y(value)]),
        COLOUR.blue,
      ),
    );
  });
  return {
    caption: `The tower gains about ${slope.toFixed(3)} rows with each rock. The ups and downs in the second chart repeat every ${count(period)} rocks.`,
    description: `One chart shows the height after each of ${count(rocks)} rocks. The other shows that height minus the straight line.`,
    panels,
  };
}
