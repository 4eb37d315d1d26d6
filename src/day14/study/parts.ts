// A platform's parts, in terms of its cells.
import { Grid } from "../../input/parse";
import { Platform } from "../engine/platform";
import { Candidate, proveLoop } from "../engine/proof";
import { watchRanges } from "../engine/ranges";
import { findParts } from "../engine/search";
import { budgetFor, prove } from "../solve";
import { SPIN_ORDER } from "../spin";
import { Direction } from "../tilt";
import { Cell } from "./rolls";
import { nextTilt, Segment, segmentAt } from "./segment";

/** A cell that this tilt leaves full in some spins and empty in others. */
export interface Tie {
  cell: Cell;
  direction: Direction;
}

/** What watching some spins suggests: a candidate for the proof, and each of its parts' ties. */
export interface Watched extends Candidate {
  partOf: Int32Array;
  /** Part 0 holds the segments that stayed as they were, so it has none. */
  tiesOf: Tie[][];
}

/** Spins on, and groups the segments by the ties that it sees. */
export function watchParts(platform: Platform, spins: number): Watched {
  const ranges = watchRanges(platform, spins);
  const partOf = findParts(platform.tops.length, ranges);
  const { stride, tilts } = platform.segments;
  const tiesOf: Tie[][] = [[]];
  ranges.forEachTie((segment, _, cell) =>
    (tiesOf[partOf[segment]] ??= []).push({
      cell: [cell % stride, Math.floor(cell / stride)],
      direction: SPIN_ORDER[tilts.findIndex(({ to }) => segment < to)],
    }),
  );
  return { partOf, patience: spins, tiesOf };
}

export interface MovingPart {
  period: number;
  ties: Tie[];
}

/** The independent parts that keep moving for ever, found once the tail is over. */
export function movingParts(grid: Grid): MovingPart[] {
  const platform = new Platform(grid, budgetFor(grid, "Finding the parts"));
  const { periods } = platform.budget.during(() => prove(platform));
  platform.budget = budgetFor(grid, "Finding the parts");
  return platform.budget.during(() => {
    const watched = watchParts(
      platform,
      periods.reduce((a, b) => Math.max(a, b)),
    );
    const loop = proveLoop(platform, watched);
    if (!loop) throw new Error("the parts of a proved loop were refused");
    return loop.periods
      .map((period, i) => ({ period, ties: watched.tiesOf[i] }))
      .slice(1);
  });
}

/** The segments that some ties connect. */
export function segmentsOf(grid: Grid, ties: readonly Tie[]): Segment[] {
  const segments = ties.flatMap(({ cell, direction }) =>
    [direction, nextTilt(direction)].map((tilt) => segmentAt(grid, cell, tilt)),
  );
  return [...new Map(segments.map((segment) => [segment.name, segment])).values()];
}
