// Mistakes in reading the platform, in turning it and in weighing it.
import { Mistake } from "../puzzle";
import { EXAMPLE } from "../../day14/example";
import { load } from "../../day14/load";
import { flip, mirror, tilt, transpose } from "../../day14/tilt";
import { misreading, weighing } from "./solvers";
import { TruePlatform } from "./truth";

export const IN_SIMULATING: readonly Mistake<TruePlatform>[] = [
  {
    id: "north-before-weighing",
    does: "The solver weighs the platform with its code for part 1, and that code tilts it north again.",
    fix: "Weigh the platform straight after the last spin, without another tilt.",
    smallInputs: [".\nO"],
    variants: [weighing((grid) => load(tilt(grid, "north")))],
  },
  {
    id: "not-tilted",
    does: "The solver works out the load before any rock has moved north.",
    fix: "If your tilt returns a new grid, keep that one. Check too that it rolls north, and not west or east.",
    smallInputs: [".\nO"],
    variants: [weighing((_, given) => load(given))],
  },
  {
    id: "weights-from-0",
    does: "The solver counts the rows' weights from 0, so each rock weighs 1 too little.",
    fix: "If the top row is row 0, a rock in row y weighs the number of rows minus y.",
    smallInputs: ["O"],
    variants: [weighing((grid) => load(grid.slice(0, -1)))],
  },
  {
    id: "weights-from-2",
    does: "The solver has one row too many, so each rock weighs 1 too much. The extra row is often the empty text after the final line end.",
    fix: "Trim the input before splitting it into rows. The last row weighs 1.",
    smallInputs: ["O"],
    variants: [weighing((grid) => load([...grid, ""]))],
  },
  {
    id: "wrong-edge-weighed",
    does: "The solver measures the load on the wrong edge. That happens when the grid is still rotated or transposed.",
    fix: "Turn the grid back before weighing. The first row of the input is the heaviest.",
    smallInputs: [".\nO"],
    variants: [
      weighing((grid) => load(flip(grid)), "south"),
      weighing((grid) => load(transpose(grid)), "west"),
      weighing((grid) => load(transpose(mirror(grid))), "east"),
    ],
  },
  {
    id: "spin-reversed",
    does: "The solver goes round the wrong way: north, east, south, west.",
    fix: "Tilt north, west, south, east. If you rotate the grid, rotate it the other way.",
    smallInputs: ["..\nO#"],
    // That is a right spin, seen in a mirror.
    variants: [{ ...misreading(mirror), parts: [2] }],
  },
  {
    id: "last-row-lost",
    does: "The solver throws the last row away, as if that row were an empty line.",
    fix: "Drop the last line only if it is empty.",
    smallInputs: ["O"],
    variants: [misreading((grid) => (grid.length > 1 ? grid.slice(0, -1) : ["."]))],
  },
  {
    id: "example-input",
    does: "The solver still reads the example.",
    fix: "Point the solver at your own input.",
    smallInputs: ["O"],
    variants: [misreading(() => EXAMPLE)],
  },
];
