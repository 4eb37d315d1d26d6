// Figures for any system that repeats.
import { extent, range } from "d3-array";
import { commonPeriod, Cycle, locate, Orbit } from "../cycle";
import { parseSteps } from "../input/limits";
import { count, plural } from "../words";
import { chart, curve } from "./chart";
import { across, COLOUR, Figure } from "./figure";
import { dialsPanel, division, loopPanel } from "./loop";
import { BOLD, CENTRED, QUIET, rect, text } from "./svg";
import { signed } from "./travel";

export { digitsFigure } from "./digits";
export { floydFigure } from "./floyd";
export { lineUpFigure } from "./line-up";
export { travelFigure } from "./travel";
export { costsFigure, walkersFigure } from "./walkers";

/** The most characters that fit in a state's disc. */
const LONGEST_LABEL = 4;
const MOST_DIALS = 16;
const MOST_LAPS_LABELLED = 6;

/** The tail and the loop, and the state where step N lands. Short states are written in their discs. */
export function orbitFigure<State>(orbit: Orbit<State>, N: bigint | number): Figure {
  const steps = parseSteps(N);
  const { tail, period, states } = orbit;
  const isShort = (state: State): boolean =>
    typeof state !== "object" && String(state).length <= LONGEST_LABEL;
  const label = states.every(isShort) ? (step: bigint) => String(states[Number(step)]) : undefined;
  const discs = label
    ? "Each disc is a state."
    : "Each disc is a state, with the number of the step that first leads to it.";
  return {
    caption: `A tail of n = ${count(tail)} leads into a loop of c = ${count(period)}, so step ${count(steps)} lands where step ${count(locate(orbit, steps).sameAs)} did.`,
    description: `The ${plural(states.length, "state")} that the system is ever in.`,
    legend: `${discs} ${division(orbit, steps)}`,
    panels: [loopPanel(orbit, steps, "step", label)],
  };
}

/** A total after 0, 1, 2, … steps, with the laps of its state as stripes. */
export function driftFigure(totals: readonly number[], { tail, period }: Cycle): Figure {
  const lap = Number(period);
  const starts = range(tail, totals.length - lap, lap);
  const gains = new Set(starts.map((start) => totals[start + lap] - totals[start]));
  const [from = 0, most = 0] = extent(totals);
  const to = most + (most - from) / 4; // The labels stand above the curve.
  const axes = [
    { label: "steps", from: 0, to: totals.length - 1 },
    { label: "total", from, to },
  ] as const;
  const drawn = chart(across(2), 240, axes, (x, y) => [
    starts.map((start, i) =>
      rect(x(start), y(to), x(lap) - x(0), y(from) - y(to), {
        fill: i % 2 ? COLOUR.line : COLOUR.sky,
        opacity: 0.25,
      }),
    ),
    tail > 0 ? text(x(tail / 2), y(to) + 12, "tail", CENTRED, QUIET) : "",
    // There is room to label only a few laps.
    starts.length > MOST_LAPS_LABELLED
      ? ""
      : starts.map((start, i) => [
          text(x(start + lap / 2), y(to) + 12, `lap ${i + 1}`, CENTRED, QUIET),
          text(
            x(start + lap / 2),
            y(to) + 28,
            signed(totals[start + lap] - totals[start]),
            CENTRED,
            BOLD,
          ),
        ]),
    curve(
      totals.map((total, i) => [x(i), y(total)]),
      COLOUR.blue,
    ),
  ]);
  return {
    caption:
      gains.size === 1
        ? `Each lap of ${plural(lap, "step")} adds the same ${count([...gains][0])} to the total.`
        : "These totals do not show the same gain on every lap.",
    description: `The total goes from ${count(totals[0])} to ${count(totals[totals.length - 1])} in ${plural(totals.length - 1, "step")}.`,
    legend: starts.length > MOST_LAPS_LABELLED ? "Each stripe is one lap." : undefined,
    panels: [drawn],
  };
}

/** A dial for each of some independent parts, which shows how far round its loop it is after N steps. */
export function dialsFigure(parts: readonly Cycle[], N: bigint | number): Figure {
  const shown = parts.slice(0, MOST_DIALS);
  const periods = shown.map(({ period }) => Number(period));
  const places = shown.map((part) => Number(locate(part, N).remainder));
  return {
    caption: `Each part goes round its own loop, and they are all back at once only every ${count(commonPeriod(parts.map(({ period }) => period)))} steps.`,
    description: `The periods are ${periods.join(", ")}.`,
    legend: `A dial turns once in its part's period, and is shown after ${plural(parseSteps(N), "step")}.`,
    panels: [{ ...dialsPanel(periods, places), width: Math.min(across(2), 88 * shown.length) }],
  };
}
