// A platform with any periods we like: one walled room for each, with one rock in it.
import { RockloopError } from "../../common/error";
import { MOST_CELLS } from "../../input/limits";
import { Grid } from "../../input/parse";

/** A room whose rock goes down one stair a spin, and from the last back to the first. */
export function staircase(period: number): Grid {
  const room = Array.from({ length: period + 5 }, () => [...".".repeat(2 * period + 2)]);
  for (let stair = 0; stair < period; stair++) {
    const [x, y] = [2 + 2 * stair, 3 + stair];
    room[y][x + 1] = "#"; // ends the east tilt, and blocks the next stair's west tilt
    if (stair === period - 1) break; // no ceiling: the rock rolls to the north wall
    room[y - 2][x] = "#"; // lets the north tilt lift the rock by one row
    room[y + 2][x] = "#"; // ends the south tilt level with the next stair
  }
  room[2][1] = period > 1 ? "#" : "."; // blocks the first stair's west tilt
  room[4][0] = "#"; // catches the returning rock, level with the first stair
  room[3][2] = "O";
  return room.map((row) => row.join(""));
}

/** Puts the rooms side by side on shelves, largest first, and fills the gaps with cubes. */
export function gridWithPeriods(periods: readonly number[]): Grid {
  if (
    periods.length === 0 ||
    !periods.every((period) => Number.isInteger(period) && period > 0)
  )
    throw new RockloopError(
      "input",
      "give the periods as a list of whole numbers from 1 up, such as [2, 3]",
    );
  const area = periods.reduce((sum, period) => sum + (period + 6) * (2 * period + 3), 0);
  if (area > MOST_CELLS)
    throw new RockloopError(
      "input",
      "these periods need too large a platform; use fewer or smaller periods",
    );
  const rooms = [...periods].sort((a, b) => b - a).map(staircase);
  const width = Math.max(rooms[0][0].length, Math.ceil(1.5 * Math.sqrt(area)));
  const shelves: string[][] = [];
  for (const room of rooms) {
    const shelf = shelves.find(([top]) => top.length + 1 + room[0].length <= width);
    if (!shelf) shelves.push([...room]);
    else
      shelf.forEach(
        (row, y) => (shelf[y] = `${row}#${room[y] ?? "#".repeat(room[0].length)}`),
      );
  }
  const rows = shelves.flatMap((shelf, i) => (i === 0 ? shelf : ["", ...shelf]));
  const widest = Math.max(...shelves.map(([top]) => top.length));
  return rows.map((row) => row.padEnd(widest, "#"));
}
