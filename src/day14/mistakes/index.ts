import { doctorFor } from "../../diagnosis/doctor";
import { Puzzle } from "../../diagnosis/mistake";
import { parseGrid } from "../../input/parse";
import { IN_SKIPPING } from "./in-skipping";
import { IN_TILTING } from "./in-tilting";
import { IN_WEIGHING } from "./in-weighing";
import { TruePlatform } from "./truth";

export const PUZZLE: Puzzle<TruePlatform> = {
  day: "day14",
  mistakes: [...IN_SKIPPING, ...IN_WEIGHING, ...IN_TILTING],
  open: (text, name) => new TruePlatform(parseGrid(text, name), name),
};

export const { diagnose, compare, catalogue, outcomes } = doctorFor(PUZZLE);
