import { movingParts } from "../../day14/study/parts";
import { partsFigure } from "../../figures/day14/dials";
import { LiveStates } from "../../figures/live";
import { STEPPING_KEYS, Toy } from "../toy";
import { edit, Editable, EDITING_HINT, EDITING_KEYS } from "./editing";
import { spinControls, spinsAfter } from "./spins";

const LINEAR = 60;

export const dials: Toy<LiveStates["dials"] & Editable> = {
  name: "A dial for each part",
  hint: `Step through the spins. ${EDITING_HINT} An edit goes back to spin 0.`,
  keys: { ...STEPPING_KEYS, ...EDITING_KEYS },
  controls: ({ spins }) => [
    ...spinControls(spins, LINEAR),
    { kind: "play", id: "next", label: "Play", milliseconds: 700 },
  ],
  act(state, action) {
    const spins = spinsAfter(state.spins, LINEAR, action);
    return spins ? { ...state, spins } : { ...edit(state, action), spins: "0" };
  },
  draw: ({ grid, spins, cursor }) =>
    partsFigure(grid, movingParts(grid), { spins: BigInt(spins), cursor }),
};
