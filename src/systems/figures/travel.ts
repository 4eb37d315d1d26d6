// A pattern that moves along a row of lamps: where it is, and what repeats.
import { max, min, range } from "d3-array";
import { findCycle } from "../../cycle";
import { count, plural } from "../../common/words";
import { across, COLOUR, Figure, Panel } from "../../figures/figure";
import {
  at,
  BOLD,
  bracket,
  CENTRED,
  Drawing,
  panel,
  QUIET,
  rect,
  RIGHT,
  SMALL,
  text,
} from "../../figures/svg";

/** The next shape, from its first lit lamp to its last, and how far its left edge has moved. */
type Move = (shape: string) => { shape: string; shift: number };

const [MOST_ROWS, ROW] = [24, 13];

export function signed(value: number): string {
  return value === 0 ? "0" : `${value < 0 ? "−" : "+"}${count(Math.abs(value))}`;
}

export function travelFigure(start: string, move: Move): Figure {
  const { tail, period, states } = findCycle(start, (shape) => move(shape).shape, String);
  let left = 0;
  const rows = range(Math.min(tail + 2 * period + 1, MOST_ROWS)).map((step) => {
    const shape = states[step < tail ? step : tail + ((step - tail) % period)];
    const { shift } = move(shape);
    const beginsLap = step >= tail && (step - tail) % period === 0;
    const colour = beginsLap ? COLOUR.ink : step < tail ? COLOUR.orange : COLOUR.sky;
    return { shape, shift, left: (left += shift) - shift, beginsLap, colour };
  });
  const perLap = states.slice(tail).reduce((sum, shape) => sum + move(shape).shift, 0);
  const leftmost = min(rows, ({ left }) => left) ?? 0;
  const lamps = max(rows, ({ shape, left }) => left - leftmost + shape.length) ?? 1;
  const size = Math.min(ROW, 170 / lamps);

  const drawn = (title: string, edge: (left: number) => number, marks: Drawing): Panel => {
    const body = rows.map(({ shape, left, colour }, step) =>
      at(
        44,
        42 + ROW * step,
        text(-8, ROW / 2, step, QUIET, RIGHT, { "font-size": 10 }),
        range(lamps).map((x) =>
          rect(size * x, 0, size * 0.9, ROW - 1, {
            fill: shape[x - edge(left)] === "#" ? colour : COLOUR.ground,
          }),
        ),
      ),
    );
    const heading = [text(44, 9, title, BOLD), text(36, 32, "step", QUIET, RIGHT)];
    return panel(across(2), 44 + ROW * rows.length, heading, body, marks);
  };
  const x = 64 + size * lamps;
  const stretch = (from: number, steps: number, label: string): Drawing =>
    steps > 0 && from + steps <= rows.length
      ? bracket(x + 14, 44 + ROW * from, 39 + ROW * (from + steps), label)
      : "";
  const places = rows.map(({ left, beginsLap }, step) =>
    beginsLap
      ? text(x - 14, 42 + ROW * (step + 0.5), `← from lamp ${left}`.replace("-", "−"), SMALL)
      : "",
  );
  const lap = `one lap:\nshifts add\nup to ${signed(perLap)}`;
  return {
    caption: `The shape comes back every ${plural(period, "step")}, and each lap moves it by ${signed(perLap)}.`,
    description: `From step 0 on, the left edge is at ${rows.map(({ left }) => left).join(", ")}.`,
    panels: [
      drawn("Where the lamps are", (left) => left - leftmost, places),
      drawn("The shape, from its left edge", () => 0, [
        text(x, 32, "shift", QUIET, CENTRED),
        rows.map(({ shift }, step) =>
          text(x + 8, 42 + ROW * (step + 0.5), signed(shift), RIGHT, { "font-size": 10 }),
        ),
        stretch(0, tail, "tail"),
        stretch(tail, period, lap),
        stretch(tail + period, period, lap),
      ]),
    ],
  };
}
