import { Cycle, locate } from "../../cycle";
import { COLOUR, count, Figure, plural } from "../figure";
import { arrow, BOLD, CENTRED, circle, draw, outline, text } from "../svg";

const RING = { x: 560, y: 150, radius: 125 };
const NODE_RADIUS = 17;

interface Node {
  step: bigint;
  x: number;
  y: number;
}

/** The write-up's diagram: a tail of n states, a loop of c, and the state where step N lands. */
export function loopFigure(cycle: Cycle, steps: bigint): Figure {
  const [n, c] = [BigInt(cycle.tail), BigInt(cycle.period)];
  const { laps, remainder, sameAs } = locate(cycle, steps);
  const tail = choose(0n, n, 6, sameAs).map((step, i, { length }) => {
    return {
      step,
      x: RING.x - RING.radius - (410 * (length - i)) / Math.max(length, 4),
      y: RING.y,
    };
  });
  const ring = choose(n, c, 14, sameAs).map((step, i, { length }) => {
    const angle = (2 * Math.PI * i) / length;
    return {
      step,
      x: RING.x - RING.radius * Math.cos(angle),
      y: RING.y - RING.radius * Math.sin(angle),
    };
  });
  const nodes = [...tail, ...ring];
  const links = nodes.map((node, i) => link(node, nodes[i + 1] ?? { ...ring[0], step: n + c }));
  const sum =
    steps < n
      ? `N = ${count(steps)} is still on the tail`
      : `N = n + kc + r, with k = ${count(laps)} and r = ${count(remainder)}`;
  const [middle, wide] = [c === 1n ? RING.y - 50 : RING.y, c > 10n ** 9n ? 11 : 13];
  return {
    caption: `After ${plural(steps, "spin")} the platform is in state ${count(sameAs)}.`,
    description: `A tail of n = ${count(n)} states leads into a loop of c = ${count(c)}. ${sum}.`,
    height: 310,
    body: draw(
      links,
      nodes.map((node) =>
        dot(node, name(node.step, n, c, sameAs), node.step < n, node.step === sameAs),
      ),
      text(230, RING.y - 42, `tail: n = ${count(n)}`, CENTRED, BOLD),
      text(c === 1n ? ring[0].x : RING.x, middle, `loop: c = ${count(c)}`, CENTRED, BOLD, {
        "font-size": wide,
      }),
      circle(16, 262, 7, { fill: COLOUR.red }),
      text(30, 262, "where step N lands"),
      text(8, 298, sum),
    ),
  };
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
  const size = { "font-size": label.length > 4 ? 8.5 : 11 };
  return draw(
    circle(x, y, NODE_RADIUS, isMarked ? { fill: COLOUR.red } : { ...outline(stroke, 1.5), fill }),
    text(x, y, label, CENTRED, size, isMarked ? { ...BOLD, fill: COLOUR.paper } : {}),
  );
}

/** Dotted where states are left out. */
function link(from: Node, to: Node): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length === 0) return circle(from.x + 28, from.y, 22, outline(COLOUR.grey, 1.5));
  const [dx, dy] = [to.x - from.x, to.y - from.y].map((d) => (d * (NODE_RADIUS + 3)) / length);
  const style = {
    ...outline(COLOUR.grey, 1.5),
    "stroke-dasharray": to.step - from.step > 1n ? "2 4" : "none",
  };
  return arrow(from.x + dx, from.y + dy, to.x - dx, to.y - dy, style);
}
