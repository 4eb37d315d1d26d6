import { Budget, sparingPart1 } from "../../common/budget";
import { locate } from "../../cycle";
import { RockloopError } from "../../common/error";
import { parseSteps } from "../../input/limits";
import { Proof, proveRepeat } from "./proof";
import { candidates, shortestPattern } from "./search";
import { Tower } from "./tower";
import { drawRow } from "../shapes";

export const PART_1_ROCKS = 2022n;
export const PART_2_ROCKS = 1_000_000_000_000n;
/** The most rows that `towerAfter` gives. */
export const MOST_ROWS = 10_000;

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

/** Solves both parts. Error messages call the text by `name`. */
export function solve(text: string, name: string = "input"): Solution {
  const proof = sparingPart1(
    () => prove(text, name),
    () => part1(text, name),
  );
  const { tail, period, growth } = proof;
  return {
    part1: provedHeight(proof, PART_1_ROCKS),
    part2: provedHeight(proof, PART_2_ROCKS),
    cycle: { tail, period: BigInt(period), growth: BigInt(growth) },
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
  return withTower(text, name, (tower) => {
    const proof = firstProof(tower, Number(last));
    if (proof) return provedHeight(proof, last);
    return BigInt(tower.dropUntil(Number(last)).heights[Number(last)]);
  });
}

/** The top of the tower after any number of rocks: at most `rows` rows, the top one first. */
export function towerAfter(
  text: string,
  rocks: bigint | number,
  rows: number,
  name: string = "input",
): readonly string[] {
  const last = parseSteps(rocks);
  if (!Number.isInteger(rows) || rows < 0 || rows > MOST_ROWS) {
    const limit = `a whole number from 0 to ${MOST_ROWS.toLocaleString("en")}`;
    throw new RockloopError("input", `the number of rows must be ${limit}, not ${rows}`);
  }
  return withTower(text, name, (tower) => {
    const moment = firstProof(tower, Number(last))?.sameTopAs(last, rows) ?? Number(last);
    const top = tower.dropUntil(moment).heights[moment];
    const bits = tower.rowsAt(moment, Math.max(0, top - rows), top);
    return Array.from(bits, (row) => drawRow(row)).reverse();
  });
}

/** The heights after 0, 1, 2, … rocks, for ever. Rocks are dropped only until a repeat is proved. */
export function* heightsByRock(
  text: string,
  name: string = "input",
): Generator<bigint, never> {
  const tower = emptyTower(text, name);
  let rocks = 0;
  for (const candidate of candidates(tower, Infinity)) {
    for (; rocks <= tower.rocks; rocks++) yield BigInt(tower.heights[rocks]);
    const proof = proveRepeat(tower, candidate);
    if (proof)
      for (let later = BigInt(rocks); ; later++) yield provedHeight(proof, later);
  }
  throw tower.budget.exhausted("work");
}

/** Finds a proof that the tower repeats. Throws if the budget runs out first. */
export function prove(text: string, name: string = "input"): Proof {
  return withTower(text, name, proveTower);
}

/** Like `prove`, for a tower that already has a budget. */
export function proveTower(tower: Tower): Proof {
  const proof = firstProof(tower, Infinity);
  if (!proof) throw tower.budget.exhausted("work");
  return proof;
}

/** Each whole lap of the span adds the same number of rows. */
export function provedHeight(proof: Proof, rocks: bigint): bigint {
  const { laps, sameAs } = locate(proof, rocks);
  return BigInt(proof.tower.heights[Number(sameAs)]) + laps * BigInt(proof.growth);
}

function firstProof(tower: Tower, last: number): Proof | undefined {
  for (const candidate of candidates(tower, last)) {
    const proof = proveRepeat(tower, candidate);
    if (proof) return proof;
  }
  return undefined;
}

function withTower<Result>(
  text: string,
  name: string,
  work: (tower: Tower) => Result,
): Result {
  const tower = emptyTower(text, name);
  return tower.budget.during(() => work(tower));
}

/** The search may suggest shorter jets. We use them only if repeating them gives the real jets. */
function emptyTower(text: string, name: string): Tower {
  const tower = new Tower(text, new Budget(name, MOST_ROWS_FALLEN));
  const { jets, budget } = tower;
  const pattern = shortestPattern(jets);
  const isSame = pattern.repeat(jets.length / (pattern.length || 1)) === jets;
  return isSame && pattern !== jets ? new Tower(pattern, budget) : tower;
}
