// Mistakes in finding the loop, and in choosing the spin to weigh.
import { Budget } from "../../common/budget";
import { guessing, repeatOf, wrongStep, wrongZeros } from "../variants";
import { perInput } from "../remember";
import { Grid } from "../../input/parse";
import { Mistake, Variant } from "../puzzle";
import { PART_2_SPINS as N } from "../../day14/engine/solve";
import { TruePlatform } from "./truth";

/** Weighs the spin that `pick` works out from the tail n and the period c. */
function spinAt(pick: (n: bigint, c: bigint) => bigint): Variant<TruePlatform> {
  const fromLoop = (_: bigint, input: TruePlatform): bigint =>
    pick(BigInt(input.loop().tail), input.loop().period);
  return wrongStep({ 2: N }, fromLoop);
}

type Key = (input: TruePlatform, spins: bigint, budget: Budget) => number | bigint | string;

/** The ways to use a key that holds less than the platform. */
function keyed(key: Key, name?: string): Variant<TruePlatform>[] {
  return [0, 1].flatMap((first) => {
    const find = perInput((input: TruePlatform, budget: Budget) => {
      const keyAt = (spins: number): string => {
        budget.spend(1000);
        return `${key(input, BigInt(spins), budget)}`;
      };
      return repeatOf(keyAt, first, 1);
    });
    return [guessing({ 2: N }, find, "stored", name), guessing({ 2: N }, find, "made", name)];
  });
}

/** A key that adds up a number for each round rock. */
function sum(
  name: string,
  term: (x: number, y: number, grid: Grid) => number,
): Variant<TruePlatform>[] {
  return keyed((input, spins, budget) => {
    const grid = input.state(spins, budget);
    let total = 0;
    for (const [y, row] of grid.entries())
      for (let x = -1; (x = row.indexOf("O", x + 1)) >= 0;) total += term(x, y, grid);
    return total;
  }, `the sum of ${name}`);
}

export const SHORT_KEYS: readonly Mistake<TruePlatform>[] = [
  {
    id: "key-sum",
    does: "The solver treats two platforms as equal when their rocks' positions add up to the same sum.",
    fix: "Use the whole platform as the key. Different platforms can have the same sum.",
    smallInputs: [],
    variants: [
      ...sum("y × width + x", (x, y, grid) => y * grid[0].length + x),
      ...sum("x × height + y", (x, y, grid) => x * grid.length + y),
      ...sum("x + y", (x, y) => x + y),
      ...sum("x × y", (x, y) => x * y),
    ],
  },
];

export const IN_SKIPPING: readonly Mistake<TruePlatform>[] = [
  {
    id: "one-spin-more",
    does: "The solver ends one spin late.",
    fix: "Before you work out how many spins are left, count the spin that you have just made.",
    smallInputs: ["...\n.#.\n.OO"],
    variants: [wrongStep({ 2: N }, () => N + 1n)],
  },
  {
    id: "one-spin-fewer",
    does: "The solver ends one spin early.",
    fix: "Number the states by the spins made: the input is state 0, and you want state 10^9.",
    smallInputs: ["...\n.#.\n.OO"],
    variants: [wrongStep({ 2: N }, () => N - 1n)],
  },
  {
    id: "tail-not-subtracted",
    does: "The solver does not subtract the tail from 10^9 before it takes the remainder.",
    fix: "Take the state after tail + (10^9 - tail) mod period spins.",
    smallInputs: ["...\n.#.\nO.O"],
    variants: [spinAt((n, c) => n + (N % c))],
  },
  {
    id: "tail-ignored",
    does: "The solver weighs the platform after (10^9 mod period) spins. That ignores the tail, which is the spins before the loop begins.",
    fix: "Take the state after tail + (10^9 - tail) mod period spins.",
    smallInputs: ["O\n."],
    variants: [spinAt((_, c) => N % c)],
  },
  {
    id: "key-load",
    does: "The solver treats two platforms as equal when they have the same load.",
    fix: "Use the whole platform as the key. Different platforms can have the same load.",
    smallInputs: ["..#\nOO.", "O#..\n.O..\n..#O"],
    variants: keyed((input, spins) => input.after(spins)),
  },
  {
    id: "tilts-counted",
    does: "The solver stops after 10^9 tilts, so it makes only a quarter of the spins.",
    fix: "Count one spin for all four tilts.",
    smallInputs: ["OO.OO.\nOO#OO.\n#O#OOO\n.OO.OO\nO#..#O\nOO#..O\n.#.O.O\nO.OO.O"],
    variants: [wrongStep({ 2: N }, () => N / 4n)],
  },
  {
    id: "wrong-zeros",
    does: "The solver aims at another power of ten.",
    fix: "The target has nine zeros: 1_000_000_000.",
    smallInputs: ["OO.OO.\nOO#OO.\n#O#OOO\n.OO.OO\nO#..#O\nOO#..O\n.#.O.O\nO.OO.O"],
    variants: wrongZeros(N, [8, 10, 6, 12]),
  },
];
