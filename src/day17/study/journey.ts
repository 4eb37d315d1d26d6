// Where one rock goes: its moves at any moment, and how far down it lands.
import { Chamber, Step } from "../chamber";
import { Proof } from "../engine/proof";
import { Tower } from "../engine/tower";
import { WIDTH } from "../shapes";
import { prove, provedHeight } from "../engine/solve";

/** Up to this many rocks, we reach a moment by dropping every rock. */
const MOST_ROCKS_DROPPED = 5000;
/** For a later moment, we use an early one whose tower has this many top rows the same. */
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
  /** The real tower looks like this tower at `moment`, but is `lift` rows higher. */
  tower: Tower;
  moment: number;
  lift: bigint;
  /** The next rock's moves. The list is cut short if the rock goes far down a well. */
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
  // Each row takes two moves, so the rock stays well within the rows that are the same.
  const moves = movesAfter(tower, moment).slice(0, ROWS_ALIKE);
  const lift = provedHeight(known.proof, rocks) - BigInt(tower.heights[moment]);
  return { tower, moment, lift, moves };
}

/** How many rows down the rock after a moment lands. A rock on top of the tower is 0 rows down. */
export function depthOf(tower: Tower, moment: number): number {
  return tower.heights[moment] - tower.restRows[moment];
}

/** Finds the rock that lands furthest down among the first `rocks`. Returns the moment before it. */
export function deepestRock(tower: Tower, rocks: number): number {
  let deepest = 0;
  for (let moment = 0; moment < rocks; moment++)
    if (depthOf(tower, moment) > depthOf(tower, deepest)) deepest = moment;
  return deepest;
}
