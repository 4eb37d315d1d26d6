// Cubes cut the rows and the columns into segments. A tilt packs each segment's rocks against one
// end, so a single count says all there is to say about it:
//
//   #..O.O.#   tilted east   #....OO#   count 2
//
// Each column segment is numbered twice, for the north and the south tilt, and each row segment
// for the west and the east tilt, so that one table can hold the counts of all four tilts.
import { Grid } from "../../input/parse";

const EMPTY = ".".charCodeAt(0);
const ROUND = "O".charCodeAt(0);
const EACH_BYTE = 0x01010101;

export interface Tilt {
  /** This tilt's segments are numbered from `from` up to, but not including, `to`. */
  from: number;
  to: number;
  /** How to get from one cell of a pile to the next. Cells are numbered row by row. */
  step: number;
  /** A rock in `cell` joins segment `next + memory[crossing + cell]` of the next tilt. */
  next: number;
  crossing: number;
}

/**
 * All tables share one array, because V8 checks each array anew on every turn of a loop.
 * The counts come first, so `memory[segment]` is a count. The fields say where the others start.
 */
export interface Segments {
  memory: Int32Array;
  /** For each segment, the rocks that it has been sent but has not yet piled up. */
  pending: number;
  /** For each segment, the cell where its first rock comes to rest. */
  firstCell: number;
  /** For each segment of the east tilt, the load of one rock in it. */
  weight: number;
  /** Room for one spin's changes. At first it lists each rock's segment of the north tilt. */
  changes: number;
  /** How many round rocks there are. */
  rounds: number;
  /** North, west, south and east. */
  tilts: readonly Tilt[];
}

/** Finds the segments, and the one that each rock starts in. */
export function cutIntoSegments(grid: Grid): Segments {
  const cells = Buffer.from(grid.join(""), "latin1");
  const segments = layOut(grid.length, grid[0].length, census(cells));
  // The table of row segments starts as a copy of the cells, and is overwritten as they are read.
  segments.memory.set(cells, segments.tilts[0].crossing);
  const cubes = numberSegments(segments, grid.length);
  findRowEnds(segments, cubes, grid.length);
  findColumnEnds(segments, cubes, cells.length);
  return segments;
}

interface Census {
  cubes: number;
  rounds: number;
}

/** Counts four cells at a time. Of the three symbols, only "#" lacks bit 3 and only "O" has bit 6. */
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

function layOut(height: number, width: number, { cubes, rounds }: Census): Segments {
  // A segment starts at the edge and after every cube. Some hold no cell, which does no harm.
  const west = cubes + width;
  const south = west + cubes + height;
  const east = south + west;
  const total = 2 * south;
  const weight = 3 * total - east;
  const rowOf = weight + total;
  const columnOf = rowOf + height * width;
  const changes = columnOf + height * width;
  // A spin has five batches of changes. At worst, each has a loss and a gain for every rock.
  const memory = new Int32Array(changes + 5 * 2 * rounds + 1);
  const tilts = [
    { from: 0, to: west, step: width, next: west, crossing: rowOf },
    { from: west, to: south, step: 1, next: south, crossing: columnOf },
    { from: south, to: east, step: -width, next: east, crossing: rowOf },
    { from: east, to: total, step: -1, next: 0, crossing: columnOf },
  ];
  return { memory, pending: total, firstCell: 2 * total, weight, changes, rounds, tilts };
}

/**
 * Notes each cell's row and column segment, and lists the rocks and the cubes. No branch depends on
 * a cell, so none is mispredicted: every cell is written to both lists, and most are overwritten.
 */
function numberSegments(
  { memory, pending, changes, tilts }: Segments,
  height: number,
): Int32Array {
  const [{ step: width, crossing: rowOf }, { crossing: columnOf }] = tilts;
  const open = pending; // borrowed: the segment that each column is in
  const cubeList = open + width;
  for (let x = 0; x < width; x++) memory[open + x] = x;
  let cubes = 0;
  for (let y = 0, cell = 0, rock = changes; y < height; y++)
    for (let x = open; x < cubeList; x++, cell++) {
      const content = memory[rowOf + cell];
      const column = memory[x];
      const isCube = (~content >> 3) & 1;
      memory[rowOf + cell] = y + cubes;
      memory[columnOf + cell] = memory[rock] = column;
      memory[x] = column + (-isCube & (width + cubes - column));
      memory[cubeList + cubes] = cell;
      cubes += isCube;
      rock += content >> 6;
    }
  const list = memory.slice(cubeList, cubeList + cubes);
  memory.fill(0, open, cubeList + cubes + 1);
  return list;
}

function findRowEnds(segments: Segments, cubes: Int32Array, height: number): void {
  const { memory, firstCell, weight, tilts } = segments;
  const [{ step: width }, { from: west }, , { from: east }] = tilts;
  for (let y = 0, row = 0; y < height; y++, row++) {
    memory[firstCell + west + row] = y * width;
    for (
      const rowEnd = (y + 1) * width;
      row - y < cubes.length && cubes[row - y] < rowEnd;
      row++
    ) {
      memory[weight + east + row] = height - y;
      memory[firstCell + east + row] = cubes[row - y] - 1;
      memory[firstCell + west + row + 1] = cubes[row - y] + 1;
    }
    memory[weight + east + row] = height - y;
    memory[firstCell + east + row] = (y + 1) * width - 1;
  }
}

function findColumnEnds(
  { memory, firstCell, tilts }: Segments,
  cubes: Int32Array,
  cells: number,
): void {
  const [{ step: width }, { crossing: columnOf }, { from: south }] = tilts;
  for (let x = 0, cell = cells - width; x < width; x++, cell++) {
    memory[firstCell + x] = x;
    memory[firstCell + south + memory[columnOf + cell]] = cell;
  }
  for (let cube = 0; cube < cubes.length; cube++) {
    memory[firstCell + width + cube] = cubes[cube] + width;
    memory[firstCell + south + memory[columnOf + cubes[cube]]] = cubes[cube] - width;
  }
}

/** Draws the platform that has the cubes of `grid` and these counts for its east tilt. */
export function gridOf(
  grid: Grid,
  { memory, firstCell, tilts }: Segments,
  count: Int32Array,
): Grid {
  const width = grid[0].length;
  const cells = Buffer.from(grid.join("").replaceAll("O", "."), "latin1");
  for (let segment = tilts[3].from; segment < tilts[3].to; segment++)
    for (let k = 0; k < count[segment]; k++)
      cells[memory[firstCell + segment] - k] = ROUND;
  return grid.map((_, y) => cells.toString("latin1", y * width, (y + 1) * width));
}
