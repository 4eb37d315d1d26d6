import { commonPeriod } from "../../cycle";
import { gridAfter } from "../../day14/solve";
import { gridKey } from "../../day14/spin";
import { MovingGroup, movingGroups } from "../../day14/study/parts";
import { Cell } from "../../day14/study/rolls";
import { Grid } from "../../input/parse";
import { thinned } from "../chart";
import { count, plural } from "../../words";
import { across, COLOUR, Figure, SERIES } from "../figure";
import { at, BOLD, CENTRED, circle, element, outline, panel, rect, text } from "../svg";
import { clickable, cubes, middle, rounds } from "./board";
import { tracks, TRACKS_LEGEND } from "./tracks";
import { dialsPanel, letter } from "../loop";
import { startOf, STEPPING_KEYS, Toy } from "../toy";
import {
  edit,
  Editable,
  EDITING_HINT,
  EDITING_KEYS,
  EDITING_KEYS_HINT,
  LARGEST_EDITABLE_SIDE,
  spinControls,
  spinsAfter,
} from "./controls";

/** Light enough for the ties to stand out among thousands of rocks. */
const ROCKS = "#999999";
const MOST_DIALS = 16;
const MOST_GROUPS_DRAWN = 200;
const MOST_TIES_DRAWN = 20_000;
/** With smaller cells, the ties are drawn without their segments. */
const TRACKS_FROM = 24;
/** With smaller cells, the cubes and the rocks are left out. */
const CUBES_FROM = 1.5;

interface Dials {
  spins: bigint;
  cursor?: Cell;
  /** The rocks of a large platform are drawn only for a reader who can make them move. */
  isLive?: boolean;
}

/** The moving groups after some spins, each with a dial. Live, the reader can spin the platform. */
export function groupsFigure(
  grid: Grid,
  groups: readonly MovingGroup[],
  { spins, cursor, isLive }: Dials = { spins: 0n },
): Figure {
  const size = Math.min(44, across(2) / Math.max(grid.length, grid[0].length));
  const slowest = [...groups].sort((a, b) => b.period - a.period).slice(0, MOST_GROUPS_DRAWN);
  const colourOf = (i: number): string => SERIES[i % SERIES.length];
  const [width, height] = [size * grid[0].length, size * grid.length];
  const painted = slowest.map(({ ties }, i) => {
    if (size >= TRACKS_FROM) return tracks(grid, size, ties, colourOf(i));
    const dots = thinned(ties, MOST_TIES_DRAWN / slowest.length).map(
      ({ cell }) =>
        `M${middle(cell, size)
          .map((n) => n.toFixed(1))
          .join(" ")}h0`,
    );
    const style = { ...outline(colourOf(i), Math.max(size, 3)), "stroke-linecap": "square" };
    return element("path", { d: dots.join(""), ...style });
  });
  const ground =
    size >= CUBES_FROM
      ? cubes(grid, size, size >= TRACKS_FROM ? COLOUR.line : COLOUR.paleGrey)
      : rect(0, 0, width, height, { fill: COLOUR.ground });
  const rocks =
    size >= (isLive || groups.length === 0 ? CUBES_FROM : TRACKS_FROM)
      ? rounds(gridAfter(gridKey(grid), spins), size, size >= TRACKS_FROM ? COLOUR.grey : ROCKS)
      : "";
  const withDials = slowest.slice(0, MOST_DIALS);
  const letters = withDials.map(({ ties }, i) => {
    if (size >= TRACKS_FROM) return "";
    const [x, y] = middle(ties[Math.floor(ties.length / 8)].cell, size);
    const spot = [Math.min(across(2) - 8, x + 11), Math.max(8, y - 11)] as const;
    return at(
      ...spot,
      circle(0, 0, 7, { ...outline(colourOf(i), 1.5), fill: COLOUR.paper }),
      text(0, 0, letter(i), CENTRED, BOLD, { "font-size": 9 }),
    );
  });
  const periods = slowest.map(({ period }) => period);
  const whole = commonPeriod([...new Set(groups.map(({ period }) => period))]);
  const left =
    groups.length > MOST_DIALS
      ? ` The ${slowest.length} slowest groups are drawn, and ${MOST_DIALS} of them have dials.`
      : "";
  return {
    caption:
      groups.length === 0
        ? "After the tail, every spin leaves this platform as it was."
        : `The platform has ${plural(groups.length, "moving group")}, and its period is ${count(whole)} spins.`,
    description: `Each group has its own colour. The periods are: ${periods.slice(0, MOST_DIALS).join(", ") || "none"}.`,
    legend: `${size >= TRACKS_FROM ? TRACKS_LEGEND : "The coloured cells are the ties."} Each dial goes round once in its group's period.${spins > 0n ? ` This is the platform after ${plural(spins, "spin")}.` : ""}${left}`,
    panels: [
      panel(
        across(2),
        Math.max(height, 20),
        ground,
        size >= TRACKS_FROM ? [rocks, painted] : [painted, rocks],
        letters,
        isEditable(grid) ? clickable(grid, size, cursor) : "",
      ),
      dialsPanel(
        withDials.map(({ period }) => period),
        withDials.map(({ period }) => Number(spins % BigInt(period))),
      ),
    ],
    live: startOf(dials, { grid, spins: `${spins}` }),
  };
}

function isEditable(grid: Grid): boolean {
  return Math.max(grid.length, grid[0].length) <= LARGEST_EDITABLE_SIDE;
}

const LINEAR = 60;

export const dials: Toy<Editable & { spins: string }> = {
  id: "dials",
  name: "A dial for each group",
  hint: "Press Play, or move the slider, to spin the platform and turn the dials.",
  keys: { ...STEPPING_KEYS, ...EDITING_KEYS },
  controls: ({ spins }) => [
    ...spinControls(spins, LINEAR),
    { kind: "play", id: "next", label: "Play", milliseconds: 700 },
  ],
  act(state, action) {
    const spins = spinsAfter(state.spins, LINEAR, action);
    if (spins) return { ...state, spins };
    if (!isEditable(state.grid)) return state;
    const shown = gridAfter(gridKey(state.grid), BigInt(state.spins));
    const edited = edit({ ...state, grid: shown }, action);
    // Moving the cursor changes no cell, so the count of spins goes on.
    return edited.grid === shown ? { ...state, cursor: edited.cursor } : { ...edited, spins: "0" };
  },
  draw({ grid, spins, cursor }) {
    const figure = groupsFigure(grid, movingGroups(grid), {
      spins: BigInt(spins),
      cursor,
      isLive: true,
    });
    const editing = `${EDITING_HINT} The spins then start again from 0. With a keyboard, ${EDITING_KEYS_HINT}`;
    return isEditable(grid) ? { ...figure, legend: `${figure.legend} ${editing}` } : figure;
  },
};
