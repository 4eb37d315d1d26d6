import { Cycle } from "../../cycle";
import { load } from "../../day14/load";
import { PART_2_SPINS, solve } from "../../day14/engine/solve";
import { Cell, rolls } from "../../day14/study/rolls";
import { Direction, tilt } from "../../day14/tilt";
import { Grid } from "../../input/parse";
import { count, plural } from "../../common/words";
import { across, Figure } from "../figure";
import { at, panel } from "../svg";
import { board, clickable, edge, fit } from "./board";
import { loopPanel } from "../loop";
import { gridKey, SPIN_ORDER } from "../../day14/spin";
import { button, Toy } from "../toy";
import { ARROWS, edit, EDITING_HINT, EDITING_KEYS, EDITING_KEYS_HINT } from "./controls";

interface Playground {
  grid: Grid;
  /** The tilt that has just led to `grid`. */
  tilted?: { from: Grid; to: Direction };
  cursor?: Cell;
}

/** A platform in the reader's hands, beside the loop that spinning it would lead to. */
function playgroundFigure({ grid, tilted, cursor }: Playground, cycle: Cycle): Figure {
  const size = fit(grid, 320);
  const platform = at(
    12,
    8,
    board(grid, size, tilted ? rolls(tilted.from, tilted.to) : []),
    tilted ? edge(grid, size, tilted.to) : "",
    clickable(grid, size, cursor),
  );
  const place = cursor ? ` The cursor is in row ${cursor[1]}, column ${cursor[0]}.` : "";
  return {
    caption: `The load is ${count(load(grid))}. If it starts spinning now, the platform needs n = ${plural(cycle.tail, "spin")} to reach a loop of c = ${plural(cycle.period, "spin")}.`,
    description: `The rows of the platform, from north to south, are ${grid.join(" ")}${place}`,
    panels: [panel(across(2), 16 + size * grid.length, platform), loopPanel(cycle, PART_2_SPINS)],
  };
}

export const playground: Toy<Playground> = {
  id: "playground",
  name: "A platform to tilt",
  hint: `Use the buttons to tilt the platform. ${EDITING_HINT} With a keyboard, the arrow keys tilt too. ${EDITING_KEYS_HINT}`,
  keys: { ...ARROWS, ...EDITING_KEYS },
  controls: () => SPIN_ORDER.map((side, i) => button(side, `${"↑←↓→"[i]} ${side}`)),
  act(state, action) {
    const to = SPIN_ORDER.find((side) => side === action.id);
    if (!to) return edit(state, action);
    return { ...state, grid: tilt(state.grid, to), tilted: { from: state.grid, to } };
  },
  draw: (state) => playgroundFigure(state, solve(gridKey(state.grid)).cycle),
};
