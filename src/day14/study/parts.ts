// A platform's groups of segments, and the cells that tie each group together.
import { Grid } from "../../input/parse";
import { Platform } from "../engine/platform";
import { Candidate, proveLoop } from "../engine/proof";
import { watchRanges } from "../engine/ranges";
import { findGroups } from "../engine/search";
import { budgetFor, prove } from "../engine/solve";
import { SPIN_ORDER } from "../spin";
import { Direction } from "../tilt";
import { Cell } from "./rolls";
import { nextTilt, Segment, segmentAt } from "./segment";

/** A cell that we have seen both full and empty after this tilt. */
export interface Tie {
  cell: Cell;
  direction: Direction;
}

/** A candidate for the proof, with the ties of each of its groups. */
export interface Watched extends Candidate {
  partOf: Int32Array;
  /** Group 0 holds the segments that stayed as they were, so it has no ties. */
  tiesOf: Tie[][];
}

/** Makes some more spins, and groups the segments by the ties that appear in them. */
export function watchGroups(platform: Platform, spins: number): Watched {
  const ranges = watchRanges(platform, spins);
  const partOf = findGroups(platform.tops.length, ranges);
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

export interface MovingGroup {
  period: number;
  ties: Tie[];
}

/** The independent groups that keep moving for ever, found once the tail is over. */
export function movingGroups(grid: Grid): MovingGroup[] {
  const platform = new Platform(grid, budgetFor(grid, "Finding the groups"));
  const { periods } = platform.budget.during(() => prove(platform));
  platform.budget = budgetFor(grid, "Finding the groups");
  return platform.budget.during(() => {
    const watched = watchGroups(
      platform,
      periods.reduce((a, b) => Math.max(a, b)),
    );
    const loop = proveLoop(platform, watched);
    if (!loop) throw new Error("the groups of a proved loop were refused");
    return loop.periods
      .map((period, i) => ({ period, ties: watched.tiesOf[i] }))
      .slice(1);
  });
}

// Saved copies of notebook 04 use these names.
export { movingGroups as movingParts, watchGroups as watchParts };

/** The segments that some ties connect. */
export function segmentsOf(grid: Grid, ties: readonly Tie[]): Segment[] {
  const segments = ties.flatMap(({ cell, direction }) =>
    [direction, nextTilt(direction)].map((tilt) => segmentAt(grid, cell, tilt)),
  );
  return [...new Map(segments.map((segment) => [segment.name, segment])).values()];
}
