// Mistakes in finding the loop, and in choosing the spin to weigh.
import { Budget } from "../../budget";
import {
  guessing,
  Repeat,
  repeatOf,
  wrongStep,
  wrongZeros,
} from "../../diagnosis/variants";
import { Mistake, Variant } from "../../puzzle";
import { PART_2_SPINS as N } from "../solve";
import { TruePlatform } from "./truth";

/** Weighs the spin that `pick` works out from the tail n and the period c. */
function spinAt(pick: (n: bigint, c: bigint) => bigint): Variant<TruePlatform> {
  const fromLoop = (_: bigint, input: TruePlatform): bigint =>
    pick(BigInt(input.loop().tail), input.loop().period);
  return wrongStep({ 2: N }, fromLoop);
}

/** The first load to recur, looking from spin `first` on. */
function sameLoad(first: number): (input: TruePlatform, budget: Budget) => Repeat {
  return (input, budget) =>
    repeatOf(
      (spins) => {
        budget.spend(1000);
        return `${input.after(BigInt(spins))}`;
      },
      first,
      1,
    );
}

export const IN_SKIPPING: readonly Mistake<TruePlatform>[] = [
  {
    id: "one-spin-more",
    does: "Ends one spin late.",
    fix: "Count the spin just made before you work out how many are left.",
    smallInputs: ["...\n.#.\n.OO"],
    variants: [wrongStep({ 2: N }, () => N + 1n)],
  },
  {
    id: "one-spin-fewer",
    does: "Ends one spin early.",
    fix: "Number the states by the spins made: the input is state 0, and you want state 10^9.",
    smallInputs: ["...\n.#.\n.OO"],
    variants: [wrongStep({ 2: N }, () => N - 1n)],
  },
  {
    id: "tail-not-subtracted",
    does: "Goes 10^9 mod period spins into the loop, as if the tail had used none of them.",
    fix: "Take the state after tail + (10^9 - tail) mod period spins.",
    smallInputs: ["...\n.#.\nO.O"],
    variants: [spinAt((n, c) => n + (N % c))],
  },
  {
    id: "tail-ignored",
    does: "Weighs spin 10^9 mod period, as if the loop began with the input.",
    fix: "Take the state after tail + (10^9 - tail) mod period spins.",
    smallInputs: ["O\n."],
    variants: [spinAt((_, c) => N % c)],
  },
  {
    id: "key-load",
    does: "Takes two platforms for equal when their loads are.",
    fix: "Use the whole platform as the key: different platforms can have one load.",
    smallInputs: ["..#\nOO.", "O#..\n.O..\n..#O"],
    variants: [
      guessing({ 2: N }, sameLoad(0), "stored", "reading the answer from stored loads"),
      guessing({ 2: N }, sameLoad(0), "made", "making the left-over spins"),
      guessing({ 2: N }, sameLoad(1), "stored", "from spin 1, with stored loads"),
      guessing({ 2: N }, sameLoad(1), "made", "from spin 1, making the left-over spins"),
    ],
  },
  {
    id: "tilts-counted",
    does: "Stops after 10^9 tilts, which is a quarter of the spins.",
    fix: "Count one spin for all four tilts.",
    smallInputs: ["OO.OO.\nOO#OO.\n#O#OOO\n.OO.OO\nO#..#O\nOO#..O\n.#.O.O\nO.OO.O"],
    variants: [wrongStep({ 2: N }, () => N / 4n)],
  },
  {
    id: "wrong-zeros",
    does: "Aims at another power of ten.",
    fix: "The target has nine zeros: 1_000_000_000.",
    smallInputs: ["OO.OO.\nOO#OO.\n#O#OOO\n.OO.OO\nO#..#O\nOO#..O\n.#.O.O\nO.OO.O"],
    variants: wrongZeros(N, [8, 10, 6, 12]),
  },
];
