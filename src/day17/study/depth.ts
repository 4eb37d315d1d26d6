import { range } from "d3-array";
import { isWell, Proof } from "../engine/proof";
import { Tower } from "../engine/tower";

/** How many rows down the rock after a moment lands. The top row is 1 down, and on top is 0. */
export function depthOf(tower: Tower, moment: number): number {
  return tower.heights[moment] - tower.restRows[moment];
}

/** The moment before the first of the rocks up to `rocks` that land furthest down. */
export function deepestRock(tower: Tower, rocks: number): number {
  let deepest = 0;
  for (let moment = 0; moment < rocks; moment++)
    if (depthOf(tower, moment) > depthOf(tower, deepest)) deepest = moment;
  return deepest;
}

/** A deep rock is one whose twin, a span later, has risen only with the bottom of the well. */
export function deepRocks({ tower, span, period }: Proof, rocks: number): number[] {
  if (!isWell(span)) return [];
  const { restRows } = tower.dropUntil(rocks + period);
  return range(rocks).filter((i) => restRows[i + period] - restRows[i] === span.wellRise);
}
