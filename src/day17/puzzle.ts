import { parseJets } from "../input/parse";
import { Puzzle } from "../puzzle";
import { explain } from "./mistakes/explain";
import { IN_COUNTING } from "./mistakes/in-counting";
import { IN_FALLING } from "./mistakes/in-falling";
import { IN_JETS } from "./mistakes/in-jets";
import { IN_SKIPPING } from "./mistakes/in-skipping";
import { PROBES } from "./mistakes/probes";
import { ROCKS, TrueTower } from "./mistakes/truth";
import { heightAfter, heightsByRock, MOST_ROWS, part1, solve, towerAfter } from "./solve";

export const puzzle: Puzzle<{ jets: string }, TrueTower> = {
  day: "day17",
  title: "2022 day 17: falling rocks",
  words: {
    step: "rock",
    value: "height",
    state: "the top of the tower",
    input: "a run of < and > for day 17",
    part1: "reading the jets, dropping the rocks and counting them",
    hidden: "A rock can land wrongly and leave the height as it is",
  },
  telltale: /^[^\S\r\n]*[<>]+[^\S\r\n]*$|[<>]{4}/m,
  parse: (text, name) => ({ jets: parseJets(text, name) }),
  targets: ROCKS,
  traceSteps: ROCKS[1],
  mostRows: MOST_ROWS,

  solve,
  part1,
  after: heightAfter,
  values: ({ text, name }) => heightsByRock(text, name),
  state({ text, name }, rocks, most) {
    const rows = towerAfter(text, rocks, most, name);
    const isWhole = rows.length < most || heightAfter(text, rocks, name) <= most;
    const walled = rows.map((row) => `|${row}|`);
    return { rows, picture: isWhole ? [...walled, "+-------+"] : walled };
  },

  open: ({ text, name }) => new TrueTower(parseJets(text, name), name),
  mistakes: [...IN_COUNTING, ...IN_SKIPPING, ...IN_JETS, ...IN_FALLING],
  probes: PROBES,
  explain,
};
