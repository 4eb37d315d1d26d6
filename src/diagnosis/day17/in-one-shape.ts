// Mistakes that affect one shape alone, as when each shape has its own code.
import { Mistake, Variant } from "../puzzle";
import { moved, Point } from "../../day17/block";
import { SHAPE_NAMES, SHAPES, spawn, WIDTH } from "../../day17/shapes";
import { FallRules, RIGHT_RULES } from "./rules";
import { dropping } from "./solvers";
import { TrueTower } from "./truth";

type Change = [label: string, rules: Partial<FallRules>];

/** `changes` gives some other rules, each of which then holds for that shape alone. */
function forEachShape(changes: (shape: number) => Change[]): Variant<TrueTower>[] {
  return SHAPES.flatMap((_, shape) =>
    changes(shape).map(([label, rules]) =>
      dropping({ ...rules, onlyFor: shape }, `the ${SHAPE_NAMES[shape]} ${label}`),
    ),
  );
}

const cellName = ([x, y]: Point): string =>
  `its cell in column ${x} and row ${y}, counted from 0 at its lower left`;

const MOVES = { "a push to the left": -1, "a push to the right": 1, "a fall": 0 };
const PLACES: Record<string, Point> = {
  "a column too far left": [-1, 0],
  "a column too far right": [1, 0],
  "a row too low": [0, -1],
  "a row too high": [0, 1],
};

export const IN_ONE_SHAPE: readonly Mistake<TrueTower>[] = [
  {
    id: "shape-at-wall",
    does: "The solver stops one shape at the wrong column beside one wall.",
    fix: "Check that shape's width, and its test against that wall.",
    smallInputs: ["<", ">", "<<<>>>>"],
    variants: forEachShape(() =>
      Object.entries({ left: 0, right: WIDTH - 1 }).map(([side, column]) => [
        `stops one column short of the ${side} wall`,
        {
          stops: (pile, x, y, move) => (move !== 0 && x === column) || pile.isSolid(x, y),
        },
      ]),
    ),
  },
  {
    id: "shape-starts-elsewhere",
    does: "The solver starts one shape in the wrong place.",
    fix: "Leave two empty columns to the left of the shape's leftmost cell, and three empty rows under its lowest cell.",
    smallInputs: ["<<>", "<>><>"],
    variants: forEachShape(() =>
      Object.entries(PLACES).map(([place, offset]) => [
        `starts ${place}`,
        { spawn: (fallen, height) => moved(spawn(fallen, height), offset) },
      ]),
    ),
  },
  {
    id: "cell-not-tested",
    does: "The solver leaves out one cell of one shape when it tests a move against the tower.",
    fix: "Test every cell of the shape, for each of the three moves.",
    smallInputs: [],
    variants: forEachShape((shape) =>
      SHAPES[shape].flatMap((cell, index) =>
        Object.entries(MOVES).map(([name, skipped]): Change => {
          const stops: FallRules["stops"] = (pile, x, y, move, i) =>
            i === index && move === skipped && y >= 0
              ? pile.isWall(x)
              : RIGHT_RULES.stops(pile, x, y, move, i);
          return [`in ${name}, at ${cellName(cell)}`, { stops }];
        }),
      ),
    ),
  },
  {
    id: "cell-not-stored",
    does: "The solver leaves out one cell of one shape when the rock comes to rest.",
    fix: "Compare the cells that you store with the puzzle's drawing of that shape.",
    smallInputs: [],
    variants: forEachShape((shape) =>
      SHAPES[shape].map((cell, index) => [
        `lacks ${cellName(cell)}`,
        { settle: (pile, block) => pile.add(block.filter((_, i) => i !== index)) },
      ]),
    ),
  },
];
