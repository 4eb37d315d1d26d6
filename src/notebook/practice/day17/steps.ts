// Our version of each step of day 17 that a reader writes in notebook 06.
import { locate } from "../../../cycle";
import { Block, Move } from "../../../day17/block";
import { fall, Pile, Step } from "../../../day17/chamber";
import { SHAPES, spawn, WIDTH } from "../../../day17/shapes";
import { heightAfter as provedHeightAfter } from "../../../day17/engine/solve";

export { SHAPES };
/** Its [x, y] cells. They are typed as lists, which is what TypeScript takes a reader's `[x, y]` for. */
export type Rock = readonly (readonly number[])[];

/** The tower between two rocks. */
export interface Moment {
  /** In # and ., with rows[0] on the floor. There is no empty row, so the length is the height. */
  readonly rows: readonly string[];
  /** How many rocks have fallen. */
  readonly rocks: number;
  /** The index of the next jet. */
  readonly jet: number;
}

export type Push = (rock: Rock, jet: string, rows: readonly string[]) => Rock;
export type Drop = (moment: Moment, jets: string) => Moment;
export type Key = (moment: Moment) => string;

export const EMPTY: Moment = Object.freeze({ rows: Object.freeze([]), rocks: 0, jet: 0 });

export const BLANK = ".".repeat(WIDTH);
const KEY_ROWS = 100;

/** Some rows as the readable pile, with any function to do its pushing. */
class PileOf extends Pile {
  constructor(
    private readonly rows: readonly string[],
    private readonly push?: Push,
  ) {
    super();
  }

  override isSolid(x: number, y: number): boolean {
    return this.rows[y]?.[x] === "#" || super.isSolid(x, y);
  }

  override tryMove(block: Block, move: Move): Step {
    if (move === "down" || !this.push) return super.tryMove(block, move);
    return { move, blocked: false, block: this.push(block, move, this.rows) as Block };
  }
}

export const push: Push = (rock, jet, rows) =>
  new PileOf(rows).tryMove(rock as Block, jet as Move).block;

export function painted(rows: readonly string[], rock: Rock, symbol: string): string[] {
  const result = [...rows];
  for (const [x, y] of rock) {
    while (result.length <= y) result.push(BLANK);
    if (y >= 0 && x >= 0 && x < WIDTH)
      result[y] = result[y].slice(0, x) + symbol + result[y].slice(x + 1);
  }
  return result;
}

/** The rock appears `gap` rows higher than it should. */
export function drop(moment: Moment, jets: string, push: Push, gap: number = 0): Moment {
  const { rows, rocks } = moment;
  let { jet } = moment;
  const nextJet = (): Move => jets[jet++ % jets.length] as Move;
  const steps = fall(spawn(rocks, rows.length + gap), new PileOf(rows, push), nextJet);
  const { block } = steps[steps.length - 1];
  return { rows: painted(rows, block, "#"), rocks: rocks + 1, jet: jet % jets.length };
}

export const dropOne: Drop = (moment, jets) => drop(moment, jets, push);

export function build(jets: string, rocks: number, next: Drop): Moment {
  let moment = EMPTY;
  while (moment.rocks < rocks) moment = next(moment, jets);
  return moment;
}

export const key: Key = ({ rows, rocks, jet }) =>
  `${rocks % SHAPES.length} ${jet} ${rows.slice(-KEY_ROWS).join("")}`;

/** The first two moments with the same key, and the heights up to the second. */
export interface KeyLoop {
  tail: number;
  /** This is 0 if no key has come back. */
  period: number;
  heights: number[];
}

export function repeatIn(
  jets: string,
  next: Drop,
  keyOf: Key,
  goesOn: (rocks: number) => boolean = () => true,
): KeyLoop {
  const [firstSeen, heights] = [new Map<string, number>(), [] as number[]];
  for (let moment = EMPTY; goesOn(heights.length); moment = next(moment, jets)) {
    const [name, rocks] = [keyOf(moment), heights.push(moment.rows.length) - 1];
    const tail = firstSeen.get(name);
    if (tail !== undefined) return { tail, period: rocks - tail, heights };
    firstSeen.set(name, rocks);
  }
  return { tail: 0, period: 0, heights };
}

export function skip({ tail, period, heights }: KeyLoop, rocks: number): number {
  const { laps, sameAs } = locate({ tail, period }, rocks);
  return (
    heights[Number(sameAs)] + Number(laps) * (heights[tail + period] - heights[tail])
  );
}

/** The steps that `ours` offers. They need no earlier step passed to them. */
export const OURS = {
  push,
  drop: dropOne,
  build: (jets: string, rocks: number): Moment => build(jets, rocks, dropOne),
  key,
  heightAfter: (jets: string, rocks: number): number =>
    Number(provedHeightAfter(jets, rocks)),
};
