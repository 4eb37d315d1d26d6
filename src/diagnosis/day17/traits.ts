// The things about a tower that some solvers cannot cope with.
import { perInput } from "../remember";
import { Trait } from "../puzzle";
import { Tower } from "../../day17/engine/tower";
import { SHAPES } from "../../day17/shapes";
import { PART_2_ROCKS } from "../../day17/engine/solve";
import { deepestRock, depthOf } from "../../day17/study/journey";
import { TrueTower } from "./truth";

/** Only so many rocks are looked at, and only so many top rows are compared. */
const [MOST_ROCKS, MOST_ROWS] = [20_000, 100];

function closesAt(input: TrueTower): number {
  return input.loop().tail + Number(input.loop().period);
}

/** The tower up to the end of its first lap. */
const firstLap = perInput((input: TrueTower) =>
  new Tower(input.text).dropUntil(Math.min(MOST_ROCKS, closesAt(input))),
);

function deepestFall(input: TrueTower): number {
  const tower = firstLap(input);
  return depthOf(tower, deepestRock(tower, tower.rocks));
}

/** The most top rows that are alike when a shape and a jet come back too early, or else −1. */
function falseRepeat(input: TrueTower): number {
  const tower = firstLap(input);
  const top = (rocks: number): Uint8Array => {
    const height = tower.heights[rocks];
    return tower.rowsAt(rocks, Math.max(0, height - MOST_ROWS), height).reverse();
  };
  const lastSeen = new Map<string, number>();
  let most = -1;
  for (let rocks = 0; rocks < tower.rocks; rocks++) {
    const turn = `${rocks % SHAPES.length} ${tower.nextJets[rocks]}`;
    const earlier = lastSeen.get(turn);
    lastSeen.set(turn, rocks);
    if (earlier === undefined) continue;
    const [before, now] = [top(earlier), top(rocks)];
    most = Math.max(
      most,
      [...now, -1].findIndex((row, i) => row !== before[i]),
    );
  }
  return most;
}

export const TRAITS: readonly Trait<TrueTower>[] = [
  {
    id: "closes",
    measure: closesAt,
    condition: (rocks) => `the loop first closes after ${rocks} rocks`,
  },
  {
    id: "rows",
    measure: (input) => Number(input.after(BigInt(closesAt(input) + input.remainder))),
    condition: (rows) => `the tail, one lap and the left-over rocks come to ${rows} rows`,
  },
  {
    id: "fall",
    measure: deepestFall,
    condition: (rows) => `a rock falls ${rows} rows below the top of the tower`,
  },
  {
    id: "repeat",
    measure: falseRepeat,
    condition: (rows) =>
      `a shape and a jet come back before the loop has closed, with ${rows} top rows alike`,
  },
  {
    id: "late",
    measure: (input) => Number(BigInt(input.loop().tail) > PART_2_ROCKS % input.loop().period),
    condition: "the tail is longer than 1,000,000,000,000 mod the period",
  },
];
