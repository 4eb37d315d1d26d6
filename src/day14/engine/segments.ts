// Cubes cut the rows and the columns into segments. A tilt packs each segment's rocks
// against one end, so a single count says all there is to say about it. We keep the count
// as the segment's "top": the cell where the next rock would come to rest.
//
//   #..O.O.#   tilted east   #....OO#
//                                ↑ top
//
// Each column segment is numbered twice, for the north and the south tilt, and each row
// segment for the west and the east tilt, so one table holds the tops of all four tilts.
import { Grid } from "../../input/parse";

const EMPTY = ".".charCodeAt(0);
const ROUND = "O".charCodeAt(0);
const EACH_BYTE = 0x01010101;

export interface Tilt {
  /** This tilt's segments are numbered from `from` up to, but not including, `to`. */
  from: number;
  to: number;
  /** How to get from one cell of a pile to the next. */
  step: number;
  /** A rock in `cell` joins segment `next + memory[crossing + cell]` of the next tilt. */
  next: number;
  crossing: number;
}

/**
 * All tables share one array, because V8 checks each array anew on every turn of a loop.
 * The tops come first, so `memory[segment]` is a top. The fields say where the rest start.
 */
export interface Segments {
  memory: Int32Array;
  /** For each segment, the rocks that it has gained, less those lost, since its tilt. */
  pending: number;
  /** For each segment of the east tilt, the load of one rock in it. */
  weight: number;
  /** Room for one spin's changes. At first it lists the cells of the rocks. */
  changes: number;
  /** How many round rocks there are. */
  rounds: number;
  /** Cell (x, y) has the number y × stride + x. Each row ends in an extra cube. */
  stride: number;
  /** North, west, south and east. */
  tilts: readonly Tilt[];
}

/** Finds the segments, all of them still empty, and lists the rocks. */
export function cutIntoSegments(grid: Grid): Segments {
  const cells = toBytes(grid);
  const segments = layOut(grid.length, grid[0].length + 1, census(cells));
  segments.memory.set(cells, segments.tilts[0].crossing);
  scanCells(segments, cells.length);
  followCubes(segments, grid.length);
  return segments;
}

/** Draws the platform that has the cubes of `grid` and these tops for its east tilt. */
export function gridOf(grid: Grid, { stride, tilts }: Segments, tops: Int32Array): Grid {
  const cells = toBytes(grid.map((row) => row.replaceAll("O", ".")));
  for (const top of tops.subarray(tilts[3].from))
    for (let cell = top + 1; cells[cell] === EMPTY; cell++) cells[cell] = ROUND;
  return grid.map((_, y) => cells.toString("latin1", y * stride, (y + 1) * stride - 1));
}

function toBytes(grid: Grid): Buffer {
  return Buffer.from(`${grid.join("#")}#`, "latin1");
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
  // A row segment ends at each cube. A column segment starts below each, and at the north
  // edge. Some hold no cell, which does no harm.
  const west = stride + cubes;
  const south = west + cubes;
  const east = south + west;
  const total = 2 * south;
  const weight = 2 * total - east;
  const rowOf = weight + total;
  const columnOf = rowOf + height * stride;
  const changes = columnOf + height * stride;
  // A spin has five batches of changes, each with at most a loss and a gain for each rock.
  const memory = new Int32Array(changes + 5 * 2 * rounds + 1);
  const tilts = [
    { from: 0, to: west, step: stride, next: west, crossing: rowOf },
    { from: west, to: south, step: 1, next: south, crossing: columnOf },
    { from: south, to: east, step: -stride, next: east, crossing: rowOf },
    { from: east, to: total, step: -1, next: 0, crossing: columnOf },
  ];
  return { memory, pending: total, weight, changes, rounds, stride, tilts };
}

/**
 * Replaces each cell's symbol by its row segment, and lists the rocks and, in `pending`,
 * the cubes. Every cell is written to both lists and most are then overwritten, because
 * a branch here would often be mispredicted.
 */
function scanCells({ memory, pending, changes, tilts }: Segments, cells: number): void {
  const rowOf = tilts[0].crossing;
  for (let cell = 0, cubes = 0, rock = changes; cell < cells; cell++) {
    const symbol = memory[rowOf + cell];
    memory[rowOf + cell] = cubes;
    memory[pending + cubes] = memory[rock] = cell;
    cubes += (~symbol >> 3) & 1;
    rock += symbol >> 6;
  }
}

/** Each cube ends two segments and starts a column segment. Clears the list of cubes. */
function followCubes(segments: Segments, height: number): void {
  const { memory, pending, weight, stride, tilts } = segments;
  const [, { from: west, crossing: columnOf }, { from: south }, { from: east }] = tilts;
  let cube = -1;
  for (let x = 0; x < stride; x++) memory[columnOf + x] = memory[x] = x;
  for (let y = 0, k = 0; y < height; y++) {
    const row = columnOf + y * stride;
    if (y > 0) memory.copyWithin(row, row - stride, row);
    for (const rowEnd = cube + stride; cube < rowEnd; k++) {
      memory[west + k] = cube + 1;
      cube = memory[pending + k];
      memory[east + k] = cube - 1;
      memory[weight + east + k] = height - y;
      memory[south + memory[columnOf + cube]] = cube - stride;
      memory[stride + k] = cube + stride;
      memory[columnOf + cube] = stride + k;
    }
  }
  for (let cell = cube + 1 - stride; cell <= cube; cell++)
    memory[south + memory[columnOf + cell]] = cell;
  memory.fill(0, pending, pending + south);
}
