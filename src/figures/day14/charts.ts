import * as Plot from "@observablehq/plot";
import { Cycle } from "../../cycle";
import { changeHistory, loadHistory } from "../../day14/study/history";
import { Grid } from "../../input/parse";
import { chart, thinned } from "../chart";
import { COLOUR, count, Figure, plural } from "../figure";
import { at, draw } from "../svg";

const MOST_LOOP_SPINS_SHOWN = 300;

/** Ticks fall on whole numbers only. */
const WHOLE = {
  tickFormat: (value: number): string => (Number.isInteger(value) ? count(value) : ""),
};

export function loadFigure(grid: Grid, { tail, period }: Cycle): Figure {
  const lap = Math.min(Number(period), MOST_LOOP_SPINS_SHOWN);
  const laps = Math.min(3, Math.floor(MOST_LOOP_SPINS_SHOWN / lap));
  const points = loadHistory(grid, tail + laps * lap).map((load, spins) => [spins, load]);
  const isWhole = lap === Number(period);
  const bands = Array.from({ length: laps }, (_, i) => ({
    from: tail + i * lap,
    to: tail + (i + 1) * lap,
    fill: i % 2 ? COLOUR.ground : COLOUR.paleBlue,
    label: isWhole ? `lap ${i + 1}` : "the start of lap 1",
  }));
  const tailBand = {
    from: 0,
    to: tail,
    fill: COLOUR.paleOrange,
    label: `tail: n = ${count(tail)}`,
  };
  const panel = (
    shown: number[][],
    shaded: typeof bands,
    labelled: typeof bands,
    title: string,
  ): string =>
    chart({
      height: 200,
      marginLeft: 24 + 7.5 * count(points[0][1]).length,
      x: { label: "spins", ...WHOLE },
      y: { label: title, ticks: 4, insetTop: 24, insetBottom: 8, ...WHOLE },
      color: { type: "identity" },
      marks: [
        Plot.rect(shaded, { x1: "from", x2: "to", fill: "fill" }),
        Plot.text(labelled, {
          x: "from",
          text: "label",
          frameAnchor: "top",
          textAnchor: "start",
          dx: 5,
          dy: 5,
        }),
        Plot.line(thinned(shown), { stroke: COLOUR.blue }),
      ],
    });
  const repeats = `the platform repeats every ${plural(period, "spin")}`;
  return {
    caption:
      tail > 0
        ? `The load drifts for ${plural(tail, "spin")}. Then ${repeats}.`
        : `There is no tail: from the start, ${repeats}.`,
    description: `The load against spins, from ${count(points[0][1])} at the start to ${count(points[tail][1])} where the loop begins, and a close-up of the loop.`,
    height: 410,
    body: draw(
      panel(points, [tailBand, ...bands], tail > 0 ? [tailBand] : [], "load"),
      at(0, 210, panel(points.slice(tail), bands, bands, "load, in the loop alone")),
    ),
  };
}

export function changesFigure(grid: Grid, spins: number): Figure {
  const changes = changeHistory(grid, spins);
  const [everyRock] = changes;
  const total = changes.reduce((sum, value) => sum + value, 0);
  const points = changes.map((value, i) => [i + 1, value]);
  const ticks = [0, 1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7].filter((tick) => tick <= everyRock);
  const label = { frameAnchor: "right", dy: -10 } as const;
  return {
    caption: `In ${plural(spins, "spin")}, ${plural(total, "change")} stand in for ${plural(everyRock * spins, "roll")}.`,
    description: `Changes per spin go from ${count(everyRock)} in the first to ${count(changes[spins - 1])} in the last.`,
    height: 280,
    body: chart({
      height: 280,
      marginLeft: 80,
      x: { label: "spin", ...WHOLE },
      y: {
        label: "work in one spin (log scale)",
        type: "symlog",
        domain: [0, 2 * everyRock + 1],
        ticks,
        grid: true,
        ...WHOLE,
      },
      marks: [
        Plot.ruleY([everyRock], { stroke: COLOUR.orange, strokeWidth: 2 }),
        Plot.text([everyRock], { y: Number, text: () => "every rock, four times", ...label }),
        Plot.line(thinned(points), { stroke: COLOUR.blue }),
        Plot.text([Math.max(...changes.slice(-Math.ceil(spins / 4)))], {
          y: Number,
          text: () => (everyRock > 0 ? "changes only" : ""),
          ...label,
        }),
      ],
    }),
  };
}

/** Milliseconds to solve a random platform. The write-up's method has none where it gave up. */
export interface Timing {
  side: number;
  engine: number;
  writeUp?: number;
}

export function timingFigure(timings: readonly Timing[]): Figure {
  const finished = timings.filter(({ writeUp }) => writeUp !== undefined);
  const last = finished.at(-1);
  const lead = Math.round(Number(((last?.writeUp ?? 0) / (last?.engine ?? 1)).toPrecision(2)));
  const series = (
    data: readonly Timing[],
    y: keyof Timing,
    stroke: string,
    name: string,
  ): Plot.Markish => [
    Plot.line(data, { x: "side", y, stroke, marker: true }),
    Plot.text(data.slice(-1), { x: "side", y, text: () => name, textAnchor: "start", dx: 10 }),
  ];
  const stopped = finished.length < timings.length ? ", stopped beyond here" : "";
  return {
    caption: last
      ? `At ${last.side} × ${last.side}, the engine is about ${count(lead)} times as fast as the write-up's method.`
      : "Only the engine finished.",
    description: `The time to solve random platforms of sides ${timings.map(({ side }) => side).join(", ")}, on log scales.`,
    height: 300,
    timing: true,
    body: chart({
      height: 300,
      marginRight: 80,
      x: { label: "side of the platform (log scale)", type: "log", inset: 12 },
      y: {
        label: "milliseconds (log scale)",
        type: "log",
        ticks: 5,
        tickFormat: ",",
        nice: true,
        grid: true,
      },
      marks: [
        Plot.axisX(
          timings.map(({ side }) => side),
          { text: String },
        ),
        series(finished, "writeUp", COLOUR.orange, `write-up${stopped}`),
        series(timings, "engine", COLOUR.blue, "engine"),
      ],
    }),
  };
}
