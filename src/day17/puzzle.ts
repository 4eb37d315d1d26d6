import { parseJets } from "../input/parse";
import { Puzzle } from "../diagnosis/puzzle";
import { EXAMPLE } from "./example";
import { formulas, stages, TABLE_KEY } from "./mistakes/explain";
import { IN_COUNTING } from "./mistakes/in-counting";
import { IN_FALLING } from "./mistakes/in-falling";
import { IN_JETS } from "./mistakes/in-jets";
import { IN_ONE_SHAPE } from "./mistakes/in-one-shape";
import { IN_SKIPPING } from "./mistakes/in-skipping";
import { probes } from "./mistakes/probes";
import { TRAITS } from "./mistakes/traits";
import { TrueTower } from "./mistakes/truth";
import { solver } from "./solver";

export const puzzle: Puzzle<{ jets: string }, TrueTower> = {
  ...solver,
  example: EXAMPLE,
  open: ({ text, name }) => new TrueTower(parseJets(text, name), name),
  mistakes: [...IN_COUNTING, ...IN_SKIPPING, ...IN_JETS, ...IN_FALLING],
  rareMistakes: IN_ONE_SHAPE,
  probes,
  traits: TRAITS,
  formulas,
  stages,
  tableKey: TABLE_KEY,
};
