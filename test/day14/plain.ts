import fc from "fast-check";
import { randomGrid } from "../../src/input/samples";
import { valueSeen } from "../helpers";

const STEPS = { north: [0, -1], west: [-1, 0], south: [0, 1], east: [1, 0] };

/** Nudges rocks one cell at a time until none can move. It shares no code with the source. */
export function plainTilt(grid, direction) {
  const cells = grid.map((row) => [...row]);
  const [dx, dy] = STEPS[direction];
  for (let moved = true; moved;) {
    moved = false;
    for (const [y, row] of cells.entries())
      for (const x of row.keys())
        if (row[x] === "O" && cells[y + dy]?.[x + dx] === ".") {
          [row[x], cells[y + dy][x + dx]] = [".", "O"];
          moved = true;
        }
  }
  return cells.map((row) => row.join(""));
}

/** Both answers, with any order of the tilts and any way to tilt. */
export function plainAnswers(text, order, tilt = plainTilt) {
  const weigh = (rows) =>
    rows.reduce((sum, row, y) => sum + (row.split("O").length - 1) * (rows.length - y), 0);
  const states = [text.split("\n")];
  while (states.length < 600) states.push(order.reduce(tilt, states.at(-1)));
  return [weigh(tilt(states[0], "north")), valueSeen(states.map(weigh), 1e9)];
}

const side = fc.integer({ min: 1, max: 24 });
const percent = (max) => fc.integer({ min: 0, max }).map((value) => value / 100);

export const grids = fc.noBias(
  fc
    .tuple(side, side, fc.nat(), percent(30), percent(70))
    .map((args) => randomGrid(...args).split("\n")),
);
