// Mistakes in reading the platform, in moving its rocks and in weighing them.
import { Mistake, Variant } from "../../puzzle";
import { EXAMPLE } from "../example";
import { load } from "../load";
import { Direction, flip, mirror, transpose } from "../tilt";
import { RIGHT_RULES, rollOne, tiltBy } from "./simulation";
import { misreading, tilting, weighing } from "./solvers";
import { TruePlatform } from "./truth";

function ordered(...order: Direction[]): Variant<TruePlatform> {
  return tilting({ order }, order.join(", "));
}

const mirrored = misreading(mirror);

export const IN_SIMULATING: readonly Mistake<TruePlatform>[] = [
  {
    id: "north-before-weighing",
    does: "The solver weighs the platform with its code for part 1, and that code tilts it north again.",
    fix: "Weigh the platform straight after the last spin, without another tilt.",
    smallInputs: [".\nO"],
    variants: [weighing((grid) => load(tiltBy(RIGHT_RULES.roll, grid, "north")))],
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
    variants: [
      {
        ...tilting({ order: ["north", "east", "south", "west"] }),
        // A right spin seen in a mirror, so the engine can take it to any length.
        answer: (...args) => mirrored.answer(...args),
      },
    ],
  },
  {
    id: "spin-out-of-order",
    does: "The solver makes a spin's four tilts in another order.",
    fix: "Tilt north, west, south, east. If you rotate the grid, tilt before you rotate.",
    smallInputs: [".\nO", ".O\nO.", "..\n#O"],
    variants: [
      ordered("west", "south", "east", "north"),
      ordered("south", "east", "north", "west"),
      ordered("east", "north", "west", "south"),
      ordered("west", "north", "east", "south"),
      ordered("north", "south", "west", "east"),
      ordered("north", "south", "east", "west"),
    ],
  },
  {
    id: "far-rocks-first",
    does: "The solver moves the rocks in the same order for every tilt. So in a tilt to the south or east, a rock is stopped by one that has not rolled yet.",
    fix: "Start each tilt from the edge that the rocks roll towards.",
    smallInputs: [".\nO\nO"],
    variants: [
      tilting({
        roll(lane, direction) {
          if (direction === "north" || direction === "west") RIGHT_RULES.roll(lane, direction);
          else for (let cell = lane.length - 1; cell >= 0; cell--) rollOne(lane, cell);
        },
      }),
    ],
  },
  {
    id: "rolls-one-cell",
    does: "The solver moves each rock by only one cell in a tilt.",
    fix: "Keep each rock rolling until it meets a rock or the edge.",
    smallInputs: [".\n.\nO"],
    variants: [
      tilting({
        roll(lane) {
          for (let cell = 1; cell < lane.length; cell++) rollOne(lane, cell, cell - 1);
        },
      }),
    ],
  },
  {
    id: "edge-not-reached",
    does: "The solver never rolls a rock into row 0 or column 0.",
    fix: "Row 0 and column 0 are on the platform: test the next cell with >= 0, not > 0.",
    smallInputs: [".\nO"],
    variants: [
      tilting({
        roll(lane, direction) {
          const stop = direction === "north" || direction === "west" ? 1 : 0;
          for (let cell = 0; cell < lane.length; cell++) rollOne(lane, cell, stop);
        },
      }),
    ],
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
