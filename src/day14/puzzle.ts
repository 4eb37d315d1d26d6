import { Grid, parseGrid } from "../input/parse";
import { Puzzle } from "../puzzle";
import { explain } from "./mistakes/explain";
import { IN_SIMULATING } from "./mistakes/in-simulating";
import { IN_SKIPPING } from "./mistakes/in-skipping";
import { PROBES } from "./mistakes/probes";
import { TruePlatform } from "./mistakes/truth";
import { gridAfter, loadAfter, loadsBySpin, part1, PART_2_SPINS, solve } from "./solve";

export const puzzle: Puzzle<{ grid: Grid }, TruePlatform> = {
  day: "day14",
  title: "2023 day 14: tilting rocks",
  words: {
    step: "spin",
    value: "load",
    state: "the platform",
    input: "rows of O, # and . for day 14",
    part1: "reading the rows, one tilt and the weighing",
    hidden: "A rock in the wrong column leaves the load as it is",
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

  open: ({ text, name }) => new TruePlatform(parseGrid(text, name), name),
  mistakes: [...IN_SKIPPING, ...IN_SIMULATING],
  probes: PROBES,
  explain,
};
