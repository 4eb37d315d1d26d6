// The cases on which the steps of day 17 are tried.
import { dequal } from "dequal";
import fc from "fast-check";
import { randomJets } from "../../../input/samples";
import { moved } from "../../../day17/block";
import { EXAMPLE } from "../../../day17/example";
import { SHAPES, WIDTH } from "../../../day17/shapes";
import { drop, dropOne, EMPTY, key, painted, push, repeatIn } from "./steps";
import type { Moment, Rock } from "./steps";

export const N = 1_000_000_000_000;
export const PART_1_ROCKS = 2022;

/** These jets leave a well open, and rocks fall ever further down it. */
const WELL = "<>>><><><><>";

/**
 * As hard as real inputs get. Their loops close by rock 2,845, and their rocks fall up to 61 rows.
 * Here the loop closes at rock 2,867, and a rock falls 59 rows.
 */
export function realSizedJets(): string {
  return randomJets(10_091, 13_723);
}

export function patterns(size: number): fc.Arbitrary<string> {
  const unit = fc.constantFrom("<", ">");
  return fc.string({ unit, minLength: 1, maxLength: size + 1, size: "max" });
}

export type PushArgs = [Rock, string, readonly string[]];

export function pushes(size: number): fc.Arbitrary<PushArgs> {
  const cells = fc.array(fc.tuple(fc.nat(WIDTH - 1), fc.nat(Math.min(size, 3))), {
    maxLength: 2 * size - 2,
  });
  const rocks = fc
    .tuple(fc.constantFrom(...SHAPES), fc.nat(WIDTH - 1), fc.nat(1))
    .map(([shape, x, y]) =>
      moved(shape, [Math.min(x, WIDTH - 1 - Math.max(...shape.map(([u]) => u))), y]),
    );
  return fc.tuple(rocks, fc.constantFrom("<", ">"), cells).map(([rock, jet, solid]) => {
    const apart = solid.filter((cell) => !rock.some((it) => dequal(it, cell)));
    return [rock, jet, painted([], apart, "#")];
  });
}

/** The drops that fall further than any before them, and a few others, as two towers are built. */
export function largeDrops(): [Moment, string][] {
  const towers = [
    [WELL, 150],
    [realSizedJets(), PART_1_ROCKS],
  ] as const;
  return towers.flatMap(([jets, rocks]) => {
    const drops: [Moment, string][] = [];
    for (let [moment, longest] = [EMPTY, 0]; moment.rocks < rocks;) {
      let fall = 0;
      const next = drop(moment, jets, (...args) => (fall++, push(...args)));
      const wraps = jets !== WELL && next.jet < moment.jet;
      if (fall > longest || wraps || moment.rocks % 101 === 0) drops.push([moment, jets]);
      [moment, longest] = [next, Math.max(longest, fall)];
    }
    return drops;
  });
}

/** The last few pushes that each of those rocks gets, when it is deepest in the tower. */
export function largePushes(): PushArgs[] {
  return largeDrops().flatMap(([moment, jets]) => {
    const made: PushArgs[] = [];
    drop(moment, jets, (...args) => (made.push(args), push(...args)));
    return made.slice(-3);
  });
}

/** Each pattern with N rocks, and then with counts that leave no rock over after the skip, or a few. */
export function skips(): [string, number][] {
  const all = [EXAMPLE, ...[1, 2, 3].map((seed) => randomJets(200 + seed, seed))];
  const nearLaps = all.flatMap((jets) => {
    const { tail, period } = repeatIn(jets, dropOne, key);
    return SHAPES.map((_, more): [string, number] => [jets, tail + 3 * period + more]);
  });
  return [...all.map((jets): [string, number] => [jets, N]), ...nearLaps];
}
