import { extent, range } from "d3-array";
import { Cycle, locate } from "../../cycle";
import { load } from "../../day14/load";
import { gridAfter, PART_2_SPINS } from "../../day14/engine/solve";
import { gridKey } from "../../day14/spin";
import { loadHistory } from "../../day14/study/passing-changes";
import { Grid } from "../../input/parse";
import { chart, curve } from "../chart";
import { count, plural } from "../../common/words";
import { across, COLOUR, Figure, Panel } from "../figure";
import { at, CENTRED, circle, panel, rect, SMALL, text } from "../svg";
import { corner } from "./board";
import { division, loopPanel } from "../loop";
import { largeBoard, LARGEST_SIDE } from "./tilts";
import { startOf, STEPPING_KEYS, Toy } from "../toy";
import { spinControls, spinsAfter } from "./controls";

const MOST_LOOP_SPINS_SHOWN = 300;

/** The platform after N spins, its place on the loop, and its load. Live, N is the reader's. */
export function loadFigure(grid: Grid, cycle: Cycle, spins: bigint = PART_2_SPINS): Figure {
  const { tail, period } = cycle;
  const { sameAs } = locate(cycle, spins);
  const state = gridAfter(gridKey(grid), spins, "the platform");
  const lap = Math.min(Number(period), MOST_LOOP_SPINS_SHOWN);
  const laps = Math.min(3, Math.floor(MOST_LOOP_SPINS_SHOWN / lap));
  const loads = loadHistory(grid, tail + laps * lap);
  const bands = range(laps).map((i): Band => [
    tail + i * lap,
    lap,
    i % 2 ? COLOUR.line : COLOUR.sky,
    lap === Number(period) ? `lap ${i + 1}` : "the start of lap 1",
  ]);
  const marked = spins < loads.length ? Number(spins) : Number(sameAs);
  return {
    caption: `After ${plural(spins, "spin")} the platform is in state ${count(sameAs)}, with load ${count(load(state))}.${corner(grid, LARGEST_SIDE, "shown").note}`,
    description: `The picture shows the platform, its loop, and its load after each spin. The load is ${count(loads[0])} at the start, and ${count(loads[tail])} where the loop begins.`,
    legend: division(cycle, spins),
    panels: [
      largeBoard(`state ${count(sameAs, 18)}`, state),
      loopPanel(cycle, spins),
      loadChart("load", loads, 0, [[0, tail, COLOUR.orange, "the tail"], ...bands], marked),
      loadChart("load, without the tail", loads, tail, bands, marked),
    ],
    live: startOf(anySpin, { grid, tail, period: `${period}`, spins: `${spins}` }),
  };
}

/** What a reader's own code has worked out. Nothing here tilts or weighs a platform. */
export function experimentFigure(last: Grid, loads: readonly number[], tail: number): Figure {
  const period = loads.length - tail;
  const bands: Band[] = [
    [0, tail, COLOUR.orange, "the tail"],
    [tail, period, COLOUR.sky, "the loop"],
  ];
  const round = [...loads, loads[tail]];
  const [whole, loop] = [
    loadChart("load", round, 0, bands),
    loadChart("load, in the loop alone", round, tail, bands.slice(1)),
  ];
  return {
    caption: `With this code, the key after ${plural(loads.length, "spin")} is the same as the key after ${count(tail)}.${corner(last, LARGEST_SIDE, "shown").note}`,
    description: `The picture shows the platform that the code ends with, and the load after each spin that it made.`,
    panels: [
      largeBoard("the platform that this code ends with", last),
      panel(whole.width, 2 * whole.height, whole.body, at(0, whole.height, loop.body)),
    ],
  };
}

type Band = [from: number, spins: number, colour: string, name: string];

function loadChart(
  label: string,
  loads: number[],
  first: number,
  bands: Band[],
  marked: number = -1,
): Panel {
  const shown = loads.slice(first);
  const [low = 0, high = 0] = extent(shown);
  const margin = Math.max(1, (high - low) / 12);
  const [from, to] = [Math.max(0, low - margin), high + 3 * margin];
  const axes = [
    { label: "spins", from: first, to: loads.length - 1 },
    { label, from, to },
  ] as const;
  return chart(across(2), 190, axes, (x, y) => [
    bands.map(([start, spins, fill, name]) => {
      const width = x(start + spins) - x(start);
      return [
        rect(x(start), y(to), width, y(from) - y(to), { fill, opacity: 0.2 }),
        width > 6 * name.length ? text(x(start) + width / 2, y(to) + 9, name, CENTRED, SMALL) : "",
      ];
    }),
    curve(
      shown.map((value, i) => [x(first + i), y(value)]),
      COLOUR.blue,
    ),
    marked >= first && marked < loads.length
      ? circle(x(marked), y(loads[marked]), 5, { fill: COLOUR.red })
      : "",
  ]);
}

interface State {
  grid: Grid;
  tail: number;
  period: string;
  spins: string;
}

/** Down the tail and twice round the loop. */
const linear = ({ tail, period }: State): number => Math.min(400, tail + 2 * Number(period));

export const anySpin: Toy<State> = {
  id: "any-spin",
  name: "Any spin of the platform",
  hint: "Move the slider, or type a number of spins, such as 1000 or 10^30.",
  keys: STEPPING_KEYS,
  controls: (state) => spinControls(state.spins, linear(state)),
  act: (state, action) => ({
    ...state,
    spins: spinsAfter(state.spins, linear(state), action) ?? state.spins,
  }),
  draw: ({ grid, tail, period, spins }) =>
    loadFigure(grid, { tail, period: BigInt(period) }, BigInt(spins)),
};
