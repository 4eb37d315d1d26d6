// Mistakes in the rocks, the chamber, and how the one falls through the other.
import { Mistake, Variant } from "../puzzle";
import { Block, moved, Point } from "../../day17/block";
import { SHAPE_NAMES, SHAPES, spawn } from "../../day17/shapes";
import { Pile } from "./rules";
import { dropping } from "./solvers";
import { TrueTower } from "./truth";

/** Moves each cell of the angle, within its 3 × 3 box. */
function angle(redraw: (cell: Point) => Point): Variant<TrueTower> {
  const index = SHAPE_NAMES.indexOf("angle");
  return dropping({
    spawn: (fallen, height) =>
      fallen % SHAPES.length === index
        ? moved(SHAPES[index].map(redraw), [2, height + 3])
        : spawn(fallen, height),
  });
}

function appearing(offset: Point, label?: string): Variant<TrueTower> {
  return dropping({ spawn: (fallen, height) => moved(spawn(fallen, height), offset) }, label);
}

function keeping(rows: number): Variant<TrueTower> {
  const stops = (pile: Pile, x: number, y: number): boolean =>
    y < pile.height - rows || pile.isSolid(x, y);
  return dropping({ stops }, `${rows} rows`);
}

function fillDown(pile: Pile, block: Block): void {
  for (const [x, top] of block) for (let y = top; !pile.isSolid(x, y); y--) pile.fill(x, y);
}

export const IN_FALLING: readonly Mistake<TrueTower>[] = [
  {
    id: "pushes-ignore-rocks",
    does: "The solver lets a jet push a rock into the tower, since only the walls stop a push.",
    fix: "Test a push against the rocks at rest, just as you test a fall.",
    smallInputs: ["<<>"],
    variants: [
      dropping({
        stops: (pile, x, y, move) => (move ? pile.isWall(x) : pile.isSolid(x, y)),
      }),
    ],
  },
  {
    id: "no-overhangs",
    does: "The solver stores a height for each column, so no rock can slide in under another.",
    fix: "Store every cell that is filled.",
    smallInputs: ["<<<>>><"],
    variants: [dropping({ settle: fillDown })],
  },
  {
    id: "few-rows-kept",
    does: "The solver keeps only the top rows, and stops a rock that would fall below them.",
    fix: "Keep every row, or discard only those that no rock can reach.",
    smallInputs: ["<><<", "<>><<<>>", "<>>><><><><>"],
    variants: [10, 4, 5, 6, 8, 12, 15, 16, 20, 24, 25, 30, 32, 40, 50, 64, 100].map(keeping),
  },
  {
    id: "angle-upside-down",
    does: "The solver has the third shape upside down, with its row of three at the top.",
    fix: "The puzzle draws the top row first. If y counts upwards, reverse the rows.",
    smallInputs: ["<"],
    variants: [angle(([x, y]) => [x, 2 - y])],
  },
  {
    id: "angle-mirrored",
    does: "The solver has the third shape mirrored, so that it looks like the letter L.",
    fix: "Put the shape's tall side on the right. If you store rows as bits, check which end is the left wall.",
    smallInputs: ["<"],
    variants: [angle(([x, y]) => [2 - x, y])],
  },
  {
    id: "starts-too-low",
    does: "The solver gives each rock one push too few: it appears a row too low, or falls before its first push.",
    fix: "Leave three empty rows under a new rock, and push it before it falls.",
    smallInputs: [">"],
    variants: [appearing([0, -1])],
  },
  {
    id: "starts-too-high",
    does: "The solver leaves four empty rows under a new rock.",
    fix: "If you count rows from 0, a new rock's lowest row is the tower's height plus 3.",
    smallInputs: ["<>"],
    variants: [appearing([0, 1])],
  },
  {
    id: "starts-in-wrong-column",
    does: "The solver starts each rock one column off.",
    fix: "Leave two empty columns between the left wall and a new rock.",
    smallInputs: [">", "<<>"],
    variants: [appearing([-1, 0], "to the left"), appearing([1, 0], "to the right")],
  },
  {
    id: "wrong-width",
    does: "The solver has the right wall one column off.",
    fix: "A rock's cells may be in columns 0 to 6, and in no others.",
    smallInputs: [">", "<>>"],
    variants: [8, 6].map((width) => dropping({ width }, `${width} columns`)),
  },
  {
    id: "height-of-last-rock",
    does: "The solver takes the top of the last rock for the top of the tower.",
    fix: "A rock can stop below the top: keep the larger of the old height and the rock's.",
    smallInputs: ["<<>"],
    variants: [
      dropping({
        settle(pile, block) {
          pile.height = 0;
          pile.add(block);
        },
      }),
    ],
  },
  {
    id: "rows-overwritten",
    does: "The solver replaces the rows that a rock lands in, which erases its neighbours.",
    fix: "Add the rock's cells to each row. If you store rows as bits, use |= and not =.",
    smallInputs: ["<<>"],
    variants: [
      dropping({
        settle(pile, block) {
          for (const [, y] of block) if (y < pile.rows.length) pile.rows[y] = 0;
          pile.add(block);
        },
      }),
    ],
  },
];
