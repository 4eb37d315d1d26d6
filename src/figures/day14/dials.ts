import { commonPeriod } from "../../cycle";
import { gridAfter } from "../../day14/solve";
import { gridKey } from "../../day14/spin";
import { MovingPart, movingParts } from "../../day14/study/parts";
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
import { edit, Editable, EDITING_HINT, EDITING_KEYS, spinControls, spinsAfter } from "./controls";

/** Light enough for the ties to stand out among thousands of rocks. */
const ROCKS = "#999999";
const MOST_DIALS = 16;
const MOST_PARTS_DRAWN = 200;
const MOST_TIES_DRAWN = 20_000;
/** With smaller cells, the ties are drawn without their segments. */
const TRACKS_FROM = 24;
/** With smaller cells, the cubes and the rocks are left out. */
const CUBES_FROM = 1.5;

interface Dials {
  spins: bigint;
  cursor?: Cell;
  /** The rocks of a large platform are drawn only for a reader who can edit them. */
  isLive?: boolean;
}

/** The moving parts after some spins, each with a dial. Live, the platform can be spun and edited. */
export function partsFigure(
  grid: Grid,
  parts: readonly MovingPart[],
  { spins, cursor, isLive }: Dials = { spins: 0n },
): Figure {
  const size = Math.min(44, across(2) / Math.max(grid.length, grid[0].length));
  const slowest = [...parts].sort((a, b) => b.period - a.period).slice(0, MOST_PARTS_DRAWN);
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
    size >= (isLive || parts.length === 0 ? CUBES_FROM : TRACKS_FROM)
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
  const whole = commonPeriod([...new Set(parts.map(({ period }) => period))]);
  const left =
    parts.length > MOST_DIALS
      ? ` The slowest ${slowest.length} are drawn, and ${MOST_DIALS} have dials.`
      : "";
  return {
    caption:
      parts.length === 0
        ? "Once the tail is over, every spin leaves this platform as it was."
        : `${plural(parts.length, "moving part")}: once the tail is over, the whole repeats every ${count(whole)} spins.`,
    description: `The platform, with each part in a colour. Periods: ${periods.slice(0, MOST_DIALS).join(", ") || "none"}.`,
    legend: `${size >= TRACKS_FROM ? TRACKS_LEGEND : `Colour: the ties.${rocks && " Grey dots: the rocks."}`} A dial turns once in its part's period, and is shown after ${plural(spins, "spin")}.${left}`,
    panels: [
      panel(
        across(2),
        Math.max(height, 20),
        ground,
        size >= TRACKS_FROM ? [rocks, painted] : [painted, rocks],
        letters,
        size >= CUBES_FROM ? clickable(grid, size, cursor) : "",
      ),
      dialsPanel(
        withDials.map(({ period }) => period),
        withDials.map(({ period }) => Number(spins % BigInt(period))),
      ),
    ],
    live: startOf(dials, { grid, spins: `${spins}` }),
  };
}

const LINEAR = 60;

export const dials: Toy<Editable & { spins: string }> = {
  id: "dials",
  name: "A dial for each part",
  hint: `Step through the spins. ${EDITING_HINT} The platform that you then see is the new spin 0.`,
  keys: { ...STEPPING_KEYS, ...EDITING_KEYS },
  controls: ({ spins }) => [
    ...spinControls(spins, LINEAR),
    { kind: "play", id: "next", label: "Play", milliseconds: 700 },
  ],
  act(state, action) {
    const spins = spinsAfter(state.spins, LINEAR, action);
    if (spins) return { ...state, spins };
    const shown = gridAfter(gridKey(state.grid), BigInt(state.spins));
    const edited = edit({ ...state, grid: shown }, action);
    // Moving the cursor changes no cell, so the count of spins goes on.
    return edited.grid === shown ? { ...state, cursor: edited.cursor } : { ...edited, spins: "0" };
  },
  draw: ({ grid, spins, cursor }) =>
    partsFigure(grid, movingParts(grid), { spins: BigInt(spins), cursor, isLive: true }),
};
