import { MOST_KEY_ROWS, tryKey } from "../../day17/study/key-trial";
import { keyFigure } from "../../figures/day17/fooled";
import { plural } from "../../figures/figure";
import { LiveStates } from "../../figures/live";
import { parseJets } from "../../input/parse";
import { stepped, STEPPING_KEYS, STEPPERS, Toy } from "../toy";

export const key: Toy<LiveStates["key"]> = {
  name: "Fool the key",
  hint: "Choose how many rows the key holds. How many does it need? Then find jets that fool it again.",
  keys: STEPPING_KEYS,
  controls: ({ jets, rows }) => [
    { kind: "text", id: "jets", label: "Jets", value: jets },
    {
      kind: "slider",
      id: "rows",
      label: "Rows in the key",
      min: 1,
      max: MOST_KEY_ROWS,
      value: rows,
      says: plural(rows, "row"),
    },
    ...STEPPERS,
  ],
  act: (state, action) =>
    action.id === "jets"
      ? { ...state, jets: parseJets(action.value, "the jets") }
      : { ...state, rows: stepped(state.rows, action, 1, MOST_KEY_ROWS) },
  draw: ({ jets, rows }) => keyFigure(tryKey(jets, rows)),
};
