// The write-up's way to skip ahead. It rests on a guess and is sometimes wrong, so it is here only
// to be taught. No answer comes from it, and the library does not export it.
import { AnyChamber as Chamber } from "./chamber";
import { SHAPES, WIDTH } from "./shapes";

/** Describes the top of the tower, for use in a key. */
export type Surface = (chamber: Chamber) => string;

/** The rocks that had fallen at two moments, and the rows that were added in between. */
export type Guess = { start: number; end: number; growth: number };

/** The top row as text, such as "..####.". A `depth` of 1 gives the row below it. */
export function topRow(chamber: Chamber, depth: number = 0): string {
  const y = chamber.height - 1 - depth;
  let row = "";
  for (let x = 0; x < WIDTH; x++) row += chamber.isSolid(x, y) ? "#" : ".";
  return row;
}

/** Drops rocks until a key comes up for the second time. */
export function guessLoop(chamber: Chamber, describeTop = topRow): Guess {
  const seen = new Map<string, { rocks: number; height: number }>();
  while (true) {
    const { rocks, height, jet } = chamber;
    const key = `${rocks % SHAPES.length} ${jet} ${describeTop(chamber)}`;
    const earlier = seen.get(key);
    if (earlier)
      return { start: earlier.rocks, end: rocks, growth: height - earlier.height };
    seen.set(key, { rocks, height });
    chamber.dropUntil(rocks + SHAPES.length); // Look again after five more rocks.
  }
}

export interface Skip extends Guess {
  /** How many rocks are dropped before the skip. */
  dropped: number;
  laps: bigint;
  /** How many rocks are dropped after the skip. */
  leftOver: number;
  /** How many rows the rocks before the skip add, and how many the rocks after it add. */
  before: number;
  after: number;
  height: bigint;
}

/** The height after N rocks, if the guessed loop is a real one. */
export function shortcut(chamber: Chamber, N: bigint, describeTop = topRow): Skip {
  const loop = guessLoop(chamber, describeTop);
  const dropped = Math.min(loop.end, Number(N)); // A small N needs no skip.

  const rocksToGo = N - BigInt(dropped);
  const rocksPerLap = BigInt(loop.end - loop.start);
  const laps = rocksToGo / rocksPerLap; // Dividing two bigints rounds down.
  const leftOver = Number(rocksToGo % rocksPerLap);

  chamber.dropUntil(dropped + leftOver);
  const before = chamber.heights[dropped]; // The height before the skip.
  const after = chamber.heights[dropped + leftOver] - before; // Rows added after it.
  const height = BigInt(before) + laps * BigInt(loop.growth) + BigInt(after);
  return { ...loop, dropped, laps, leftOver, before, after, height };
}
