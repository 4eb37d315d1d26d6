// The things about a platform that some solvers cannot cope with.
import { Trait } from "../puzzle";
import { TruePlatform } from "./truth";

const REMAINDER = "the remainder, (1,000,000,000 − tail) mod period, is";

export const TRAITS: readonly Trait<TruePlatform>[] = [
  {
    id: "tail",
    measure: (input) => input.loop().tail,
    condition: (spins) => `the tail before the loop is ${spins} spins long`,
  },
  {
    id: "period",
    measure: (input) => Number(input.loop().period),
    condition: (spins) => `the loop is ${spins} spins long`,
  },
  {
    id: "first",
    measure: (input) => Number(input.remainder === 0),
    condition: `${REMAINDER} 0`,
  },
  {
    id: "last",
    measure: (input) => Number(BigInt(input.remainder + 1) === input.loop().period),
    condition: `${REMAINDER} one less than the period`,
  },
  {
    id: "loads",
    measure: (input) =>
      Number(new Set(input.spins().map((it) => input.after(it))).size < input.spins().length),
    condition: "two different platforms have the same load",
  },
];
