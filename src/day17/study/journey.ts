// Where one rock goes: its moves at any moment, and how far down it lands.
import { range } from "d3-array";
import { Chamber, Step } from "../chamber";
import { isWell, Proof } from "../engine/proof";
import { Tower } from "../engine/tower";
import { WIDTH } from "../shapes";
import { prove, provedHeight } from "../solve";

/** Up to here, a moment is reached by dropping every rock. */
const MOST_ROCKS_DROPPED = 5000;
/** Beyond that, an earlier moment stands in for it, and is the same this far down. */
const ROWS_ALIKE = 300;

/** The moves of the rock that follows a moment, made again by the readable chamber. */
export function movesAfter(tower: Tower, moment: number): Step[] {
  const height = tower.dropUntil(moment).heights[moment];
  const rows = tower.rowsAt(moment, 0, height);
  class Earlier extends Chamber {
    override get rocks(): number {
      return moment;
    }
    override isSolid(x: number, y: number): boolean {
      return x < 0 || x >= WIDTH || y < 0 || (y < height && ((rows[y] >> x) & 1) === 1);
    }
  }
  return Object.assign(new Earlier(tower.jets), {
    height,
    jet: tower.nextJets[moment],
  }).drop();
}

export interface Journey {
  /** The tower looks as this one does at `moment`, but `lift` rows higher. */
  tower: Tower;
  moment: number;
  lift: bigint;
  /** The next rock's moves. They stop short if it goes far down a well. */
  moves: Step[];
}

/** The last proof is kept, since a reader steps through the same jets again and again. */
let known: { jets: string; proof: Proof } | undefined;

export function journeyAfter(jets: string, rocks: bigint): Journey {
  if (rocks <= MOST_ROCKS_DROPPED) {
    const [tower, moment] = [new Tower(jets), Number(rocks)];
    return { tower, moment, lift: 0n, moves: movesAfter(tower, moment) };
  }
  if (known?.jets !== jets) known = { jets, proof: prove(jets, "the jets") };
  const { tower } = known.proof;
  const moment = known.proof.sameTopAs(rocks, ROWS_ALIKE);
  // A push and a fall for each row, and room for a view of the rows beneath.
  const moves = movesAfter(tower, moment).slice(0, ROWS_ALIKE);
  const lift = provedHeight(known.proof, rocks) - BigInt(tower.heights[moment]);
  return { tower, moment, lift, moves };
}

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
