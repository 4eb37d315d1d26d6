// Where a mistake leaves the truth, as plain data that a figure can draw. Step n is the state
// after n spins or rocks, so the first rock is rock 1.

/** A platform, north first, or a stretch of the tower in # and ., top first. */
export type Rows = readonly string[];

/** From step `tail` on, every `period` steps add `growth` to the value. On day 14 that is 0. */
export interface Loop {
  tail: number;
  period: bigint;
  growth: bigint;
}

export interface Tilted {
  direction: "north" | "west" | "south" | "east";
  grid: Rows;
}

export interface Weighed {
  grid: Rows;
  rowLoads: readonly number[];
}

export interface Landing {
  shape: string;
  /** The tower before the rock fell, from its top down to row `bottom`. The floor is under row 0. */
  rows: Rows;
  bottom: number;
  /** The rock's cells [x, y] when it appeared, and at rest. */
  spawned: readonly (readonly [number, number])[];
  block: readonly (readonly [number, number])[];
  /** The jets that pushed it, with = for a push to nowhere, and the first one's place, from 1. */
  jets: string;
  firstJet: number;
  /** The tower's height afterwards. */
  height: number;
}

interface Sides<Side> {
  right: Side;
  wrong: Side;
}

export type Parting =
  /** The first tilt that leaves another platform. `tilt` counts from 1 within the spin. */
  | ({ kind: "tilt"; spin: number; tilt: number; before: Rows } & Sides<Tilted>)
  /** The platform for the answer is weighed wrongly, or another one is weighed. */
  | ({ kind: "weighing" } & Sides<Weighed>)
  /** The first rock that lands elsewhere, or leaves another height. */
  | ({ kind: "rock"; rock: number } & Sides<Landing>)
  /** The answer is the value of the wrong step. There is no `loop` for part 1. */
  | ({ kind: "step"; loop?: Loop } & Sides<{ step: bigint; value: bigint }>)
  /** The key took two `moments` for equal. Their loop first gives a wrong value at `step`. */
  | ({
      kind: "key";
      moments: readonly { step: bigint; value: bigint; rows: Rows }[];
      loop: Loop;
      step: bigint;
    } & Sides<bigint>)
  /** Only the last sum is wrong. */
  | ({ kind: "number" } & Sides<bigint>);

/** One step, made correctly. */
export type Scene =
  { kind: "spin"; before: Rows; after: Rows } | { kind: "rock"; landing: Landing };
