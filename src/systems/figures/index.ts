// Figures for any system that repeats.
import { extent, range } from "d3-array";
import { commonPeriod, Cycle, locate, Orbit } from "../../cycle";
import { parseSteps } from "../../input/limits";
import { count, plural } from "../../common/words";
import { chart, curve } from "../../figures/chart";
import { across, COLOUR, Figure } from "../../figures/figure";
import { dialsPanel, division, loopPanel, rhoPanel } from "../../figures/loop";
import { CENTRED, note, QUIET, rect, text } from "../../figures/svg";
import { signed } from "./travel";
import { beside } from "./walkers";

export { digitsFigure } from "./digits";
export { floydFigure } from "./floyd";
export { lineUpFigure } from "./line-up";
export { travelFigure } from "./travel";
export { costsFigure, walkersFigure } from "./walkers";

const [MOST_DIALS, MOST_LAPS_LABELLED] = [16, 6];

/** The tail and the loop, and the state where step N lands. Short states are written in their discs. */
export function orbitFigure<State>(orbit: Orbit<State>, N: bigint | number): Figure {
  const [steps, { tail, period, states }] = [parseSteps(N), orbit];
  const { sameAs } = locate(orbit, steps);
  const label = (step: bigint): string => String(states[Number(step)]);
  const isShort = states.every((it) => typeof it !== "object" && String(it).length <= 4);
  const numbered = rhoPanel(orbit, sameAs, label, (nodes) =>
    nodes.map(({ step }, i) =>
      note(
        ...beside(orbit, nodes, i),
        step === sameAs ? `steps ${step}\nand N` : `step ${step}`,
        QUIET,
        CENTRED,
      ),
    ),
  );
  return {
    caption: `A tail of n = ${count(tail)} leads into a loop of c = ${count(period)}, so step ${count(steps)} lands where step ${count(sameAs)} did${isShort ? `: on the state ${label(sameAs)}` : ""}.`,
    description: `The ${plural(states.length, "state")} that the system is ever in.`,
    legend: `Each disc is a state, with the step that first leads to it. ${division(orbit, steps)}`,
    panels: [isShort ? numbered : loopPanel(orbit, steps, "step")],
  };
}

/** A total after 0, 1, 2, … steps, with the laps of its state as stripes. */
export function driftFigure(totals: readonly number[], { tail, period }: Cycle): Figure {
  const lap = Number(period);
  const starts = range(tail, totals.length - lap, lap);
  const gains = new Set(starts.map((start) => totals[start + lap] - totals[start]));
  const isCrowded = starts.length > MOST_LAPS_LABELLED;
  const [from = 0, most = 0] = extent(totals);
  const to = most + (most - from) / 4; // The labels stand above the curve.
  const axes = [
    { label: "steps", from: 0, to: totals.length - 1 },
    { label: "total", from, to },
  ] as const;
  const drawn = chart(across(2), 240, axes, (x, y) => [
    starts.map((start, i) => {
      const fill = i % 2 ? COLOUR.line : COLOUR.sky;
      const words = `lap ${i + 1}\n${signed(totals[start + lap] - totals[start])}`;
      return [
        rect(x(start), y(to), x(lap) - x(0), y(from) - y(to), { fill, opacity: 0.25 }),
        isCrowded ? "" : note(x(start + lap / 2), y(to) + 19, words, CENTRED),
      ];
    }),
    tail > 0 ? text(x(tail / 2), y(to) + 12, "tail", CENTRED, QUIET) : "",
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
    legend: isCrowded ? "Each stripe is one lap." : undefined,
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
