// The argument for Floyd's method, with a picture for each of its steps.
import { range } from "d3-array";
import { locate } from "../../cycle";
import { across, COLOUR, Figure, Panel } from "../../figures/figure";
import {
  at,
  BOLD,
  CENTRED,
  circle,
  Drawing,
  element,
  outline,
  panel,
  SMALL,
  text,
} from "../../figures/svg";
import { letter } from "../../figures/loop";
import { WALKERS, walkersPanel } from "./walkers";

const CYCLE = { tail: 5, period: 4 };
const { tail: n, period: c } = CYCLE;
/** The turn at which the walkers first meet: the first whole number of laps that covers the tail. */
const t = c * Math.ceil(n / c);
/** The width of one step of the unrolled path. */
const PITCH = 20;

const stateAt = (steps: number): number => Number(locate(CYCLE, steps).sameAs);
const nameAt = (steps: number): string => letter(stateAt(steps));
const xOf = (steps: number): number => 16 + PITCH * steps;

const STAGES: Record<"meeting" | "laps" | "tail" | "period", () => Figure> = {
  meeting: () => ({
    caption: `The fast walker is ${t - n} steps behind the slow one, and gains one step a turn. So ${t - n} turns later they meet.`,
    description: `At turn ${n} they are on states ${nameAt(n)} and ${nameAt(2 * n)}. At turn ${t} both are on state ${nameAt(t)}.`,
    panels: [
      titled(`Turn ${n}: slow enters the loop`, walkersPanel(CYCLE, [n, stateAt(2 * n)])),
      titled(`Turn ${t}: they meet`, walkersPanel(CYCLE, [stateAt(t), stateAt(2 * t)])),
    ],
  }),
  laps: () => ({
    caption: `They are t = ${t} steps apart and on the same state, so t is a whole number of laps: here ${t / c} laps of ${c} steps.`,
    description: `The path is unrolled into a line. State ${nameAt(t)} comes after ${t} steps, and again after ${2 * t}.`,
    panels: [
      titled(
        `Turn ${t}, with the loop unrolled`,
        path(
          t,
          2 * t,
          span(0, t, `t = ${t} steps`),
          span(t, 2 * t, `${t} more: ${t / c} whole laps`),
        ),
      ),
    ],
  }),
  tail: () => ({
    caption: `Whole laps apart, they are on the same state as soon as both are in the loop. That takes n = ${n} steps.`,
    description: `They go from states A and ${nameAt(t)} until both are on state ${nameAt(n)}.`,
    panels: [
      titled("Slow goes back to the start", path(0, t, span(0, t, `${t / c} whole laps`))),
      titled(
        `${n} single steps later`,
        path(n, n + t, span(0, n, `n = ${n}`), span(n, n + t, `still ${t / c} whole laps`)),
      ),
    ],
  }),
  period: () => ({
    caption: `The slow walker waits, and the fast one is back after c = ${c} steps.`,
    description: `The fast walker goes from state ${nameAt(n)} once round the loop.`,
    panels: [
      titled("Both are where the loop begins", path(n, n)),
      titled("Fast has gone round once", path(n, n + c, span(n, n + c, `c = ${c}`))),
    ],
  }),
};

export function floydFigure(stage: keyof typeof STAGES): Figure {
  return STAGES[stage]();
}

function titled(title: string, { width, height, body }: Panel): Panel {
  return panel(width, height + 24, text(4, 9, title, BOLD), at(0, 24, body));
}

/** The states after 0, 1, 2, … steps in a row, with the walkers at these numbers of steps. */
function path(slow: number, fast: number, ...marks: Drawing[]): Panel {
  const discs = range(2 * t + 1).map((steps) => [
    circle(xOf(steps), 32, 8.5, {
      ...outline(steps < n ? COLOUR.orange : COLOUR.blue, 1),
      fill: steps < n ? COLOUR.paleOrange : COLOUR.paleBlue,
    }),
    text(xOf(steps), 32, nameAt(steps), CENTRED, { "font-size": 10 }),
  ]);
  const walkers = [slow, fast].map((steps, i) => {
    const { name, style, ring } = WALKERS[i];
    const apart = slow === fast ? 32 * i - 16 : 0;
    return [
      circle(xOf(steps), 32, 10 + 3 * i, ring),
      text(xOf(steps) + apart, 8, name, SMALL, BOLD, CENTRED, style),
    ];
  });
  return panel(across(2), 80, discs, walkers, marks);
}

/** A labelled bracket under the path, between two numbers of steps. */
function span(from: number, to: number, label: string): Drawing {
  const d = `M${xOf(from) + 1} 51v6H${xOf(to) - 1}v-6`;
  return [
    element("path", { d, ...outline(COLOUR.grey, 1.5) }),
    text(xOf((from + to) / 2), 69, label, CENTRED, SMALL),
  ];
}
