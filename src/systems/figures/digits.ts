import { range } from "d3-array";
import { locate, Orbit } from "../../cycle";
import { across, COLOUR, Figure } from "../../figures/figure";
import {
  at,
  BOLD,
  CENTRED,
  Drawing,
  outline,
  panel,
  QUIET,
  rect,
  RIGHT,
  Style,
  text,
} from "../../figures/svg";

const [COLUMNS, MOST_ROWS, CELL] = [10, 10, 26];

/**
 * A sequence in which each pair of digits decides the next. `hasty` is its orbit with one digit as
 * the key, and `whole` is its orbit with the pair as the key.
 */
export function digitsFigure(hasty: Orbit<number[]>, whole: Orbit<number[]>): Figure {
  const digitsOf = (orbit: Orbit<number[]>, length: number): number[] =>
    range(length).map((step) => orbit.states[Number(locate(orbit, step).sameAs)][0]);
  const { tail, period, states } = whole;
  const digits = digitsOf(whole, Math.min(tail + period + 2, COLUMNS * MOST_ROWS));
  const [real, claimed] = [whole, hasty].map((orbit) => digitsOf(orbit, COLUMNS));
  const wrong = range(COLUMNS).filter((step) => claimed[step] !== real[step]);
  const boxed = [tail, tail + 1, tail + period, tail + period + 1];
  const rows = range(0, digits.length, COLUMNS).map((step, i) =>
    row(i, `step ${step}`, digits.slice(step, step + COLUMNS), (x) =>
      boxed.includes(step + x) ? COLOUR.blue : undefined,
    ),
  );
  const again = hasty.tail + hasty.period;
  return {
    caption: `The digit ${hasty.states[hasty.tail][0]} is back at step ${again}, but everything repeats only once the pair ${states[tail].join(", ")} is back, at step ${tail + period}.`,
    description: `The digits are ${digits.join(" ")}. The key of one digit claims ${claimed.join(" ")}.`,
    panels: [
      panel(
        across(2),
        100,
        text(65, 9, "One digit as the key", BOLD),
        row(0, "real", real, () => undefined),
        row(1, "claimed", claimed, (x) => (wrong.includes(x) ? COLOUR.red : undefined)),
        wrong.length > 0
          ? text(65 + CELL * wrong[0], 90, "↑ wrong from here", QUIET, { fill: COLOUR.red })
          : "",
      ),
      panel(
        across(2),
        30 + CELL * rows.length,
        text(65, 9, "A pair of digits as the key", BOLD),
        rows,
      ),
    ],
  };
}

/** A labelled row of digits. Those that are given a colour are boxed in it. */
function row(
  index: number,
  label: string,
  digits: number[],
  colourAt: (x: number) => string | undefined,
): Drawing {
  const cells = digits.map((digit, x) => {
    const colour = colourAt(x);
    const box: Style = colour ? outline(colour, 1.5) : { fill: COLOUR.ground };
    return at(
      76 + CELL * x,
      0,
      rect(-11, -11, 22, 22, box),
      text(0, 0, digit, CENTRED, colour ? BOLD : {}),
    );
  });
  return at(0, 40 + CELL * index, text(54, 0, label, QUIET, RIGHT), cells);
}
