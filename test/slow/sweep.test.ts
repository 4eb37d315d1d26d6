import { expect, test } from "vitest";
import { isWell } from "../../src/day17/engine/proof";
import { Tower } from "../../src/day17/engine/tower";
import { prove, provedHeight } from "../../src/day17/engine/solve";
import { everyPattern } from "../../src/input/samples";

test("proves every pattern of up to 18 jets, and each proof predicts rocks not yet dropped", () => {
  const tally = { window: 0, well: 0, wrong: [] };
  for (let length = 1; length <= 18; length++)
    for (const jets of everyPattern(length)) {
      const proof = prove(jets);
      tally[isWell(proof.span) ? "well" : "window"]++;
      const rocks = 3 * proof.span.end + 101;
      if (provedHeight(proof, BigInt(rocks)) !== BigInt(new Tower(jets).dropUntil(rocks).height))
        tally.wrong.push(jets);
    }
  expect(tally).toEqual({ window: 524_211, well: 75, wrong: [] });
});
