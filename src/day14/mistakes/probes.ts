// Each is square, has O and # on every edge, and has a tail and a period of at least 3, since right
// solvers rely on such things.
import { Probe } from "../../puzzle";
import { EXAMPLE } from "../example";

/** Every state has a load of its own, so an answer tells which spin was weighed. */
const DISTINCT_LOADS = [
  ".#..O..# ....#... ..#.#.#. #OO.O... ...#O.#. O#..O#O# .O.#OOOO .#.OO.O#",
  "OOO.O#OO. .OO#O.O## O##...... .O#.#.#O. .#OO.#... ...#.#... ##O...O.. ....#.... .#......O",
  ".O.O##OO# OOOO.O.#. #.#...O.O .O#.#.#.# .#.O.#... .O.#.#... #..#O#... ..O....#. O#.......",
  ".OOOO#... O.OO.O.#O OOOO.#O.. .##.#...# .O.O.#.O. .OO#.#.#. ##.#O.O.. #.O....O. O#......O",
  ".O.O.#O #..#O.# ....O.. O#OO... OO.OO#O OO#O#.. O#.....",
  ".O...#O #.#..O# OO.#... .#...O# O.OO#.O OO#O... #O#..O.",
  "OOO.O# O##O#O O....# ..#... #.O.O# O.O#..",
  ".#..O... .O..#O.. O.#.#.#. #.O..... ...#O#O# .#OOO#.O .O.#OO.O OOOOOO.#",
  "...OO#O #.O#.O# .O.#.O. .#OOO.. .O..#.O ..#O##O O##....",
  "#.O#.O OOOO.O OOO.## OO#O.O #OO.#. O.O#..",
  "OOOOO# O.#O#O OO...# .O#O.. #OO.O# .OO#..",
  "OO.O.#O..# .#O.O...O. O.O.O..#.O .O#.#OO... OOO#.O#... .O.O.O#OOO ###O#..O.O OO#..O..#O ..OO.O..## O.O..#..#.",
];

/** Loads come back before states do. */
const REPEATED_LOADS = [
  "O..OO#. #O#O... OO.#... .#OO..# .OOO#.O O.#.... #.#OO#.",
  "O#O.O.#O O.OO#.#. ..#O#O.. #..O...O O.O#O##O #O...##. .#O.O..O ..O.OO.#",
  "O.OO.# O#..O# OOO..O ..#..O #.O.O# OOO#O#",
  "#.O.#.O #OO#..# .O.#OO. .#OO... .OO..#O OO#.#.. O##OO..",
  EXAMPLE.join(" "),
];

export const PROBES: readonly Probe[] = [...DISTINCT_LOADS, ...REPEATED_LOADS].map(
  (rows) => ({ text: rows.replaceAll(" ", "\n") }),
);
