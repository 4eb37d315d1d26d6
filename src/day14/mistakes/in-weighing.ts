// Mistakes in working out the load.
import { Mistake } from "../../diagnosis/mistake";
import { flip, mirror, transpose } from "../tilt";
import { RIGHT_RULES, tiltBy } from "./rules";
import { weighed, weighing } from "./solvers";
import { TruePlatform } from "./truth";

export const IN_WEIGHING: readonly Mistake<TruePlatform>[] = [
  {
    id: "north-before-weighing",
    does: "Calls part 1 to weigh the platform, which tilts it north again.",
    fix: "Weigh the platform as the last spin's east tilt leaves it.",
    smallInputs: [".\nO"],
    variants: [weighing((grid) => weighed(tiltBy(RIGHT_RULES.roll, grid, "north")))],
  },
  {
    id: "not-tilted",
    does: "Weighs the platform as given: the tilt's result is thrown away.",
    fix: "If your tilt returns a new grid, keep that one.",
    smallInputs: [".\nO"],
    variants: [weighing((_, given) => weighed(given))],
  },
  {
    id: "weights-from-0",
    does: "Counts the rows' weights from 0, so each rock weighs 1 too little.",
    fix: "With y from 0, a rock in row y weighs the number of rows minus y.",
    smallInputs: ["O"],
    variants: [weighing((grid) => weighed(grid, -1))],
  },
  {
    id: "weights-from-2",
    does: "Has one row too many, often the blank after the final line end, so each rock weighs 1 too much.",
    fix: "Trim the input before splitting it into rows. The last row weighs 1.",
    smallInputs: ["O"],
    variants: [weighing((grid) => weighed(grid, 1))],
  },
  {
    id: "wrong-edge-weighed",
    does: "Measures the load on another edge, as when the grid is left rotated or transposed.",
    fix: "Turn the grid back before weighing. The first row of the input is the heaviest.",
    smallInputs: [".\nO"],
    variants: [
      weighing((grid) => weighed(flip(grid)), "south"),
      weighing((grid) => weighed(transpose(grid)), "west"),
      weighing((grid) => weighed(transpose(mirror(grid))), "east"),
    ],
  },
];
