import { tryWell } from "../../day17/study/well-trial";
import { growingWellFigure, MOST_SPANS } from "../../figures/day17/well-growth";
import { plural } from "../../figures/figure";
import { LiveStates } from "../../figures/live";
import { stepped, STEPPERS, STEPPING_KEYS, Toy } from "../toy";

export const well: Toy<LiveStates["well"]> = {
  name: "A well, span by span",
  hint: "Drag through the spans. The two ends keep their shape, and only their row numbers change.",
  keys: STEPPING_KEYS,
  controls: ({ spans }) => [
    {
      kind: "slider",
      id: "spans",
      label: "Spans",
      min: 0,
      max: MOST_SPANS,
      value: spans,
      says: plural(spans, "span"),
    },
    ...STEPPERS,
  ],
  act: (state, action) => ({ ...state, spans: stepped(state.spans, action, 0, MOST_SPANS) }),
  draw: ({ jets, start, end, spans }) => growingWellFigure(tryWell(jets, { start, end }), spans),
};
