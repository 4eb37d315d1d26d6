import { Doctor } from "../diagnosis/doctor";
import { walled } from "../diagnosis/drawing";
import { WORDS, Words } from "../diagnosis/words";
import * as day14 from "../day14/solve";
import * as day17 from "../day17/solve";
import { Day } from "../input/day";
import { parseGrid } from "../input/parse";

/** A file's text, and what messages call it. */
export interface Source {
  text: string;
  name: string;
}

/** What the command line needs of a day. */
export interface Puzzle extends Words {
  about: string;
  part2Steps: bigint;
  /** The length of a trace, unless --steps gives one. */
  traceSteps: bigint;
  solve(text: string, name: string): day14.Solution | day17.Solution;
  part1(text: string, name: string): bigint;
  after(text: string, steps: bigint, name: string): bigint;
  /** The values after 0, 1, 2, … steps. */
  values(input: Source): Iterable<number | bigint>;
  /** The state as plain rows, and as the puzzle draws it. */
  state(input: Source, steps: bigint, rows: number): Record<"rows" | "picture", readonly string[]>;
  /** Loaded on demand, so that solving does not wait for it. */
  doctor(): Promise<Pick<Doctor, "diagnose" | "compare">>;
}

export const PUZZLES: Record<Day, Puzzle> = {
  day14: {
    ...day14,
    about: "2023 day 14: tilting rocks",
    ...WORDS.day14,
    part2Steps: day14.PART_2_SPINS,
    traceSteps: 200n,
    after: day14.loadAfter,
    values: ({ text, name }) => day14.loadsBySpin(parseGrid(text, name)),
    state({ text, name }, spins) {
      const rows = day14.gridAfter(text, spins, name);
      return { rows, picture: rows };
    },
    doctor: () => import("../day14/mistakes/index"),
  },
  day17: {
    ...day17,
    about: "2022 day 17: falling rocks",
    ...WORDS.day17,
    part2Steps: day17.PART_2_ROCKS,
    traceSteps: day17.PART_1_ROCKS,
    after: day17.heightAfter,
    values: ({ text, name }) => day17.heightsByRock(text, name),
    state({ text, name }, rocks, most) {
      const rows = day17.towerAfter(text, rocks, most, name);
      const isWhole = rows.length < most || day17.heightAfter(text, rocks, name) <= most;
      return { rows, picture: walled(rows, isWhole) };
    },
    doctor: () => import("../day17/mistakes/index"),
  },
};
