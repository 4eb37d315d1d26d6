// Cubes cut the rows and the columns into segments. A tilt packs each segment's rocks against one
// end, so one number says where all of them are. We keep that number as the segment's "top", which
// is the cell where the next rock would come to rest.
//
// Here is a platform of 3 × 4 cells. We add a cube to the end of each row, and then we number the
// cells, the column segments and the row segments:
//
//   platform       cells               column segments     row segments
//   O . # . #       0  1  2  3  4      0 1 # 3 #           0 0 # 1 #
//   . O . O #       5  6  7  8  9      0 1 5 3 #           2 2 2 2 #
//   . . O . #      10 11 12 13 14      0 1 5 3 #           3 3 3 3 #
//
// A column segment that starts at the north edge has its column's number, and the others follow,
// one below each cube. Now follow the rock in cell 6 through its first two tilts:
//
//   1. North. Cell 6 is in column segment 1, whose top is cell 1. The rock comes to rest in cell 1,
//      and the top moves one step south, to cell 6.
//   2. West. Cell 1 is in row segment 0. The rock from cell 0 is there first, so the top is now
//      cell 1. Our rock comes to rest in cell 1, and the top moves one step east, to cell 2.
//
// Each move took two look-ups and an addition, however far the rock rolled. This file builds the
// tables for those look-ups. North and south need their own tops, and so do west and east, so the
// table of tops has four sections. Here they start at 0 (north), 9 (west), 13 (south) and 22 (east).
import { Grid } from "../../input/parse";

const EMPTY = ".".charCodeAt(0);
const ROUND = "O".charCodeAt(0);
const EACH_BYTE = 0x01010101;

export interface TiltTable {
  /** This tilt's segments are numbered from `from` up to, but not including, `to`. */
  from: number;
  to: number;
  /** Add this to a cell's number to get the next cell of the pile. */
  step: number;
  /** A rock in `cell` joins segment `next + memory[crossingsAt + cell]` of the next tilt. */
  next: number;
  crossingsAt: number;
}

/**
 * All tables share one array, because V8 checks every array again on each turn of a loop.
 * The tops come first, so `memory[segment]` is a top. A field whose name ends in
 * "At" says where another table starts.
 */
export interface Segments {
  memory: Int32Array;
  /** For each segment, the rocks gained minus the rocks lost since its last tilt. */
  pendingAt: number;
  /** For each segment of the east tilt, the load of one rock in it. */
  weightsAt: number;
  /** Room for one spin's changes. At first it lists the cells of the rocks. */
  changesAt: number;
  /** How many round rocks there are. */
  rounds: number;
  /** Cell (x, y) has the number y × stride + x. Each row ends in an extra cube. */
  stride: number;
  /** North, west, south and east. */
  tilts: readonly TiltTable[];
}

/** Finds the segments, all of them still empty, and lists the rocks. */
export function cutIntoSegments(grid: Grid): Segments {
  const cells = toBytes(grid);
  const segments = layOut(grid.length, grid[0].length + 1, census(cells));
  segments.memory.set(cells, segments.tilts[0].crossingsAt);
  scanCells(segments, cells.length);
  followCubes(segments, grid.length);
  return segments;
}

/** Draws the platform that has the cubes of `grid` and these tops for its east tilt. */
export function gridOf(grid: Grid, eastTops: Int32Array): Grid {
  const stride = grid[0].length + 1;
  const cells = toBytes(grid).map((cell) => (cell === ROUND ? EMPTY : cell));
  for (const top of eastTops)
    for (let cell = top + 1; cells[cell] === EMPTY; cell++) cells[cell] = ROUND;
  const text = new TextDecoder().decode(cells);
  return grid.map((_, y) => text.slice(y * stride, (y + 1) * stride - 1));
}

function toBytes(grid: Grid): Uint8Array {
  return new TextEncoder().encode(`${grid.join("#")}#`);
}

interface Census {
  cubes: number;
  rounds: number;
}

