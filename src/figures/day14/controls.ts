// The controls that day 14's live figures share: one for a number of spins, and editing the cells.
import { range } from "d3-array";
import { Cell, withCell } from "../../day14/study/rolls";
import { STEPS } from "../../day14/study/segment";
import { Direction } from "../../day14/tilt";
import { parseSteps } from "../../input/limits";
import { Grid } from "../../input/parse";
import { count } from "../../common/words";
import { Action, Control, STEPPERS } from "../toy";

const HIGHEST_POWER = 30;

/** The slider goes spin by spin up to `linear`, and then by powers of ten. */
function stops(linear: number): bigint[] {
  const powers = range(HIGHEST_POWER + 1).map((power) => 10n ** BigInt(power));
  return [...range(linear + 1).map(BigInt), ...powers.filter((power) => power > linear)];
}

export function spinControls(spins: string, linear: number): Control[] {
  const all = stops(linear);
  const passed = all.filter((stop) => stop <= BigInt(spins));
  return [
    {
      kind: "slider",
      id: "drag",
      label: "Spins",
      min: 0,
      max: all.length - 1,
      value: passed.length - 1,
      says: count(BigInt(spins)),
    },
    { kind: "text", id: "type", label: "N =", value: spins },
    ...STEPPERS,
  ];
}

/** N after an action, or nothing if the action belongs to another control. */
export function spinsAfter(
  spins: string,
  linear: number,
  { id, value }: Action,
): string | undefined {
  if (id === "drag") return `${stops(linear)[Number(value)]}`;
  if (id === "type") return `${parseSteps(value)}`;
  if (id === "next") return `${BigInt(spins) + 1n}`;
  if (id === "back") return spins === "0" ? spins : `${BigInt(spins) - 1n}`;
  return undefined;
}

/** On a phone, the cells of a larger platform would be too small to tap. */
export const LARGEST_EDITABLE_SIDE = 12;

export const EDITING_HINT = "Tap or click a cell to make it a rock, a cube or empty.";
export const EDITING_KEYS_HINT =
  "Shift and an arrow key choose a cell, and Enter changes that cell.";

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

/** Handles a tap on a cell, or one of `EDITING_KEYS`. If there is no cursor yet, a key only shows it. */
export function edit({ grid, cursor }: Editable, { id, value }: Action): Editable {
  const within = ([x, y]: readonly number[]): Cell => [
    Math.max(0, Math.min(grid[0].length - 1, x)),
    Math.max(0, Math.min(grid.length - 1, y)),
  ];
  const changed = (cell: Cell): Grid => withCell(grid, cell, NEXT_SYMBOL[grid[cell[1]][cell[0]]]);
  if (id === "cell")
    return edit({ grid, cursor: within(value.split(",").map(Number)) }, { id: "change", value });
  if (!cursor) return { grid, cursor: [0, 0] };
  if (id === "change") return { grid: changed(cursor), cursor };
  const [dx, dy] = STEPS[id.replace("cursor ", "") as Direction];
  return { grid, cursor: within([cursor[0] + dx, cursor[1] + dy]) };
}
