import { parseJets } from "../../input/parse";
import { JudgedPuzzle } from "../puzzle";
import { EXAMPLE } from "../../day17/example";
import { formulas, stages } from "./explain";
import { IN_COUNTING } from "./in-counting";
import { IN_FALLING } from "./in-falling";
import { IN_JETS } from "./in-jets";
import { IN_ONE_SHAPE } from "./in-one-shape";
import { IN_SKIPPING } from "./in-skipping";
import { probes } from "./probes";
import { TRAITS } from "./traits";
import { TrueTower } from "./truth";
import { puzzle as plain } from "../../day17/index";

export const puzzle: JudgedPuzzle<{ jets: string }, TrueTower> = {
  ...plain,
  example: EXAMPLE,
  open: ({ text, name }) => new TrueTower(parseJets(text, name), name),
  mistakes: [...IN_COUNTING, ...IN_SKIPPING, ...IN_JETS, ...IN_FALLING],
  rareMistakes: IN_ONE_SHAPE,
  probes,
  traits: TRAITS,
  formulas,
  stages,
};
