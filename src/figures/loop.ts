import { range } from "d3-array";
import { Cycle, locate } from "../cycle";
import { count, plural } from "../common/words";
import { across, COLOUR, Figure, Panel, SERIES } from "./figure";
import { thinned } from "./chart";
import {
  arrow,
  at,
  BOLD,
  CENTRED,
  circle,
  draw,
  Drawing,
  line,
  outline,
  panel,
  QUIET,
  RIGHT,
  text,
} from "./svg";

const RING = { x: 240, y: 200, radius: 96 };
const TAIL_Y = 48;
const NODE_RADIUS = 15;

interface Node {
  step: bigint;
  x: number;
  y: number;
}

/** The write-up's diagram, and the division that says where step N lands. */
export function loopFigure(cycle: Cycle, N: bigint | number): Figure {
  const steps = BigInt(N);
  const { laps, remainder, sameAs } = locate(cycle, steps);
  const terms: [string, bigint | number, string][] = [
    ["N", steps, "spins in all"],
    ["n", cycle.tail, "spins down the tail"],
    ["c", cycle.period, "spins in one lap of the loop"],
    ["k", laps, "whole laps"],
    ["r", remainder, "spins left over"],
  ];
  const lines = terms
    .slice(0, steps < cycle.tail ? 3 : 5)
    .map(([symbol, value, meaning], i) => [
      text(24, 48 + 48 * i, `${symbol} = ${count(value)}`),
      text(24, 65 + 48 * i, meaning, QUIET),
    ]);
  return {
    caption: `After ${plural(steps, "spin")} the platform is in state ${count(sameAs)}.`,
    description: `A tail of n = ${count(cycle.tail)} states leads into a loop of c = ${count(cycle.period)}. ${division(cycle, steps)}`,
    panels: [
      loopPanel(cycle, steps),
      panel(across(2), 270, text(24, 16, "N = n + kc + r", BOLD), lines),
    ],
  };
}

export function division(cycle: Cycle, steps: bigint): string {
  const { laps, remainder } = locate(cycle, steps);
  if (steps < cycle.tail) return `N = ${count(steps)} is still on the tail.`;
  const terms = `${count(cycle.tail)} + ${count(laps)} × ${count(cycle.period)} + ${count(remainder)}`;
  return `N = n + kc + r: ${count(steps)} = ${terms}.`;
}

/** So many states of a tail, and of a loop, are all drawn. */
export const [LONGEST_TAIL_DRAWN, LONGEST_LOOP_DRAWN] = [6, 12];

/** A tail of n states, a loop of c, and the state where step N lands. */
export function loopPanel(
  cycle: Cycle,
  steps: bigint,
  noun: string = "spin",
  label?: (step: bigint) => string,
): Panel {
  const { sameAs } = locate(cycle, steps);
  const landing = `${noun} ${steps === 10n ** 9n ? "10^9" : "N"}`;
  return rhoPanel(cycle, sameAs, label, () => [
    circle(11, 282, 7, { fill: COLOUR.red }),
    text(24, 282, `where ${landing}`, QUIET),
    text(24, 296, "lands", QUIET),
  ]);
}

/** The tail and the loop, with one state marked, unless that is -1. `marks` draws on them. */
export function rhoPanel(
  cycle: Cycle,
  sameAs: bigint,
  label: ((step: bigint) => string) | undefined,
  marks: (nodes: readonly Node[]) => Drawing,
): Panel {
  const [n, c] = [BigInt(cycle.tail), BigInt(cycle.period)];
  const tail = choose(0n, n, LONGEST_TAIL_DRAWN, sameAs).map((step, i, { length }) => ({
    step,
    x: RING.x - 44 * (length - 1 - i),
    y: TAIL_Y,
  }));
  const ring = choose(n, c, LONGEST_LOOP_DRAWN, sameAs).map((step, i, { length }) => {
    const angle = (2 * Math.PI * i) / length;
    const [dx, dy] = [Math.sin(angle), -Math.cos(angle)];
    return { step, x: RING.x + RING.radius * dx, y: RING.y + RING.radius * dy };
  });
  const nodes = [...tail, ...ring];
  return panel(
    across(2),
    RING.y + RING.radius + 18,
    nodes.map((node, i) => link(node, nodes[i + 1] ?? { ...ring[0], step: n + c })),
    nodes.map((node) =>
      dot(
        node,
        label?.(node.step) ?? name(node.step, n, c, sameAs),
        node.step < n,
        node.step === sameAs,
      ),
    ),
    text(RING.x + NODE_RADIUS, 16, `tail: n = ${count(n)}`, BOLD, RIGHT),
    text(c > 2n ? RING.x : RING.x - 80, RING.y - 9, "loop:", BOLD, CENTRED),
    text(c > 2n ? RING.x : RING.x - 80, RING.y + 9, `c = ${count(c, 9)}`, BOLD, CENTRED, {
      "font-size": c > 10n ** 9n ? 11 : 13,
    }),
    marks(nodes),
  );
}

