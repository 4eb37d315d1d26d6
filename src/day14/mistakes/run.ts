import { Budget } from "../../budget";
import { Cycle, locate } from "../../cycle";
import { Grid } from "../../input/parse";
import { Direction } from "../tilt";
import { gridKey } from "../spin";
import { Rules, tiltBy } from "./rules";

export const WORK_PER_CELL = 3;
const WORK_PER_TILT = 1000;

/** One platform under one set of rules, spun only as far as it is asked about. */
export class Run {
  private readonly keys: string[];
  private readonly firstSeen = new Map<string, number>();
  private cycle?: Cycle;

  constructor(
    grid: Grid,
    readonly rules: Rules,
  ) {
    this.keys = [gridKey(grid)];
    this.firstSeen.set(this.keys[0], 0);
  }

  tilt(grid: Grid, direction: Direction, budget: Budget): Grid {
    budget.spend(WORK_PER_TILT + WORK_PER_CELL * grid.length * grid[0].length);
    return tiltBy(this.rules.roll, grid, direction);
  }

  gridAfter(spins: bigint, budget: Budget): Grid {
    while (!this.cycle && this.keys.length <= spins) this.spin(budget);
    const sameAs = this.cycle ? locate(this.cycle, spins).sameAs : spins;
    return this.keys[Number(sameAs)].split("\n");
  }

  private spin(budget: Budget): void {
    const { keys, firstSeen, rules } = this;
    let grid: Grid = keys[keys.length - 1].split("\n");
    for (const direction of rules.order) grid = this.tilt(grid, direction, budget);
    const key = gridKey(grid);
    const tail = firstSeen.get(key);
    if (tail !== undefined) this.cycle = { tail, period: keys.length - tail };
    else firstSeen.set(key, keys.push(key) - 1);
  }
}
