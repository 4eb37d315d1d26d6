// Day 14's proved answers, which come from engine/. The other files here are the write-up's steps.
import { Grid, parseGrid } from "../input/parse";
import { Puzzle } from "../common/puzzle";
import {
  gridAfter,
  loadAfter,
  loadsBySpin,
  part1,
  PART_2_SPINS,
  solve,
} from "./engine/solve";

export { gridAfter, loadAfter, solve };

export const puzzle: Puzzle<{ grid: Grid }> = {
  day: "day14",
  title: "2023 day 14: tilting rocks",
  words: {
    step: "spin",
    value: "load",
    state: "the platform",
    input: "rows of O, # and . for day 14",
    part1: "reading the rows, one tilt and the weighing",
    hidden:
      "The load depends only on rows, so a rock in the wrong column does not show in it.",
  },
  telltale: /^[^\S\r\n]*[O#.o]+[^\S\r\n]*$/m,
  parse: (text, name) => ({ grid: parseGrid(text, name) }),
  targets: { 2: PART_2_SPINS },
  traceSteps: 200n,

  solve,
  part1,
  after: loadAfter,
  values: ({ text, name }) => loadsBySpin(parseGrid(text, name)),
  state({ text, name }, spins) {
    const rows = gridAfter(text, spins, name);
    return { rows, picture: rows };
  },
};
