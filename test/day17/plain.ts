import fc from "fast-check";
import { Chamber } from "../../src/day17/chamber";
import { randomJets } from "../../src/input/samples";

/** The readable chamber's height after 0, 1, … `rocks` rocks. */
export function plainHeights(jets, rocks) {
  const chamber = new Chamber(jets);
  return Array.from({ length: rocks + 1 }, (_, n) => chamber.dropUntil(n).height);
}

export const patterns = fc
  .tuple(fc.integer({ min: 1, max: 80 }), fc.nat())
  .map((args) => randomJets(...args));
