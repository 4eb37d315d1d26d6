import { pairs, range } from "d3-array";
import { SPIN_ORDER } from "../../day14/spin";
import { Cell, isAmong, rockPaths } from "../../day14/study/rolls";
import { STEPS } from "../../day14/study/segment";
import { Grid } from "../../input/parse";
import { plural } from "../../common/words";
import { across, Figure } from "../figure";
import { arrow, outline } from "../svg";
import { corner, fit, middle } from "./board";
import { colourOf, Marks } from "./marks";

const MOST_SPINS = 8;
const NAMES = ["blue rock", "orange rock", "green rock", "purple rock", "light blue rock"];

/** Each rock's four rolls in each of the first spins. */
export function pathsFigure(whole: Grid, wanted: number): Figure {
  const { shown: grid, note } = corner(whole, 20, "used");
  const spins = range(1, Math.min(wanted, MOST_SPINS) + 1);
  const paths = rockPaths(grid, spins.length);
  const width = across(spins.length === 3 ? 3 : 4);
  const marks = new Marks(grid, fit(grid, width));
  const names = paths.length === 1 ? ["rock"] : NAMES.slice(0, paths.length);
  const isBack = (rock: number, spin: number): boolean =>
    isAmong(paths[rock][4 * spin], [paths[rock][0]]);
  const panels = spins.map((spin) => {
    const stops = paths.map((path) => path.slice(4 * spin - 4, 4 * spin + 1));
    const homes = paths.map(([home], rock) => marks.disc(home, "none", colourOf(rock)));
    const rocks = stops.map((cells, rock) => {
      const points = cells.map((cell) => middle(cell, marks.size));
      const rolled = pairs(points).filter(([from, to]) => String(from) !== String(to));
      const arrows = rolled.map(([from, to]) => arrow(...from, ...to, outline(colourOf(rock))));
      return [marks.disc(cells[0], colourOf(rock)), arrows];
    });
    const news = names.filter((_, rock) => isBack(rock, spin)).map((name) => `the ${name} is back`);
    if (isBlocked(stops)) news.push("one rock blocks another");
    return marks.panel(width, `spin ${spin}`, news, homes, rocks);
  });
  const returns = names.map((name, rock) => {
    const spin = spins.find((spin) => isBack(rock, spin));
    return `The ${name} ${spin ? `is back after ${plural(spin, "spin")}` : "does not come back yet"}.`;
  });
  return {
    caption: (returns.join(" ") || "Nothing rolls.") + note,
    description: `The picture shows how each rock rolls in each spin. The rows of the platform are ${grid.join(" ")}`,
    legend: "A disc is a rock at the start of the spin. A ring is where that rock began.",
    panels,
  };
}

/** Whether a tilt leaves one rock against another. `stops` has each rock's five cells in one spin. */
function isBlocked(stops: readonly Cell[][]): boolean {
  return SPIN_ORDER.some((direction, i) => {
    const [rocks, [dx, dy]] = [stops.map((cells) => cells[i + 1]), STEPS[direction]];
    return rocks.some(([x, y]) => isAmong([x + dx, y + dy], rocks));
  });
}
