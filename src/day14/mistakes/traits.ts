// The things about a platform that some solvers cannot cope with.
import { Trait } from "../../puzzle";
import { TruePlatform } from "./truth";

const REMAINDER = "the remainder, (1,000,000,000 − tail) mod period, is";

export const TRAITS: readonly Trait<TruePlatform>[] = [
  {
    id: "tail",
    measure: (input) => input.loop().tail,
    condition: (spins) => `the tail before the loop is ${spins} spins long`,
    change:
      "Your code may give up after a fixed number of spins, or assume that the loop has begun by then. Remove any such limit, and spin until a whole platform comes back.",
  },
  {
    id: "period",
    measure: (input) => Number(input.loop().period),
    condition: (spins) => `the loop is ${spins} spins long`,
    change:
      "Check whether your code has a limit on the periods that it tries, or on the platforms that it keeps. Real periods go above 50.",
  },
  {
    id: "size",
    measure: ({ grid }) => grid.length,
    condition: (rows) => `the platform has ${rows} rows`,
    change: "Look for a fixed size, or an integer type, that is too small for a real input.",
  },
  {
    id: "first",
    measure: (input) => Number(input.remainder === 0),
    condition: `${REMAINDER} 0`,
    change:
      "Check whether you subtract 1 from the result of %, or spin once more when no spins are left. On these inputs, spin 1,000,000,000 gives the first platform of the loop.",
  },
  {
    id: "last",
    measure: (input) => Number(BigInt(input.remainder + 1) === input.loop().period),
    condition: `${REMAINDER} one less than the period`,
    change:
      "Check that you store the last platform of the loop, and that your skip does not go past spin 1,000,000,000. On these inputs, that last platform gives the answer.",
  },
  {
    id: "loads",
    measure: (input) =>
      Number(new Set(input.spins().map((it) => input.after(it))).size < input.spins().length),
    condition: "two different platforms have the same load",
    isChancy: true,
    change:
      "If you look for the loop among the loads, a load that comes back too early will fool you. Compare whole platforms.",
  },
];