/** Up to `most` of the `length` steps from `first` on: both ends, and always the marked one. */
function choose(first: bigint, length: bigint, most: number, marked: bigint): bigint[] {
  const run = (from: bigint, size: number): bigint[] =>
    Array.from({ length: size }, (_, i) => from + BigInt(i));
  if (length <= most) return run(first, Number(length));
  const inside = marked >= first && marked < first + length ? [marked] : [];
  const steps = new Set([...run(first, 3), ...inside, ...run(first + length - 2n, 2)]);
  return [...steps].sort((a, b) => (a < b ? -1 : 1));
}

/** A number where it fits, and otherwise the symbols of the formula. */
function name(step: bigint, n: bigint, c: bigint, marked: bigint): string {
  if (step < 10_000n) return String(step);
  if (step === marked) return step < n ? "N" : "n+r";
  const [base, offset] = step - n < 3n ? ["n", step - n] : ["n+c", step - n - c];
  return offset === 0n
    ? base
    : `${base}${offset > 0n ? "+" : "−"}${offset > 0n ? offset : -offset}`;
}

function dot({ x, y }: Node, label: string, isTail: boolean, isMarked: boolean): string {
  const [fill, stroke] = isTail
    ? [COLOUR.paleOrange, COLOUR.orange]
    : [COLOUR.paleBlue, COLOUR.blue];
  const size = { "font-size": label.length > 4 ? 8 : label.length > 3 ? 9.5 : 11 };
  return draw(
    circle(x, y, NODE_RADIUS, isMarked ? { fill: COLOUR.red } : { ...outline(stroke, 1.5), fill }),
    text(x, y, label, CENTRED, size, isMarked ? { ...BOLD, fill: COLOUR.paper } : {}),
  );
}

/** Dotted where states are left out. The two links of a loop of two pass each other. */
function link(from: Node, to: Node): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length === 0) return circle(from.x, from.y + 28, 22, outline(COLOUR.grey, 1.5));
  const [dx, dy] = [to.x - from.x, to.y - from.y].map((d) => (d * (NODE_RADIUS + 2)) / length);
  const aside = length > 1.99 * RING.radius ? dy / 3 : 0;
  const [x1, y1, x2, y2] = [from.x + dx + aside, from.y + dy, to.x - dx + aside, to.y - dy];
  const dots = {
    ...outline(COLOUR.grey, 2.5),
    "stroke-dasharray": "0 4.5",
    "stroke-linecap": "round",
  };
  return to.step - from.step > 1n ? line(x1, y1, x2, y2, dots) : arrow(x1, y1, x2, y2);
}

export function letter(part: number): string {
  return String.fromCharCode("A".charCodeAt(0) + part);
}

/** A dial for each of several loops, with its hand at a place in that loop. */
export function dialsPanel(periods: readonly number[], places: readonly number[]): Panel {
  const faces = periods.map((period, i) => {
    const colour = SERIES[i % SERIES.length];
    const onRim = (place: number, radius: number): [number, number] => {
      const angle = (2 * Math.PI * place) / period;
      return [radius * Math.sin(angle), -radius * Math.cos(angle)];
    };
    const place = places[i];
    return at(
      44 + 88 * (i % 4),
      32 + 88 * Math.floor(i / 4),
      circle(0, 0, 28, outline(colour, 3)),
      thinned(range(period), 100).map((tick) =>
        line(...onRim(tick, 21), ...onRim(tick, 27), outline(COLOUR.grey, 1)),
      ),
      line(0, 0, ...onRim(place, 24), { ...outline(COLOUR.ink, 2.5), "stroke-linecap": "round" }),
      text(0, 42, `${letter(i)}: ${count(place)} of ${count(period)}`, CENTRED, QUIET),
    );
  });
  return panel(across(2), 88 * Math.ceil(periods.length / 4), faces);
}
