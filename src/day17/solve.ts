import { Budget } from "../budget";
import { locate } from "../cycle";
import { parseSteps } from "../input/limits";
import { parseJets } from "../input/parse";
import { findRepeat, shortestPattern } from "./engine/search";
import { Tower } from "./engine/tower";
import { Well } from "./engine/well";
import { growth, Span } from "./engine/window";

const PART_1_ROCKS = 2022n;
export const PART_2_ROCKS = 1_000_000_000_000n;

/** The budget, in rows fallen. */
const MOST_ROWS_FALLEN = 1e10;

export interface Solution {
  /** The height after 2022 rocks. */
  part1: bigint;
  /** The height after 10^12 rocks. */
  part2: bigint;
  /** From rock `tail` on, every `period` rocks add `growth` rows. Smaller values may hold too. */
  cycle: { tail: number; period: bigint; growth: bigint };
}

export interface Proof {
  tower: Tower;
  span: Span | Well;
}

/** Solves both parts. `name` is what messages call the text. */
export function solve(text: string, name: string = "input"): Solution {
  const proof = prove(text, name);
  const { start, end } = proof.span;
  return {
    part1: provedHeight(proof, PART_1_ROCKS),
    part2: provedHeight(proof, PART_2_ROCKS),
    cycle: {
      tail: start,
      period: BigInt(end - start),
      growth: BigInt(growth(proof.tower, proof.span)),
    },
  };
}

/** Part 1 alone, which needs no proof. */
export function part1(text: string, name: string = "input"): bigint {
  return heightAfter(text, PART_1_ROCKS, name);
}

/** The tower's height after any number of rocks. */
export function heightAfter(
  text: string,
  rocks: bigint | number,
  name: string = "input",
): bigint {
  const last = parseSteps(rocks);
  const { tower, span } = run(text, name, Number(last));
  return span ? provedHeight({ tower, span }, last) : BigInt(tower.height);
}

/** A span that repeats for ever, with the tower that it was proved on. */
export function prove(text: string, name: string = "input"): Proof {
  return run(text, name, Infinity) as Proof;
}

/** Each whole lap of the span adds the same number of rows. */
export function provedHeight({ tower, span }: Proof, rocks: bigint): bigint {
  const { laps, sameAs } = locate(
    { tail: span.start, period: span.end - span.start },
    rocks,
  );
  return BigInt(tower.heights[Number(sameAs)]) + laps * BigInt(growth(tower, span));
}

function run(
  text: string,
  name: string,
  last: number,
): { tower: Tower; span?: Span | Well } {
  return new Budget(name, MOST_ROWS_FALLEN).during((budget) => {
    const tower = new Tower(shortestPattern(parseJets(text, name)), budget);
    return { tower, span: findRepeat(tower, last) };
  });
}