/** Counts four cells at a time. Only "#" lacks bit 3, and only "O" has bit 6. */
function census(cells: Uint8Array): Census {
  const words = new Int32Array(Math.ceil(cells.length / 4));
  new Uint8Array(words.buffer).fill(EMPTY, -4).set(cells);
  let cubes = 0;
  let rounds = 0;
  for (let i = 0; i < words.length; i++) {
    cubes += Math.imul((~words[i] >> 3) & EACH_BYTE, EACH_BYTE) >> 24;
    rounds += Math.imul((words[i] >> 6) & EACH_BYTE, EACH_BYTE) >> 24;
  }
  return { cubes, rounds };
}

function layOut(height: number, stride: number, { cubes, rounds }: Census): Segments {
  // A row segment ends at each cube. A column segment starts below each cube, and at the
  // north edge. Some segments have no cells, which does no harm.
  const west = stride + cubes;
  const south = west + cubes;
  const east = south + west;
  const total = 2 * south;
  const weightsAt = 2 * total - east;
  const rowsAt = weightsAt + total;
  const columnsAt = rowsAt + height * stride;
  const changesAt = columnsAt + height * stride;
  // A spin has five batches of changes, each with at most a loss and a gain for each rock.
  const memory = new Int32Array(changesAt + 5 * 2 * rounds + 1);
  const tilts = [
    { from: 0, to: west, step: stride, next: west, crossingsAt: rowsAt },
    { from: west, to: south, step: 1, next: south, crossingsAt: columnsAt },
    { from: south, to: east, step: -stride, next: east, crossingsAt: rowsAt },
    { from: east, to: total, step: -1, next: 0, crossingsAt: columnsAt },
  ];
  return { memory, pendingAt: total, weightsAt, changesAt, rounds, stride, tilts };
}

/**
 * Replaces each cell's symbol by the number of its row segment. It also lists the rocks at
 * `changesAt`, and the cubes at `pendingAt`. Every cell is written to both lists, and a
 * list only moves on if the cell belongs there. That is faster than an `if`, whose result
 * the processor would often guess wrong.
 */
function scanCells(
  { memory, pendingAt, changesAt, tilts }: Segments,
  cells: number,
): void {
  const rowsAt = tilts[0].crossingsAt;
  for (let cell = 0, cubes = 0, rock = changesAt; cell < cells; cell++) {
    const symbol = memory[rowsAt + cell];
    memory[rowsAt + cell] = cubes;
    memory[pendingAt + cubes] = memory[rock] = cell;
    cubes += (~symbol >> 3) & 1;
    rock += symbol >> 6;
  }
}

/**
 * Goes through the cubes in order. It sets the tops of the empty segments beside each cube,
 * and notes each cell's column segment. At the end, it clears the list of cubes.
 */
function followCubes(segments: Segments, height: number): void {
  const { memory, pendingAt, weightsAt, stride, tilts } = segments;
  const [, { from: west, crossingsAt: columnsAt }, { from: south }, { from: east }] =
    tilts;
  let cube = -1;
  for (let x = 0; x < stride; x++) memory[columnsAt + x] = memory[x] = x;
  for (let y = 0, k = 0; y < height; y++) {
    const row = columnsAt + y * stride;
    if (y > 0) memory.copyWithin(row, row - stride, row);
    for (const rowEnd = cube + stride; cube < rowEnd; k++) {
      memory[west + k] = cube + 1;
      cube = memory[pendingAt + k];
      memory[east + k] = cube - 1;
      memory[weightsAt + east + k] = height - y;
      memory[south + memory[columnsAt + cube]] = cube - stride;
      memory[stride + k] = cube + stride;
      memory[columnsAt + cube] = stride + k;
    }
  }
  for (let cell = cube + 1 - stride; cell <= cube; cell++)
    memory[south + memory[columnsAt + cell]] = cell;
  memory.fill(0, pendingAt, pendingAt + south);
}
