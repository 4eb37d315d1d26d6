import { isAmong, rocksAfter } from "../../day14/study/rolls";
import { segmentAt } from "../../day14/study/segment";
import { Grid } from "../../input/parse";
import { plural } from "../../common/words";
import { across, COLOUR, Figure } from "../figure";
import { BOLD, CENTRED, text } from "../svg";
import { corner, fit, middle } from "./board";
import { Marks } from "./marks";

/** The north tilt of one spin and of the next, and the changes that it sends on to the west tilt. */
export function segmentsFigure(whole: Grid, spin: number): Figure {
  const { shown: grid, note } = corner(whole, 12, "used");
  const marks = new Marks(grid, fit(grid, 220, 24));
  const both = [spin, spin + 1].map((spin) => rocksAfter(grid, spin, "north"));
  const changed = both.map((rocks, i) => rocks.filter((cell) => !isAmong(cell, both[1 - i])));
  const signs = changed.map((cells, isGain) =>
    cells.map((cell) => [
      marks.disc(cell, isGain ? COLOUR.orange : COLOUR.sky),
      text(...middle(cell, marks.size), isGain ? "+" : "−", CENTRED, BOLD),
    ]),
  );
  const rolled = plural(both[0].length, "rock");
  const tilted = ["a − cell will be empty next time", "a + cell was empty last time"].map(
    (key, i) => {
      const rocks = both[i].map((cell) => marks.disc(cell, COLOUR.blue));
      return marks.panel(
        across(3),
        `spin ${spin + i}, tilted north: ${rolled}`,
        [key],
        rocks,
        signs[i],
      );
    },
  );
  const bands = changed.flat().map((it) => marks.band(segmentAt(grid, it, "west"), COLOUR.green));
  const changes = plural(changed.flat().length, "change");
  const [title, key] = [`${changes} for the west tilt`, "a + and a − in one segment cancel"];
  return {
    caption: `The north tilt has ${rolled} to roll, but only ${changes} to pass on.${note}`,
    description: `Two boards show spins ${spin} and ${spin + 1}. A third has only the cells that differ, and their west segments.`,
    panels: [...tilted, marks.panel(across(3), title, [key], [...new Set(bands)], signs)],
  };
}
