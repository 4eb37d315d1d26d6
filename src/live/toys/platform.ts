import { solve } from "../../day14/solve";
import { gridKey, SPIN_ORDER } from "../../day14/spin";
import { tilt } from "../../day14/tilt";
import { Playground, playgroundFigure } from "../../figures/day14/playground";
import { button, Toy } from "../toy";
import { ARROWS, edit, EDITING_HINT, EDITING_KEYS } from "./editing";

export const platform: Toy<Playground> = {
  name: "A platform to tilt",
  hint: `Tilt with the buttons or the arrow keys. ${EDITING_HINT}`,
  keys: { ...ARROWS, ...EDITING_KEYS },
  controls: () => SPIN_ORDER.map((side, i) => button(side, `${"↑←↓→"[i]} ${side}`)),
  act(state, action) {
    const to = SPIN_ORDER.find((side) => side === action.id);
    if (!to) return edit(state, action);
    return { ...state, grid: tilt(state.grid, to), tilted: { from: state.grid, to } };
  },
  draw: (state) => playgroundFigure(state, solve(gridKey(state.grid)).cycle),
};
