import { pairs, range } from "d3-array";
import { rockPaths } from "../../day14/study/rolls";
import { Grid } from "../../input/parse";
import { plural } from "../../words";
import { across, COLOUR, Figure, SERIES } from "../figure";
import { arrow, at, circle, outline, panel, text } from "../svg";
import { corner, cubes, fit, middle } from "./board";

const MOST_SPINS = 8;

/** Each rock's four rolls in each of the first spins. */
export function pathsFigure(whole: Grid, wanted: number): Figure {
  const { shown: grid, note } = corner(whole, 20, "used");
  const spins = Math.min(wanted, MOST_SPINS);
  const paths = rockPaths(grid, spins);
  const width = across(spins === 3 ? 3 : 4);
  const size = fit(grid, width);
  const panels = range(spins).map((spin) => {
    const rocks = paths.map((path, rock) => {
      const colour = SERIES[rock % SERIES.length];
      const stops = path.slice(4 * spin, 4 * spin + 5).map((cell) => middle(cell, size));
      const rolled = pairs(stops).filter(([from, to]) => String(from) !== String(to));
      return [
        circle(...stops[0], 0.4 * size, { fill: colour }),
        rolled.map(([from, to]) => arrow(...from, ...to, outline(colour))),
      ];
    });
    const drawn = at(0, 22, cubes(grid, size, COLOUR.line), rocks);
    return panel(width, 22 + size * grid.length, text(0, 9, `spin ${spin + 1}`), drawn);
  });
  const returns = paths.slice(0, SERIES.length).map((path) => {
    const spin = range(1, spins + 1).find((spin) => String(path[4 * spin]) === String(path[0]));
    return spin ? `is back after ${plural(spin, "spin")}` : "does not come back in these spins";
  });
  const names =
    returns.length === 1 ? [""] : ["blue ", "orange ", "green ", "purple ", "light blue "];
  return {
    caption:
      (returns.map((words, i) => `The ${names[i]}rock ${words}.`).join(" ") || "Nothing rolls.") +
      note,
    description: `The picture shows how each rock rolls in each spin. The rows of the platform are ${grid.join(" ")}`,
    legend: "A disc is a rock at the start of the spin. The arrows show how it rolls.",
    panels,
  };
}
