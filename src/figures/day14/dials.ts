import { cross, least, range, sort } from "d3-array";
import { commonPeriod } from "../../cycle";
import { gridAfter } from "../../day14/engine/solve";
import { gridKey } from "../../day14/spin";
import { MovingGroup, movingGroups } from "../../day14/study/parts";
import { Cell } from "../../day14/study/rolls";
import { Grid } from "../../input/parse";
import { thinned } from "../chart";
import { plural } from "../../common/words";
import { across, COLOUR, Figure, Panel, SERIES } from "../figure";
import { at, BOLD, CENTRED, circle, Drawing, line, note, outline, panel, rect, text } from "../svg";
import { clickable, cubes, fit, middle, rounds } from "./board";
import { colourOf, Marks } from "./marks";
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

/** Rocks are pale, so that the ties stand out. On a small platform, a rock on a tie is coloured. */
const ROCKS = "#a9c7da";
const MOST_DIALS = 16;
const MOST_TIES_DRAWN = 600;
/** With smaller cells, each group gets a letter, and only its ties are coloured. */
const COLOURED_ROCKS_FROM = 24;
/** With smaller cells, the cubes and the rocks are left out. */
const CUBES_FROM = 1.5;
const BADGE = 7;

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
  moment: Dials = { spins: 0n },
): Figure {
  const slowest = sort(groups, ({ period }) => -period);
  const periods = slowest.slice(0, MOST_DIALS).map(({ period }) => period);
  const whole = plural(commonPeriod([...new Set(groups.map(({ period }) => period))]), "spin");
  const places = periods.map((period) => Number(moment.spins % BigInt(period)));
  const { body, height } = dialsPanel(periods, places);
  const others = groups.length - periods.length;
  const shared = periods.length > SERIES.length ? "Colours repeat, so go by the letters." : "";
  const notes = `All groups are back at once after\n${whole}.\n${shared}\n${others > 0 ? `The black ties are those of ${plural(others, "more group")}.` : ""}`;
  const heading =
    groups.length > 0 ? "each group's place in its own loop" : "No group keeps moving.";
  const faces = groups.length > 0 ? [at(0, 22, body), note(0, height + 51, notes)] : "";
  return {
    caption:
      groups.length === 0
        ? "After the tail, every spin leaves this platform as it was."
        : `The platform has ${plural(groups.length, "moving group")}, and its period is ${whole}.`,
    description: `The periods of the moving groups are: ${periods.join(", ") || "none"}.`,
    panels: [
      platformPanel(grid, slowest, moment),
      panel(across(2), height + 80, text(0, 9, heading, BOLD), faces),
    ],
    live: startOf(dials, { grid, spins: `${moment.spins}` }),
  };
}

/** The platform, with the ties of each group that has a dial in that dial's colour. */
function platformPanel(grid: Grid, groups: readonly MovingGroup[], moment: Dials): Panel {
  const size = fit(grid, across(2), 44) || across(2) / Math.max(grid.length, grid[0].length);
  const isSmall = size >= COLOURED_ROCKS_FROM;
  const bare = rect(0, 0, size * grid[0].length, size * grid.length, { fill: COLOUR.ground });
  const ground =
    size < CUBES_FROM ? bare : cubes(grid, size, isSmall ? COLOUR.grey : COLOUR.paleGrey);
  const marks = new Marks(grid, size, ground);
  const hasRocks = isSmall || (size >= CUBES_FROM && (moment.isLive || groups.length === 0));
  const now = hasRocks ? gridAfter(gridKey(grid), moment.spins) : [];
  const ties = groups.slice(0, MOST_DIALS).map(({ ties }) => ties);
  const rest = groups.slice(MOST_DIALS).flatMap(({ ties }) => ties);
  const cells = [...ties, rest].map((it) => thinned(it, MOST_TIES_DRAWN).map(({ cell }) => cell));
  const width = Math.max(0.3, 3 / size);
  const rocks = (isSmall ? ties : []).map((own, i) =>
    own
      .filter(({ cell: [x, y], direction }) => direction === "east" && now[y][x] === "O")
      .map(({ cell }) => circle(...middle(cell, size), 0.41 * size, { fill: colourOf(i) })),
  );
  return marks.panel(
    across(2),
    `${hasRocks ? `after ${plural(moment.spins, "spin")}` : "without the round rocks"}${groups.length > 0 ? ", with a ◆ for each empty tie" : ""}`,
    [],
    rounds(now, size, ROCKS),
    cells.map((own, i) => marks.diamonds(own, width, i < ties.length ? colourOf(i) : COLOUR.ink)),
    isSmall ? rocks : badges(cells, marks),
    isEditable(grid) ? clickable(grid, size, moment.cursor) : "",
  );
}

/**
 * A letter for each list of ties but the last, in the nearest place that touches no tie and no
 * other letter. There is always such a place, in the strip below the platform.
 */
function badges(cells: readonly Cell[][], { grid, size }: Marks): Drawing {
  const groups = cells.map((own) => own.map((cell) => middle(cell, size)));
  const [ties, strip] = [groups.flat(), size * grid.length + 12];
  const places = cross(range(BADGE + 1, across(2) - BADGE, 6), range(strip, BADGE, -6));
  let free = places.filter((place) => ties.every((tie) => apart(place, tie) > BADGE + 4));
  return groups.slice(0, -1).map((own, i) => {
    const tie = own[own.length >> 3];
    const place = least(free, (it) => apart(it, tie)) ?? tie;
    free = free.filter((it) => apart(it, place) > 2 * BADGE + 2);
    return [
      line(...tie, ...place, outline(COLOUR.ink, 1)),
      circle(...place, BADGE, { ...outline(colourOf(i), 1.5), fill: COLOUR.paper }),
      text(...place, letter(i), CENTRED, BOLD, { "font-size": 9 }),
    ];
  });
}

function apart(a: Cell, b: Cell): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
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
  // Tab lands on the first control, and only a button lets the editing keys through.
  controls: ({ spins }) => [
    { kind: "play", id: "next", label: "Play", milliseconds: 700 },
    ...spinControls(spins, LINEAR),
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
    const moment = { spins: BigInt(spins), cursor, isLive: true };
    const figure = groupsFigure(grid, movingGroups(grid), moment);
    const editing = `${EDITING_HINT} The spins then start again from 0. With a keyboard, Tab to a button or to the picture. Then ${EDITING_KEYS_HINT}`;
    return isEditable(grid) ? { ...figure, legend: editing } : figure;
  },
};
