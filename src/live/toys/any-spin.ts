import { loadFigure } from "../../figures/day14/any-spin";
import { LiveStates } from "../../figures/live";
import { STEPPING_KEYS, Toy } from "../toy";
import { spinControls, spinsAfter } from "./spins";

type State = LiveStates["anySpin"];

/** Down the tail and twice round the loop. */
const linear = ({ tail, period }: State): number => Math.min(400, tail + 2 * Number(period));

export const anySpin: Toy<State> = {
  name: "Any spin of the platform",
  hint: "Drag or type N, from 0 to 10^30.",
  keys: STEPPING_KEYS,
  controls: (state) => spinControls(state.spins, linear(state)),
  act: (state, action) => ({
    ...state,
    spins: spinsAfter(state.spins, linear(state), action) ?? state.spins,
  }),
  draw: ({ grid, tail, period, spins }) =>
    loadFigure(grid, { tail, period: BigInt(period) }, BigInt(spins)),
};
