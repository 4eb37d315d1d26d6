import { Cycle } from "../../cycle";
import { load } from "../../day14/load";
import { PART_2_SPINS } from "../../day14/solve";
import { Cell, rolls } from "../../day14/study/rolls";
import { Direction } from "../../day14/tilt";
import { Grid } from "../../input/parse";
import { across, count, Figure, plural } from "../figure";
import { at, panel } from "../svg";
import { board, clickable, edge, fit } from "./board";
import { loopPanel } from "./loop";

export interface Playground {
  grid: Grid;
  /** The tilt that has just led to `grid`. */
  tilted?: { from: Grid; to: Direction };
  cursor?: Cell;
}

/** A platform in the reader's hands, beside the loop that spinning it would lead to. */
export function playgroundFigure({ grid, tilted, cursor }: Playground, cycle: Cycle): Figure {
  const size = fit(grid, 320);
  const platform = at(
    12,
    8,
    board(grid, size, tilted ? rolls(tilted.from, tilted.to) : []),
    tilted ? edge(grid, size, tilted.to) : "",
    clickable(grid, size, cursor),
  );
  const place = cursor ? ` The cursor is in row ${cursor[1] + 1}, column ${cursor[0] + 1}.` : "";
  return {
    caption: `The load is ${count(load(grid))}. Spun from here, the platform takes n = ${plural(cycle.tail, "spin")} to reach a loop of c = ${count(cycle.period)}.`,
    description: `The platform, north first: ${grid.join(" ")}${place}`,
    panels: [panel(across(2), 16 + size * grid.length, platform), loopPanel(cycle, PART_2_SPINS)],
  };
}
