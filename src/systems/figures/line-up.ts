import { range } from "d3-array";
import { commonPeriod } from "../../cycle";
import { fastForward, firstRepeat } from "../fast-forward";
import { firstTogether, Part } from "../first-together";
import { count } from "../../common/words";
import { across, COLOUR, Figure, SERIES } from "../../figures/figure";
import { letter } from "../../figures/loop";
import {
  at,
  BOLD,
  CENTRED,
  circle,
  outline,
  panel,
  QUIET,
  rect,
  RIGHT,
  SMALL,
  text,
} from "../../figures/svg";

const [STEPS_SHOWN, MOST_PARTS, PITCH, ROW] = [16, 12, 17, 26];

/** The first steps at which each part is ready, and the first at which they all are. */
export function lineUpFigure<State>(parts: readonly Part<State>[]): Figure {
  const first = firstTogether(parts);
  const periods = parts.map((part) => firstRepeat(part).period);
  const multiple = commonPeriod(periods);
  const stepsOf = (part: Part<State>): number[] =>
    range(STEPS_SHOWN).filter((step) => part.isReady(fastForward(part, step).state));
  const readySteps = parts.slice(0, MOST_PARTS).map(stepsOf);

  const x = (step: number | bigint): number => 88 + PITCH * Number(step);
  const bottom = 42 + ROW * readySteps.length;
  const rows = readySteps.map((ready, i) =>
    at(
      0,
      42 + ROW * (i + 0.5),
      text(76, 0, `${letter(i)}: c = ${count(periods[i])}`, RIGHT, SMALL),
      range(STEPS_SHOWN).map((step) =>
        ready.includes(step)
          ? circle(x(step), 0, 6.5, { fill: SERIES[i % SERIES.length] })
          : circle(x(step), 0, 1.5, { fill: COLOUR.line }),
      ),
    ),
  );
  const column = (step: bigint | undefined, label: string, y: number, style = {}): string[] =>
    step === undefined || step >= STEPS_SHOWN
      ? []
      : [
          rect(x(step) - PITCH / 2, 22, PITCH, bottom - 22, { rx: 4, ...style }),
          text(Math.min(x(step), across(2) - 3.4 * label.length), y, label, CENTRED, BOLD, SMALL),
        ];
  const listed = readySteps.map((it, i) => `${letter(i)} is ready at ${it.join(", ") || "none"}`);
  const dashed = { ...outline(COLOUR.grey, 1), "stroke-dasharray": "3 2" };
  const verdict =
    first === undefined
      ? "The parts are never ready together."
      : `The parts are first ready together at step ${count(first)}.`;
  return {
    caption: `${verdict} The least common multiple of their periods is ${first === multiple ? "also " : ""}${count(multiple)}.`,
    description: `Of the first ${STEPS_SHOWN} steps, ${listed.join("; ")}.`,
    legend: "Each row is a part, and has a large dot wherever that part is ready.",
    panels: [
      panel(
        across(2),
        bottom + 22,
        column(first, "all ready", 10, { fill: COLOUR.paleOrange }),
        column(multiple, "least common multiple", bottom + 12, dashed),
        text(76, 32, "step", QUIET, RIGHT),
        range(STEPS_SHOWN).map((step) =>
          text(x(step), 32, step, QUIET, CENTRED, { "font-size": 10 }),
        ),
        rows,
      ),
    ],
  };
}
