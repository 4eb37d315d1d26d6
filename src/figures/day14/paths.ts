import { pairs, range } from "d3-array";
import { SPIN_ORDER } from "../../day14/spin";
import { Cell, isAmong, rockPaths } from "../../day14/study/rolls";
import { STEPS } from "../../day14/study/segment";
import { Grid } from "../../input/parse";
import { plural } from "../../common/words";
import { across, Figure } from "../figure";
import { arrow, at, outline } from "../svg";
import { corner, fit, middle } from "./board";
import { colourOf, Marks } from "./marks";

const MOST_SPINS = 8;
const NAMES = ["blue rock", "orange rock", "green rock", "purple rock", "light blue rock"];

/** Each rock's four rolls in each of the first spins. */
export function pathsFigure(whole: Grid, wanted: number): Figure {
  const { shown: grid, note } = corner(whole, 20, "used");
  const spins = range(1, Math.min(wanted, MOST_SPINS) + 1);
  const paths = rockPaths(grid, spins.length);
  const width = across(spins.length % 3 === 0 ? 3 : 4);
  const marks = new Marks(grid, fit(grid, width, spins.length > 4 ? 24 : 32));
  const names = paths.length === 1 ? ["rock"] : NAMES.slice(0, paths.length);
  const isBack = (rock: number, spin: number): boolean =>
    isAmong(paths[rock][4 * spin], [paths[rock][0]]);
  const laps = paths.map((_, rock) => spins.find((spin) => isBack(rock, spin)) ?? NaN);
  const blocked = spins.filter((spin) => isBlocked(paths, spin));
  const panels = spins.map((spin) => {
    const homes = paths.map(([home], rock) => marks.disc(home, "none", colourOf(rock)));
    const rocks = paths.map((path, rock) => {
      const cells = path.slice(4 * spin - 4, 4 * spin + 1);
      const points = cells.map((cell) => middle(cell, marks.size));
      const rolled = pairs(points).filter(([from, to]) => String(from) !== String(to));
      const arrows = rolled.map(([from, to]) => arrow(...from, ...to, outline(colourOf(rock))));
      const aside = blocked.length > 0 ? 4 * (rock % 2) - 2 : 0; // No arrow may hide another.
      return [marks.disc(cells[0], colourOf(rock)), at(aside, aside, arrows)];
    });
    const news = names.flatMap((name, rock) =>
      spin % laps[rock] === 0 ? `the ${name} is ${isBack(rock, spin) ? "" : "NOT "}back` : [],
    );
    if (blocked.includes(spin)) news.push("one rock blocks another");
    return marks.panel(width, `spin ${spin}`, news, homes, rocks);
  });
  const returns = names.map(
    (name, rock) =>
      `The ${name} ${laps[rock] ? `is back after ${plural(laps[rock], "spin")}` : "does not come back yet"}.`,
  );
  const clash = `One rock blocks another in spin ${blocked[0]}, so coming back once proves nothing.`;
  return {
    caption: (blocked.length > 0 ? clash : returns.join(" ") || "Nothing rolls.") + note,
    description: `The picture shows how each rock rolls in each spin. The rows of the platform are ${grid.join(" ")}`,
    legend: "A disc is a rock at the start of the spin. A ring is where that rock began.",
    panels,
  };
}

/** Whether some tilt of a spin leaves one rock against another. */
function isBlocked(paths: readonly Cell[][], spin: number): boolean {
  return SPIN_ORDER.some((direction, i) => {
    const [rocks, [dx, dy]] = [paths.map((path) => path[4 * spin - 3 + i]), STEPS[direction]];
    return rocks.some(([x, y]) => isAmong([x + dx, y + dy], rocks));
  });
}
