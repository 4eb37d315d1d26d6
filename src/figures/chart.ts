import { max, maxIndex, minIndex, range, ticks } from "d3-array";
import { count } from "../common/words";
import { COLOUR, Panel } from "./figure";
import { CENTRED, Drawing, element, line, outline, panel, QUIET, RIGHT, text } from "./svg";

export interface Axis {
  label: string;
  from: number;
  to: number;
  /** Giving these makes the scale logarithmic. */
  logTicks?: readonly number[];
}

export type Scale = (value: number) => number;

/** Axes and grid lines round what `marks` draws. */
export function chart(
  width: number,
  height: number,
  [across, up]: readonly [Axis, Axis],
  marks: (x: Scale, y: Scale) => Drawing,
): Panel {
  const [xTicks, yTicks] = [across, up].map(
    ({ from, to, logTicks }) => logTicks ?? ticks(from, to, 4).filter(Number.isInteger),
  );
  const left = 10 + 7 * (max(yTicks, (tick) => count(tick).length) ?? 1);
  const [right, bottom] = [width - 20, height - 36];
  const [x, y] = [scale(across, left, right), scale(up, bottom, 26)];
  return panel(
    width,
    height,
    text(0, 8, `${up.from > up.to ? "↓" : "↑"} ${up.label}`, QUIET),
    text(right, height - 7, `${across.label} →`, QUIET, RIGHT),
    yTicks.map((tick) => [
      line(left, y(tick), right, y(tick), outline(COLOUR.paleGrey, 0.5)),
      text(left - 6, y(tick), count(tick), QUIET, RIGHT),
    ]),
    xTicks.map((tick) => [
      line(x(tick), bottom, x(tick), bottom + 4),
      text(x(tick), bottom + 13, count(tick), QUIET, CENTRED),
    ]),
    line(left, bottom, right, bottom),
    marks(x, y),
  );
}

function scale({ from, to, logTicks }: Axis, start: number, end: number): Scale {
  const warp = logTicks ? Math.log : Number;
  const length = warp(to) - warp(from) || 1;
  return (value) => start + ((end - start) * (warp(value) - warp(from))) / length;
}

const MOST_PAIRS = 500;

/** A line through some points. If there are many, it keeps the lowest and the highest of each few. */
export function curve(points: readonly (readonly number[])[], colour: string): string {
  const stride = Math.ceil(points.length / MOST_PAIRS);
  const kept = range(0, points.length, stride).flatMap((i) => {
    const few = points.slice(i, i + stride);
    const ends = [minIndex(few, ([, y]) => y), maxIndex(few, ([, y]) => y)];
    return few.filter((_, j) => ends.includes(j));
  });
  const written = kept.map((point) => point.map((n) => n.toFixed(1)).join());
  return element("polyline", { points: written.join(" "), ...outline(colour, 1.5) });
}

/** At most about `most` of the items, evenly spaced. */
export function thinned<Item>(items: readonly Item[], most: number = 1000): Item[] {
  const stride = Math.ceil(items.length / most);
  return items.filter((_, i) => i % stride === 0);
}
