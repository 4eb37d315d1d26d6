import { Grid, parseGrid } from "../../input/parse";
import { JudgedPuzzle } from "../puzzle";
import { EXAMPLE } from "../../day14/example";
import { formulas, stages, TABLE_KEY } from "./explain";
import { IN_SIMULATING } from "./in-simulating";
import { IN_SKIPPING, SHORT_KEYS } from "./in-skipping";
import { probes } from "./probes";
import { TRAITS } from "./traits";
import { TruePlatform } from "./truth";
import { puzzle as plain } from "../../day14/index";

export const puzzle: JudgedPuzzle<{ grid: Grid }, TruePlatform> = {
  ...plain,
  example: EXAMPLE.join("\n"),
  open: ({ text, name }) => new TruePlatform(parseGrid(text, name), name),
  mistakes: [...IN_SKIPPING, ...IN_SIMULATING],
  rareMistakes: SHORT_KEYS,
  probes,
  traits: TRAITS,
  formulas,
  stages,
  tableKey: TABLE_KEY,
};
