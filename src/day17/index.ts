// Day 17's proved answers, which come from engine/. The other files here are the write-up's steps.
import { parseJets } from "../input/parse";
import { Puzzle } from "../common/puzzle";
import {
  heightAfter,
  heightsByRock,
  MOST_ROWS,
  part1,
  PART_1_ROCKS,
  PART_2_ROCKS,
  solve,
  towerAfter,
} from "./engine/solve";

export { heightAfter, solve, towerAfter };

export const puzzle: Puzzle<{ jets: string }> = {
  day: "day17",
  title: "2022 day 17: falling rocks",
  words: {
    step: "rock",
    value: "height",
    state: "the top of the tower",
    input: "a run of < and > for day 17",
    part1: "reading the jets, dropping the rocks and counting them",
    hidden: "A rock can land wrongly and leave the height as it is.",
  },
  telltale: /^[^\S\r\n]*[<>]+[^\S\r\n]*$|[<>]{4}/m,
  parse: (text, name) => ({ jets: parseJets(text, name) }),
  targets: { 1: PART_1_ROCKS, 2: PART_2_ROCKS },
  traceSteps: PART_1_ROCKS,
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
};
