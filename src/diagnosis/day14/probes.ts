// Our inputs for day 14. Each is square, and has a tail and a period of at least 3, since right
// solvers rely on such things.
import { randomGrid } from "../../input/samples";
import { Probe } from "../puzzle";
import { EXAMPLE } from "../../day14/example";

const REAL_SIDE = 100;

/** Every platform on the way has a load of its own, so an answer tells which spin was weighed. */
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
].map((rows) => rows.replaceAll(" ", "\n"));

/** The places in that list of the inputs whose remainder is 0, or one less than the period. */
const REMAINDERS: Record<number, "first" | "last"> = {
  1: "last",
  2: "first",
  6: "last",
  7: "first",
};

/** Loads come back before platforms do. */
const REPEATED_LOADS = [
  "O..OO#. #O#O... OO.#... .#OO..# .OOO#.O O.#.... #.#OO#.",
  "O#O.O.#O O.OO#.#. ..#O#O.. #..O...O O.O#O##O #O...##. .#O.O..O ..O.OO.#",
  "O.OO.# O#..O# OOO..O ..#..O #.O.O# OOO#O#",
  "#.O.#.O #OO#..# .O.#OO. .#OO... .OO..#O OO#.#.. O##OO..",
  EXAMPLE.join(" "),
].map((rows) => rows.replaceAll(" ", "\n"));

/** Keys that add up the rocks' positions come back before the platforms do. */
const REPEATED_SUMS = [
  "....O..## ..O.#O... OO.#....O O#...O..O ..O#O#.#O .....#.O. ##O#..... ...#.O#.O O...#.#..",
  "..OO#.O#O .O...O..# O...O#O.. .#..O#... ..#...O.O ...O##.OO ..#.#..#. ..##.O.OO O....O.O.",
].map((rows) => rows.replaceAll(" ", "\n"));

/** Unpacks a square platform from base 64, in which each cell takes two bits. */
function platform(side: number, packed: string): string {
  const bytes = atob(packed);
  const cellAt = (i: number): string => ".O#"[(bytes.charCodeAt(i >> 2) >> (2 * (i & 3))) & 3];
  const cells = Array.from({ length: side * side }, (_, i) => cellAt(i)).join("");
  return cells.replace(new RegExp(`.{${side}}(?!$)`, "g"), "$&\n");
}

export function probes(): Probe[] {
  const some = (
    texts: string[],
    use: Probe["use"],
    trait?: string,
    exposes: (string | undefined)[] = [],
  ): Probe[] => texts.map((text, i) => ({ text, use, trait, exposes: exposes[i] }));
  const random = (side: number, ...seeds: number[]): string[] =>
    seeds.map((seed) => randomGrid(side, side, seed));
  const medium = MEDIUM.map((it, i) => platform(30 + 10 * i, it));
  const listed = [EXPOSES.plain, EXPOSES.last, EXPOSES.first];
  return [
    // Their tails are over 100, their remainders are 0 and 16, and sums of positions repeat falsely.
    ...some(random(REAL_SIDE, 62398, 85573), "real", undefined, [EXPOSES.real]),
    ...some(random(REAL_SIDE, 98436), "rare"), // Its period is 43.
    ...DISTINCT_LOADS.map((text, i): Probe => ({
      text,
      use: "small",
      trait: REMAINDERS[i],
      exposes: listed[i],
    })),
    ...some(REPEATED_LOADS, "small", "loads", [EXPOSES.loads]),
    ...some(medium, "medium", "tail", [EXPOSES.tail]),
    ...some(random(32, 345, 5821, 35965), "extra", "period"),
    ...some(REPEATED_SUMS, "extra", "sums"),
    ...some(random(32, 15307), "extra", "tail"),
    ...some(random(REAL_SIDE, 16, 24, 28, 39, 41), "extra"), // For a program that needs the real size.
  ];
}

const EXPOSES = {
  plain:
    "No load comes twice before the platform does, so a wrong answer shows a slip in the tilts or in choosing the spin. The tail is 11 spins, and the period 7.",
  last: "The answer is on the last platform of the loop. This exposes a solver that does not store that one.",
  first:
    "The answer is on the first platform of the loop. This exposes a solver that makes one more spin when none is left over.",
  loads:
    "A load comes back before the platform does. This exposes a solver that uses the load as its key.",
  tail: "The tail is 109 spins. This exposes a search that stops after 100.",
  real: "This input has the real size, a tail of 160 spins and a period of 17. This exposes a solver that simply makes 1,000 spins.",
};

/** These are 30 and 40 wide. Their tails are 109 and 152, and their periods 17 and 19. */
const MEDIUM = [
  `
    YRAAJAEAAUBVEUGUgAIAhASQAAECGKAQgACYCiAISEAUARECAFAECQRAhQAAEAAAZABIABBARJQUhQiAkAhWkFEJABAAABhAAKIAAiChVRQACQAUYSBBRIEAAgECEAZCIAJFRKQEASIAECAgAKgAAmCBFVAIAAEAAYIlFKBAAgCEUQQYCgEIKCAQIIAAggRBkQABCAAo
    KZBIBIAKgQpQZAgIKAQACEBEIAQBoRAQEAEAQCAAQAQBBSQEAiiBgAoQCoAASEklAAJACBCFogAAKklAGSAICAAAABAkFBUgSAQQ`,
  `
    FhlEkCQYJAIAIQRAQCCBZQAABAiBglAUBSFCCBAAGBIQSBVgYAABAQUYQJRkKFYACIEYkAgAogmIAAEBFBAUAYEgAkAAFAQgIkEAgQICYhRAGCUIBKAIAQRCgQBGhCBCCAaBBAAIGEAAAVAhYBAFAlIYAIGSBBCCAAqBapUQCGAJBAkJIYhFUgIIAgCIURgAREEJAgAQ
    QQQQlAARIAgKAEEAFFQgCAIEgCCGAAVBUBEgYAAEgogiAAUpgCASoBAYIECiIAKIIAgIpBJaBIIIIAAiUVAVQCCQAUAACJgGBQEBRAIIAAAGAAUAAICAIBAAAACQaGYUhgGAAKQQkAAAIQAkIIAABAhBAEAJCAEAQWAGBEYoECAAgAYFUEACJQECAACBQJhAJEAYEQSI
    QYCKQQQYQIAqEEBAAAQABERIQAQQCAQKpkhVgABEQAASWQEYAEIQBAoUJQEWGSAQlIYQRFIAEVQIBIAAGQACQgCCAQmEBJEWEAJQAoIAUAgkACBAUWAAEgWBEBECREggZJEUBA==`,
];
