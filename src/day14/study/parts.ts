// A platform's parts, in terms of its cells.
import { Grid } from "../../input/parse";
import { Platform } from "../engine/platform";
import { Candidate, proveLoop } from "../engine/proof";
import { findParts, watchRanges } from "../engine/search";
import { budgetFor, prove } from "../solve";
import { SPIN_ORDER } from "../spin";
import { Direction } from "../tilt";
import { Cell, cellsOf, withCell } from "./rolls";
import { nextTilt, Segment, segmentAt } from "./segment";

/** A cell that this tilt leaves full in some spins and empty in others. */
export interface Tie {
  cell: Cell;
  direction: Direction;
}

export interface MovingPart {
  period: number;
  ties: Tie[];
}

/** The independent parts that keep moving for ever, found once the tail is over. */
export function movingParts(grid: Grid): MovingPart[] {
  const platform = new Platform(grid, budgetFor(grid, "Finding the parts"));
  const { periods } = platform.budget.during(() => prove(platform));
  const patience = periods.reduce((a, b) => Math.max(a, b));
  platform.budget = budgetFor(grid, "Finding the parts");
  return platform.budget.during(() => {
    const ranges = watchRanges(platform, patience);
    const partOf = findParts(platform, ranges);
    const loop = proveLoop(platform, { partOf, patience });
    if (!loop) throw new Error("the parts of a proved loop were refused");
    const parts = loop.periods.map((period): MovingPart => ({ period, ties: [] }));
    const { stride, tilts } = platform.segments;
    ranges.forEachTie((segment, _, cell) =>
      parts[partOf[segment]].ties.push({
        cell: [cell % stride, Math.floor(cell / stride)],
        direction: SPIN_ORDER[tilts.findIndex(({ to }) => segment < to)],
      }),
    );
    return parts.filter(({ period }) => period > 1);
  });
}

/** The segments that a part's ties connect. */
export function segmentsOf(grid: Grid, { ties }: MovingPart): Segment[] {
  const segments = ties.flatMap(({ cell, direction }) =>
    [direction, nextTilt(direction)].map((tilt) => segmentAt(grid, cell, tilt)),
  );
  return [...new Map(segments.map((segment) => [segment.name, segment])).values()];
}

/** The platform once for each of its rocks, with the other rocks taken off. */
export function eachRockAlone(grid: Grid): Grid[] {
  const bare = grid.map((row) => row.replaceAll("O", "."));
  return cellsOf(grid, "O").map((cell) => withCell(bare, cell, "O"));
}

/** Suggests that each rock is a part, made of the segments that it visits when it is alone. */
export function onePartPerRock(grid: Grid, patience: number): Candidate {
  const partOf = new Int32Array(new Platform(grid).tops.length);
  for (const [rock, alone] of eachRockAlone(grid).entries())
    watchRanges(new Platform(alone), patience).forEachTie((a, b) => {
      partOf[a] = partOf[b] = rock + 1;
    });
  return { partOf, patience };
}
