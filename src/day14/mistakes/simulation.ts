// The write-up's tilt, with the two choices that solvers get wrong left open. It moves
// bytes and not strings, since every mistaken set of rules needs a hundred spins or more.
import { Budget } from "../../budget";
import { Cycle, findCycle, locate } from "../../cycle";
import { Grid } from "../../input/parse";
import { gridKey, SPIN_ORDER } from "../spin";
import { Direction } from "../tilt";

export const WORK_PER_CELL = 3;
const WORK_PER_TILT = 1000;
/** So many spins are simply made. */
const EARLY_SPINS = 1000n;
const [ROUND, EMPTY] = [..."O."].map((symbol) => symbol.charCodeAt(0));

/** Moves the rocks of one row or column towards its cell 0. */
type LaneRoll = (lane: Uint8Array, direction: Direction) => void;

export interface TiltRules {
  order: readonly Direction[];
  roll: LaneRoll;
}

/** Rolls the rock at `from`, if there is one, as far as it can but not past `stop`. */
export function rollOne(lane: Uint8Array, from: number, stop: number = 0): void {
  if (lane[from] !== ROUND) return;
  let to = from;
  while (to > stop && lane[to - 1] === EMPTY) to--;
  lane[from] = EMPTY;
  lane[to] = ROUND;
}

export const RIGHT_RULES: TiltRules = {
  order: SPIN_ORDER,
  roll(lane) {
    for (let cell = 0; cell < lane.length; cell++) rollOne(lane, cell);
  },
};

export function tiltBy(roll: LaneRoll, grid: Grid, direction: Direction): Grid {
  const [height, width, down] = [grid.length, grid[0].length, grid[0].length + 1];
  const { lanes, length, corner, across, along } = {
    north: { lanes: width, length: height, corner: 0, across: 1, along: down },
    west: { lanes: height, length: width, corner: 0, across: down, along: 1 },
    south: {
      lanes: width,
      length: height,
      corner: (height - 1) * down,
      across: 1,
      along: -down,
    },
    east: { lanes: height, length: width, corner: width - 1, across: down, along: -1 },
  }[direction];
  const cells = new TextEncoder().encode(grid.join("\n"));
  const lane = new Uint8Array(length);
  for (let i = 0, edge = corner; i < lanes; i++, edge += across) {
    for (let cell = 0; cell < length; cell++) lane[cell] = cells[edge + cell * along];
    roll(lane, direction);
    for (let cell = 0; cell < length; cell++) cells[edge + cell * along] = lane[cell];
  }
  return new TextDecoder().decode(cells).split("\n");
}

/** One platform under one set of rules, spun only as far as it is asked about. */
export class Spinner {
  private readonly keys: string[];
  private cycle?: Cycle;

  constructor(
    grid: Grid,
    readonly rules: TiltRules,
  ) {
    this.keys = [gridKey(grid)];
  }

  tilt(grid: Grid, direction: Direction, budget: Budget): Grid {
    budget.spend(WORK_PER_TILT + WORK_PER_CELL * grid.length * grid[0].length);
    return tiltBy(this.rules.roll, grid, direction);
  }

  gridAfter(spins: bigint, budget: Budget): Grid {
    const keyAt = (spin: number): string => this.keyAt(spin, budget);
    if (spins > EARLY_SPINS) this.cycle ??= findCycle<number>(0, (spin) => spin + 1, keyAt);
    return keyAt(Number(this.cycle ? locate(this.cycle, spins).sameAs : spins)).split("\n");
  }

  private keyAt(spin: number, budget: Budget): string {
    const { keys, rules } = this;
    while (keys.length <= spin) {
      let grid: Grid = keys[keys.length - 1].split("\n");
      for (const direction of rules.order) grid = this.tilt(grid, direction, budget);
      keys.push(gridKey(grid));
    }
    return keys[spin];
  }
}
