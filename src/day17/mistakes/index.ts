import { doctorFor } from "../../diagnosis/doctor";
import { Puzzle } from "../../diagnosis/mistake";
import { parseJets } from "../../input/parse";
import { IN_COUNTING } from "./in-counting";
import { IN_FALLING } from "./in-falling";
import { IN_JETS } from "./in-jets";
import { IN_SKIPPING } from "./in-skipping";
import { TrueTower } from "./truth";

export const PUZZLE: Puzzle<TrueTower> = {
  day: "day17",
  mistakes: [...IN_COUNTING, ...IN_SKIPPING, ...IN_JETS, ...IN_FALLING],
  open: (text, name) => new TrueTower(parseJets(text, name), name),
};

export const { diagnose, compare, catalogue, outcomes } = doctorFor(PUZZLE);
