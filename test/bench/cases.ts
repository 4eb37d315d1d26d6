import { load } from "../../src/day14/load";
import * as day14 from "../../src/day14/engine/solve";
import { spin } from "../../src/day14/spin";
import { tilt } from "../../src/day14/tilt";
import { loadAfterSpins } from "../../src/day14/whole-method";
import { Chamber } from "../../src/day17/chamber";
import { shortcut } from "../../src/day17/shortcut";
import * as day17 from "../../src/day17/engine/solve";
import { parseGrid, parseJets } from "../../src/input/parse";
import { randomGrid, randomJets, samples } from "../../src/input/samples";

const bothParts = ({ part1, part2 }) => `${part1} ${part2}`;

/** Each method parses the text and answers both parts. */
export const METHODS = {
  day14: {
    engine: (text) => bothParts(day14.solve(text)),
    "write-up": (text) => {
      const grid = parseGrid(text);
      return bothParts({
        part1: load(tilt(grid, "north")),
        part2: loadAfterSpins(grid, 1e9, spin),
      });
    },
  },
  day17: {
    engine: (text) => bothParts(day17.solve(text)),
    "write-up": (text) => {
      const jets = parseJets(text);
      const part1 = new Chamber(jets).dropUntil(2022).height;
      return bothParts({ part1, part2: shortcut(new Chamber(jets), 10n ** 12n).height });
    },
  },
};

export const INPUTS = [
  { day: "day14", name: "sample, 100 × 100", make: () => samples()["day14.txt"] },
  { day: "day14", name: "316 × 316", make: () => randomGrid(316, 316, 1) },
  { day: "day14", name: "1000 × 1000", make: () => randomGrid(1000, 1000, 1) },
  { day: "day17", name: "sample, 10,091 jets", make: () => samples()["day17.txt"] },
  { day: "day17", name: "100,910 jets", make: () => randomJets(100_910, 1) },
  { day: "day17", name: "1,009,100 jets", make: () => randomJets(1_009_100, 1) },
];
