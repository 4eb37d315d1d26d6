import { orbitFigure } from "../../figures/day14/spinning";
import { LiveStates } from "../../figures/live";
import { button, STEPPING_KEYS, Toy } from "../toy";

type State = LiveStates["orbit"];

const allTilts = ({ order, tail, period }: State): number => order.length * (tail + period);

export const orbit: Toy<State> = {
  name: "Spinning until a state comes back",
  hint: "Play, or drag through the tilts, until a state comes back.",
  keys: STEPPING_KEYS,
  controls: (state) => [
    { kind: "play", id: "next", label: "Play", milliseconds: 600 },
    button("back", "◂ tilt"),
    button("next", "tilt ▸"),
    {
      kind: "slider",
      id: "tilts",
      label: "Tilts",
      min: 0,
      max: allTilts(state),
      value: state.tilts,
      says: `${state.tilts}`,
    },
  ],
  act(state, { id, value }) {
    if (id === "tilts") return { ...state, tilts: Number(value) };
    if (id === "back") return { ...state, tilts: Math.max(0, state.tilts - 1) };
    // The last state is the loop's first, so it goes on from there.
    const from = state.tilts < allTilts(state) ? state.tilts : state.order.length * state.tail;
    return { ...state, tilts: from + 1 };
  },
  draw: orbitFigure,
};
