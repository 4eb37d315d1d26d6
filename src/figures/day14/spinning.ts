import { range } from "d3-array";
import { Orbit } from "../../cycle";
import { load } from "../../day14/load";
import { closes, orderOf, rolls } from "../../day14/study/rolls";
import { Direction, tilt } from "../../day14/tilt";
import { Grid } from "../../input/parse";
import { count } from "../../common/words";
import { across, COLOUR, Figure, Panel } from "../figure";
import { at, BOLD, note, outline, panel, QUIET, rect } from "../svg";
import { board, corner, edge, fit } from "./board";
import { button, startOf, STEPPING_KEYS, Toy } from "../toy";

const MOST_STATES_SHOWN = 12;
const LARGEST_SIDE = 20;

/** The states up to the first repeat. Live, the platform goes through them tilt by tilt. */
export function spinningFigure(orbit: Orbit<Grid>): Figure {
  const { tail, period, states } = orbit;
  const again = tail + period;
  const order = orderOf(orbit);
  const last = order?.reduce(tilt, states[again - 1]);
  const isLoop = order !== undefined && closes(orbit, order);
  const { note: cut } = corner(states[0], LARGEST_SIDE, "shown");
  const all = last ? [...states, last] : states;
  const shown = chosen(tail, all.length);
  const equal = isLoop
    ? `Spin ${count(again)} equals spin ${count(tail)}, so from there the platform goes round and round.`
    : `Step ${count(again)} has the same key as step ${count(tail)}${order ? ", but the two platforms are different" : ""}.`;
  const canPlay = isLoop && !cut && again < MOST_STATES_SHOWN;
  return {
    caption: equal + cut,
    description: `The loads after ${shown.join(", ")} steps are ${shown.map((i) => load(all[i])).join(", ")}.`,
    panels: shown.map((i) => thumbnail(all[i], i, i === tail || i === again, across(6))),
    live: canPlay
      ? startOf(spinning, { grid: states[0], order, tail, period, tilts: 0 })
      : undefined,
  };
}

/** All the states if there is room. Otherwise a few at the start, the tail's end and the finish. */
function chosen(tail: number, length: number): number[] {
  if (length <= MOST_STATES_SHOWN) return range(length);
  return range(length).filter((i) => i < 4 || Math.abs(i - tail) < 3 || i >= length - 3);
}

function thumbnail(grid: Grid, spins: number, isTwin: boolean, width: number): Panel {
  const { shown } = corner(grid, LARGEST_SIDE, "shown");
  const size = fit(shown, width - 8);
  const box = rect(
    -2,
    -2,
    4 + size * shown[0].length,
    4 + size * shown.length,
    outline(COLOUR.red, 3),
  );
  const words = `${spins > 0 ? `spin ${count(spins)}` : "start"}\nload ${count(load(grid))}`;
  const label = note(0, -18, words, isTwin ? BOLD : QUIET);
  return panel(
    width,
    36 + size * shown.length,
    at(4, 32, label, board(shown, size), isTwin ? box : ""),
  );
}

interface Spinning {
  grid: Grid;
  order: readonly Direction[];
  tail: number;
  period: number;
  tilts: number;
}

/** The platform after some tilts, beside the states that it has been in. */
export function tiltByTiltFigure({ grid, order, tail, period, tilts }: Spinning): Figure {
  const sideOf = (i: number): Direction => order[i % order.length];
  const steps = [grid];
  for (let i = 0; i < tilts; i++) steps.push(tilt(steps[i], sideOf(i)));
  const [now, size, again] = [steps[tilts], fit(grid, 300), tail + period];
  const isBack = tilts === order.length * again;
  const moving =
    tilts > 0
      ? [
          board(now, size, rolls(steps[tilts - 1], sideOf(tilts - 1))),
          edge(now, size, sideOf(tilts - 1)),
        ]
      : board(now, size);
  const gallery = steps
    .filter((_, i) => i % order.length === 0)
    .map((state, i) =>
      at(
        88 * (i % 4),
        120 * Math.floor(i / 4),
        thumbnail(state, i, isBack && (i === tail || i === again), 84).body,
      ),
    );
  const doing =
    tilts > 0
      ? `Spin ${Math.ceil(tilts / order.length)} has just tilted ${sideOf(tilts - 1)}.`
      : "The platform has not spun yet.";
  return {
    caption: isBack
      ? `Spin ${again} equals spin ${tail}, so the platform goes round and round.`
      : `${doing} The load is ${count(load(now))}.`,
    description: `The rows of the platform, from north to south, are ${now.join(" ")}`,
    panels: [
      panel(across(2), 16 + size * grid.length, at(20, 8, moving)),
      panel(across(2), 120 * Math.ceil((again + 1) / 4), gallery),
    ],
  };
}

const allTilts = ({ order, tail, period }: Spinning): number => order.length * (tail + period);

export const spinning: Toy<Spinning> = {
  id: "spinning",
  name: "Spinning until a state comes back",
  hint: "Press Play, or move the slider, and watch for a state that comes back.",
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
  draw: tiltByTiltFigure,
};
