// Mistakes in reading the platform, and in moving its rocks.
import { Mistake } from "../../diagnosis/mistake";
import { EXAMPLE } from "../example";
import { Direction, mirror } from "../tilt";
import { RIGHT_RULES, rollOne } from "./rules";
import { misreading, Solver, tilting } from "./solvers";
import { TruePlatform } from "./truth";

function ordered(...order: Direction[]): Solver {
  return tilting({ order }, order.join(", "));
}

export const IN_TILTING: readonly Mistake<TruePlatform>[] = [
  {
    id: "spin-reversed",
    does: "Goes round the wrong way: north, east, south, west.",
    fix: "Tilt north, west, south, east. If you rotate the grid, rotate it the other way.",
    smallInputs: ["..\nO#"],
    variants: [
      {
        ...tilting({ order: ["north", "east", "south", "west"] }),
        // A right spin seen in a mirror, so the engine can take it to any length.
        answer: misreading(mirror).answer,
      },
    ],
  },
  {
    id: "spin-out-of-order",
    does: "Makes a spin's four tilts in another order.",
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
    does: "Visits the rocks in reading order for south and east too, so a rock stops behind one that has yet to roll.",
    fix: "Start each tilt from the edge that the rocks roll towards.",
    smallInputs: [".\nO\nO"],
    variants: [
      tilting({
        roll(lane, direction) {
          if (direction === "north" || direction === "west")
            RIGHT_RULES.roll(lane, direction);
          else for (let cell = lane.length - 1; cell >= 0; cell--) rollOne(lane, cell);
        },
      }),
    ],
  },
  {
    id: "rolls-one-cell",
    does: "Moves each rock by one cell in a tilt.",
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
    does: "Never rolls a rock into row 0 or column 0.",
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
    does: "Drops the last row, taking it for the blank after the final line end.",
    fix: "Drop the last line only if it is empty.",
    smallInputs: ["O"],
    variants: [misreading((grid) => (grid.length > 1 ? grid.slice(0, -1) : ["."]))],
  },
  {
    id: "example-input",
    does: "Still reads the example.",
    fix: "Point the solver at your own input.",
    smallInputs: ["O"],
    variants: [misreading(() => EXAMPLE)],
  },
];
