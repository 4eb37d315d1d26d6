// Our inputs for day 17. Short patterns break solvers that are right on every real input, so each has
// a prime number of jets, in the hundreds at least. The seeds were found by search. An input with no
// trait has a short tail, no fall of more than 30 rows, and no false repeat.
import { randomLcg } from "d3-random";
import { Probe } from "../puzzle";

const REAL_LENGTH = 10_091;

/** As in the real inputs, the jets blow one way from 1 to 4 times, and then the other way. */
function gusts(length: number, seed: number): string {
  const random = randomLcg(seed);
  let jets = "";
  for (let i = 0; jets.length < length; i++)
    jets += "<>"[i % 2].repeat(1 + Math.floor(4 * random()));
  return jets.slice(0, length);
}

export function probes(): Probe[] {
  const some = (
    length: number,
    seeds: number[],
    use: Probe["use"],
    trait?: string,
    exposes?: string,
  ): Probe[] =>
    seeds.map((seed, i) => ({
      text: gusts(length, seed),
      use,
      trait,
      exposes: i ? undefined : exposes,
    }));
  return [
    ...some(REAL_LENGTH, [592], "real", undefined, EXPOSES.real),
    ...some(REAL_LENGTH, [586, 5163], "real", "closes", EXPOSES.closes),
    ...some(REAL_LENGTH, [257], "rare"), // A rock falls 51 rows, and 10 top rows repeat falsely.
    ...some(REAL_LENGTH, [95, 4814], "rare", "closes"),
    ...some(REAL_LENGTH, [319, 129, 3961], "rare", "rows"),
    ...some(503, [21], "small", undefined, EXPOSES.plain),
    ...Object.entries({ 691: 17, 733: 18, 821: 13, 827: 52, 1013: 8, 1019: 13 }).flatMap(
      ([length, seed]) => some(Number(length), [seed], "small"),
    ),
    ...some(1009, [29333, 116, 1034, 1431], "extra", "repeat", EXPOSES.repeat),
    ...some(3001, [451, 3461], "extra", "repeat"),
    ...some(887, [737], "extra", "fall", EXPOSES.fall),
    ...some(1009, [32352], "extra", "fall"),
    ...some(3001, [663, 1262, 1255], "extra", "fall"),
    ...some(1009, [400], "extra", "late", EXPOSES.late),
  ];
}

const EXPOSES = {
  plain:
    "This input has no trap, so a wrong answer shows a slip in the falling, the count or the sum. The period is 85 rocks.",
  fall: "A rock falls 40 rows below the top. This exposes a solver that keeps only 30 rows.",
  repeat: "A shape, a jet and 11 top rows come back too early. This exposes a key of 10 rows.",
  late: "Rock number 10¹² mod period is not yet in the loop. This exposes a skip that ignores the tail.",
  closes:
    "The loop of this input, which has the real size, closes at rock 2,054. This exposes a search that stops at rock 2,022.",
  real: "This input has the real size, a tail of 667 rocks, a fall of 44 rows and a false repeat. This exposes a key of only the shape and the jet.",
};
