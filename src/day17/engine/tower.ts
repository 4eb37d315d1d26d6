// A row is one byte. Bit x is column x, and bit 7 stands for both walls. A rock is four such rows
// in one 32-bit integer, with its lowest row in the lowest byte. Here is the plus, bit 0 first:
//
//   byte 2   ...#... |       A push rotates the integer by one bit. If a cell leaves the chamber
//   byte 1   ..###.. |       on either side, it arrives in a wall bit (|). So a single AND tests
//   byte 0   ...#... |       the whole rock against four rows and both walls.
import { Budget } from "../../common/budget";
import { parseJets } from "../../input/parse";
import { rulesGuard } from "../../common/rules";
import { Block, moved, Point } from "../block";
import { Chamber } from "../chamber";
import { SHAPES, spawn, WIDTH } from "../shapes";

export const WALLS = 0x80808080 | 0;
const FULL_ROW = 0x7f;
/** No rock is taller than this. */
export const ROCK_ROWS = 4;
/** The memory budget. Each rock takes 20 bytes. */
export const MOST_ROCKS = 2 ** 24;
const ENCODER = new TextEncoder();
const ROCKS_PER_BATCH = 256;
/** Extra room, so that the arrays of a small tower need not grow every few rocks. */
const SPARE_ROCKS = 100;
const KINDS = SHAPES.length;
/** The character code of "<" is one less than this, and that of ">" is one more. */
const STILL_AIR = "=".charCodeAt(0);

/** Pushes a rock, unless `rows` or a wall is in the way. `jet` is a character code. */
function push(rock: number, jet: number, rows: number): number {
  const turn = jet - STILL_AIR;
  const pushed = (rock << turn) | (rock >>> -turn);
  return pushed & (rows | WALLS) ? rock : pushed;
}

/**
 * Only the walls can block a rock's first four pushes. So this table has the result of those
 * pushes, for each shape and each choice of four jets.
 */
const AFTER_FOUR_PUSHES = Int32Array.from({ length: 16 * KINDS }, (_, index) => {
  const fresh = bitsOf(spawn(index >> 4, -3));
  const jets = [0, 1, 2, 3].map((i) => STILL_AIR + ((index >> i) & 1 ? 1 : -1));
  return jets.reduce((rock, jet) => push(rock, jet, 0), fresh);
});

/**
 * Turns four jets into a number from 0 to 15. Bit 1 of a character is set for ">" and clear for
 * "<", and the multiplication moves those four bits next to each other.
 */
function fourJets(characters: number): number {
  return Math.imul(characters & 0x02020202, 0x08102040) >>> 28;
}

/** How many rows high a rock is. */
export function rowsOf(rock: number): number {
  return ROCK_ROWS - (Math.clz32(rock) >> 3);
}

/** Packs a block into an integer. The block's lowest row must be row 0. */
export function bitsOf(block: Block): number {
  return block.reduce((bits, [x, y]) => bits | (1 << (8 * y + x)), 0);
}

/** The points of a rock whose lowest row is `y`. */
export function blockOf(rock: number, y: number): Block {
  const points = Array.from({ length: 32 }, (_, bit): Point => [bit & 7, y + (bit >> 3)]);
  return points.filter((_, bit) => (rock >> bit) & 1);
}

/** What a search may do with a tower: drop rocks, and read where they landed. */
export type TowerView = Readonly<
  Pick<Tower, "jets" | "rocks" | "budget"> &
    Record<"heights" | "nextJets" | "restRows" | "restBits", ArrayLike<number>>
> & { dropUntil(rocks: number): void };

/** The fast simulation. It remembers every landing, so a proof can look at any earlier moment. */
export class Tower {
  readonly jets: string;
  rocks = 0;
  /** The height and the next jet at moment i, which is when i rocks have fallen. */
  heights: Int32Array = new Int32Array(1);
  nextJets: Int32Array = new Int32Array(1);
  /** For the rock that falls after moment i: the row where it rests, and its bits there. */
  restRows: Int32Array = new Int32Array(1);
  restBits: Int32Array = new Int32Array(1);
  /** Row y is byte y + 1, and byte 0 is the floor. */
  private rows = new DataView(Uint8Array.of(FULL_ROW).buffer);
  private readonly jetCodes: DataView;

  constructor(
    text: string,
    readonly budget: Budget = new Budget("jets"),
  ) {
    refuseOtherRules();
    const jets = (this.jets = parseJets(text, budget.task));
    const codes = new Uint8Array(jets.length + 3);
    ENCODER.encodeInto(jets, codes);
    for (let i = 0; i < 3; i++) codes[jets.length + i] = codes[i];
    this.jetCodes = new DataView(codes.buffer);
  }

  get height(): number {
    return this.heights[this.rocks];
  }

  get jet(): number {
    return this.nextJets[this.rocks];
  }

