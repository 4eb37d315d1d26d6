// Mistakes in finding the loop, and in skipping ahead by it.
import { wrongStep } from "../variants";
import { Mistake } from "../puzzle";
import { SHAPES } from "../../day17/shapes";
import { topRow } from "../../day17/shortcut";
import { PART_2_ROCKS as N } from "../../day17/engine/solve";
import { columnDepths, topRows } from "../../day17/study/keys";
import { keyed, search, withTurn } from "./solvers";
import { TrueTower } from "./truth";

/** Where a solver sees the loop decides how many rocks are left over. */
const USUAL_SEARCHES = {
  "shape and jet": search(withTurn(), 1),
  "the top row at each bar": search(withTurn(topRow), SHAPES.length),
  "the top 30 rows": search(withTurn(topRows(30)), 1),
  "the columns' depths": search(withTurn(columnDepths), 1),
};

export const IN_SKIPPING: readonly Mistake<TrueTower>[] = [
  {
    id: "key-shape-and-jet",
    does: "The solver thinks that the tower repeats as soon as the same shape and the same jet come up again.",
    fix: "The tower matters too. The key must also hold every row that a falling rock touches.",
    smallInputs: ["<<<>", ">><<"],
    variants: [...keyed(withTurn(), [1, 5]), ...keyed(withTurn(), [1], undefined, 1)],
  },
  {
    id: "key-top-row",
    does: "The solver thinks that the tower repeats as soon as the same shape, jet and top row come up again.",
    fix: "Rocks fall past the top row. The key must hold every row that a falling rock touches.",
    smallInputs: ["<>><>><"],
    variants: keyed(withTurn(topRow), [5, 1]),
  },
  {
    id: "key-top-rows",
    does: "The solver's key holds the shape, the jet and a few top rows, but some rocks fall below those rows.",
    fix: "Track how far below the top any rock falls. Put those rows in the key, and one more for the row that stops the rock.",
    smallInputs: [">><<", "<<<<><>>", "<>><<<>>", "<<<>><>>>>>", "<<>><>>><<>>"],
    variants: [2, 3, 4, 5, 6, 8, 10, 12, 15, 16, 20, 30].flatMap((rows) =>
      keyed(withTurn(topRows(rows)), [1, 5], `a key of ${rows} rows`),
    ),
  },
  {
    id: "key-column-heights",
    does: "The solver's key holds the shape, the jet and the depth of each column. Those depths do not show the gaps under overhangs.",
    fix: "Put the rows themselves in the key: every row that a falling rock can touch.",
    smallInputs: [">>><><><<", "><>>>>><<<>><<"],
    variants: keyed(withTurn(columnDepths), [1, 5]),
  },
  {
    id: "key-without-shape",
    does: "The solver thinks that the tower repeats as soon as the same jet comes up again, even with another shape.",
    fix: "Put the next shape and the tower's top rows in the key as well.",
    smallInputs: ["<"],
    variants: [0, 1].flatMap((first) => keyed(({ jet }) => `${jet}`, [1], undefined, first)),
  },
  {
    id: "remainder-dropped",
    does: "The solver skips the whole laps, and forgets the rocks that are left over.",
    fix: "After the skip, drop the remaining (10^12 - rocks so far) mod period rocks.",
    smallInputs: ["<<<", "<<<><>"],
    variants: Object.entries(USUAL_SEARCHES).map(([key, find]) =>
      wrongStep<TrueTower>(
        { 2: N },
        (_, input, budget) => {
          const { start, end } = find(input, budget);
          return N - ((N - end) % (end - start));
        },
        `keyed on ${key}`,
      ),
    ),
  },
  {
    id: "tail-ignored",
    does: "The solver divides all 10^12 rocks into laps, as if the loop began on the bare floor.",
    fix: "Take the height where the loop begins, and divide only the rocks after that.",
    smallInputs: ["><<"],
    variants: [
      {
        parts: [2],
        answer(input) {
          const { period, growth } = input.loop();
          return (N / period) * growth + input.after(N % period);
        },
      },
    ],
  },
];
