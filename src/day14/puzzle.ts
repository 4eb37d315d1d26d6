import { Grid, parseGrid } from "../input/parse";
import { Puzzle } from "../diagnosis/puzzle";
import { EXAMPLE } from "./example";
import { formulas, stages, TABLE_KEY } from "./mistakes/explain";
import { IN_SIMULATING } from "./mistakes/in-simulating";
import { IN_SKIPPING, SHORT_KEYS } from "./mistakes/in-skipping";
import { probes } from "./mistakes/probes";
import { TRAITS } from "./mistakes/traits";
import { TruePlatform } from "./mistakes/truth";
import { solver } from "./solver";

export const puzzle: Puzzle<{ grid: Grid }, TruePlatform> = {
  ...solver,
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
