// Mistakes in reading the jets, and in taking turns with them.
import { Mistake } from "../puzzle";
import { Tower } from "../../day17/engine/tower";
import { EXAMPLE } from "../../day17/example";
import { spawn } from "../../day17/shapes";
import { PART_1_ROCKS } from "../../day17/engine/solve";
import { dropping, misreading } from "./solvers";
import { TrueTower } from "./truth";

const TRIM = "Trim the input, or keep only < and >.";
const ONE = "one character";
const TWO = "two characters, such as CR LF";

function startingAt(jets: string, jet: number): string {
  return jets.slice(jet) + jets.slice(0, jet);
}

function afterPart1(jets: string): string {
  return startingAt(jets, new Tower(jets).dropUntil(Number(PART_1_ROCKS)).jet);
}

export const IN_JETS: readonly Mistake<TrueTower>[] = [
  {
    id: "newline-still",
    does: "The solver treats the input's line end as one more jet, which does not push.",
    fix: TRIM,
    smallInputs: [">\n"],
    variants: [
      dropping({ read: (jets) => `${jets}=` }, ONE),
      dropping({ read: (jets) => `${jets}==` }, TWO),
    ],
  },
  {
    id: "newline-left",
    does: "The solver treats the input's line end as one more jet, which pushes left.",
    fix: TRIM,
    smallInputs: [">\n"],
    variants: [misreading((jets) => `${jets}<`, ONE), misreading((jets) => `${jets}<<`, TWO)],
  },
  {
    id: "newline-right",
    does: "The solver treats the input's line end as one more jet, which pushes right.",
    fix: TRIM,
    smallInputs: ["<<\n"],
    variants: [misreading((jets) => `${jets}>`, ONE), misreading((jets) => `${jets}>>`, TWO)],
  },
  {
    id: "last-jet-lost",
    does: "The solver never uses the last jet. Either it cuts off the input's last character, or it goes back to the first jet too early.",
    fix: "Trim white space only, and take the jet's index modulo the full length.",
    smallInputs: ["><"],
    variants: [misreading((jets) => jets.slice(0, -1) || jets)],
  },
  {
    id: "first-jet-skipped",
    does: "The solver starts with the second jet.",
    fix: "Use the jet first, and move the index on afterwards.",
    smallInputs: ["<<>"],
    variants: [misreading((jets) => startingAt(jets, 1))],
  },
  {
    id: "cut-at-4095",
    does: "The solver got only the start of the line: a terminal or a fixed buffer cut it short.",
    fix: "Read the whole input from a file, and print its length to be sure.",
    smallInputs: [4095, 10_000].map((length) => `${"<".repeat(length)}>`),
    variants: [4095, 4096, 1023, 1024, 8191, 8192, 9999, 10_000].map((length) =>
      misreading((jets) => jets.slice(0, length), `${length} jets`),
    ),
  },
  {
    id: "jets-swapped",
    does: "The solver pushes right for < and left for >.",
    fix: "Check the sign of a push. If you store rows as bits, check which end is the left wall.",
    smallInputs: ["<"],
    variants: [misreading((jets) => jets.replace(/./g, (jet) => (jet === "<" ? ">" : "<")))],
  },
  {
    id: "jets-restart",
    does: "The solver goes back to the first jet for every rock.",
    fix: "Keep one index into the jets for the whole run.",
    smallInputs: ["<<>"],
    variants: [dropping({ resume: () => 0 })],
  },
  {
    id: "jet-at-landing",
    does: "The solver loses its place in the jets when a rock lands.",
    fix: "Move the index on exactly once for each push, the last one included.",
    smallInputs: ["<<>"],
    variants: [
      dropping({ resume: (last) => last }, "the last jet is used again"),
      dropping({ resume: (last) => last + 2 }, "a jet is skipped"),
    ],
  },
  {
    id: "jets-not-reset",
    does: "The solver empties the chamber for part 2, but goes on from where part 1 left the jets.",
    fix: "Start part 2 with the first jet and the first shape.",
    smallInputs: ["<<>"],
    variants: [
      misreading(afterPart1, "the jets alone"),
      dropping(
        {
          read: afterPart1,
          spawn: (fallen, height) => spawn(Number(PART_1_ROCKS) + fallen, height),
        },
        "the shapes too",
      ),
    ].map((solver) => ({ ...solver, parts: [2] })),
  },
  {
    id: "example-input",
    does: "The solver still reads the example.",
    fix: "Point the solver at your own input.",
    smallInputs: ["<"],
    variants: [misreading(() => EXAMPLE)],
  },
];
