// Changing a platform's cells, by pointer or by keyboard.
import { Cell, withCell } from "../../day14/study/rolls";
import { STEPS } from "../../day14/study/segment";
import { Direction } from "../../day14/tilt";
import { Grid } from "../../input/parse";
import { Action } from "../toy";

export const EDITING_HINT =
  "Click a cell to change it, or choose one with Shift and the arrow keys and press Enter.";

export const ARROWS: Record<string, Direction> = {
  ArrowUp: "north",
  ArrowLeft: "west",
  ArrowDown: "south",
  ArrowRight: "east",
};

export const EDITING_KEYS: Record<string, string> = {
  ...Object.fromEntries(
    Object.entries(ARROWS).map(([key, to]) => [`Shift+${key}`, `cursor ${to}`]),
  ),
  Enter: "change",
};

const NEXT_SYMBOL: Record<string, string> = { ".": "O", O: "#", "#": "." };

export interface Editable {
  grid: Grid;
  cursor?: Cell;
}

/** Takes a click on a cell, or one of `EDITING_KEYS`. The first key only shows the cursor. */
export function edit({ grid, cursor }: Editable, { id, value }: Action): Editable {
  const within = ([x, y]: readonly number[]): Cell => [
    Math.max(0, Math.min(grid[0].length - 1, x)),
    Math.max(0, Math.min(grid.length - 1, y)),
  ];
  const changed = (cell: Cell): Grid => withCell(grid, cell, NEXT_SYMBOL[grid[cell[1]][cell[0]]]);
  if (id === "cell")
    return { grid: changed(within(value.split(",").map(Number))), cursor: undefined };
  if (!cursor) return { grid, cursor: [0, 0] };
  if (id === "change") return { grid: changed(cursor), cursor };
  const [dx, dy] = STEPS[id.replace("cursor ", "") as Direction];
  return { grid, cursor: within([cursor[0] + dx, cursor[1] + dy]) };
}