  dropUntil(rocks: number): this {
    if (rocks >= this.heights.length) this.makeRoom(rocks);
    while (this.rocks < rocks) {
      const batchEnd = Math.min(rocks, this.rocks + ROCKS_PER_BATCH);
      let rowsFallen = 0;
      for (let rock = this.rocks; rock < batchEnd; rock++)
        rowsFallen += this.drop(rock, this.rows);
      this.rocks = batchEnd;
      this.budget.spend(rowsFallen);
    }
    return this;
  }

  /** Drops the rock after moment `index` into `rows`. Returns how many jets it used. */
  private drop(index: number, rows: DataView): number {
    const { jetCodes } = this;
    const jetCount = this.jets.length;
    const height = this.heights[index];
    let jet = this.nextJets[index];
    let rock =
      AFTER_FOUR_PUSHES[16 * (index % KINDS) + fourJets(jetCodes.getInt32(jet, true))];
    if ((jet += 4) >= jetCount) jet %= jetCount;
    let y = height;
    // Row y is byte y + 1, so `below` is the four rows that the rock would fall into.
    for (let below; (rock & (below = rows.getInt32(y, true))) === 0; y--) {
      rock = push(rock, jetCodes.getUint8(jet), below);
      if (++jet === jetCount) jet = 0;
    }
    rows.setInt32(y + 1, rows.getInt32(y + 1, true) | rock, true);
    this.restRows[index] = y;
    this.restBits[index] = rock;
    this.heights[index + 1] = Math.max(height, y + rowsOf(rock));
    this.nextJets[index + 1] = jet;
    return height + 4 - y;
  }

  /** The rows from `from` up to, but not including, `to`, as they were at an earlier moment. */
  rowsAt(moment: number, from: number, to: number): Uint8Array {
    const { rocks, restRows, restBits } = this;
    const rows = new Uint8Array(this.rows.buffer).slice(from + 1, to + 1);
    for (let rock = moment; rock < rocks; rock++) {
      const y = restRows[rock];
      if (y >= to || y + ROCK_ROWS <= from) continue;
      for (let row = Math.max(y, from); row < Math.min(y + ROCK_ROWS, to); row++)
        rows[row - from] ^= restBits[rock] >> (8 * (row - y));
    }
    return rows;
  }

  /**
   * The columns that the rock after moment `index` was in as it passed row `y`. To find them, we
   * drop the rock again, with a floor just under that row.
   */
  bitsPassing(index: number, y: number): number {
    const replay = new Tower(this.jets, this.budget);
    replay.makeRoom(KINDS);
    const above = this.rowsAt(index, y, this.heights[index]);
    const rows = new Uint8Array(above.length + 2 * ROCK_ROWS);
    rows[0] = FULL_ROW;
    rows.set(above, 1);
    const shape = index % KINDS;
    replay.heights[shape] = above.length;
    replay.nextJets[shape] = this.nextJets[index];
    this.budget.spend(replay.drop(shape, new DataView(rows.buffer)));
    return replay.restBits[shape];
  }

  isSolid(x: number, y: number): boolean {
    return (
      x < 0 ||
      x >= WIDTH ||
      y < 0 ||
      (y < this.height && (this.rows.getUint8(y + 1) & (1 << x)) > 0)
    );
  }

  /** Where the rock after moment `index` came to rest. */
  block(index: number): Block {
    return blockOf(this.restBits[index], this.restRows[index]);
  }

  private makeRoom(rocks: number): void {
    if (rocks > MOST_ROCKS) throw this.budget.exhausted("memory");
    const size = Math.min(Math.ceil(1.5 * rocks) + SPARE_ROCKS, MOST_ROCKS) + 1;
    const grown = (old: Int32Array): Int32Array => {
      const array = new Int32Array(size);
      array.set(old);
      return array;
    };
    this.heights = grown(this.heights);
    this.nextJets = grown(this.nextJets);
    this.restRows = grown(this.restRows);
    this.restBits = grown(this.restBits);
    const rows = new Uint8Array(ROCK_ROWS * (size + 2));
    rows.set(new Uint8Array(this.rows.buffer));
    this.rows = new DataView(rows.buffer);
  }
}

/** The engine can follow edits to the shapes, to their number, and to the starting column. */
const refuseOtherRules = rulesGuard("day17", "02", () => {
  if (WIDTH !== 7) return "a WIDTH other than 7";
  for (const block of SHAPES.map((_, shape) => spawn(shape, 0))) {
    if (Math.min(...block.map(([, y]) => y)) !== 3)
      return "a rock that does not appear three rows above the tower";
    if (block.some(([x, y]) => x < 0 || x >= WIDTH || y >= 3 + ROCK_ROWS))
      return "a rock that is over four rows high, or appears in a wall";
  }
  const [jets, rocks] = ["<<<<>>><><>>>>><<><", 4 * KINDS];
  const tower = new Tower(jets).dropUntil(rocks);
  const { blocks, height } = new Chamber(jets).dropUntil(rocks);
  const landsAlike = (block: Block, i: number): boolean =>
    bitsOf(moved(block, [0, -tower.restRows[i]])) === tower.restBits[i];
  return height === tower.height && blocks.every(landsAlike)
    ? undefined
    : "another way to fall or to be pushed";
});
