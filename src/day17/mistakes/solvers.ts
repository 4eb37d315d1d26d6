// The kinds of mistaken solver that only day 17 has.
import { Budget } from "../../budget";
import { PARTS, Variant } from "../../diagnosis/mistake";
import { Parting } from "../../diagnosis/parting";
import { perInput } from "../../diagnosis/remember";
import { MOST_JETS } from "../../input/limits";
import { Tower } from "../engine/tower";
import { PART_2_ROCKS, provedHeight, proveTower } from "../solve";
import { RIGHT_RULES, Rules } from "./rules";
import { Run } from "./run";
import { ROCKS, TrueTower } from "./truth";

export type Solver = Variant<TrueTower>;

/** Drops the rocks by other rules. */
export function dropping(changes: Partial<Rules>, label?: string): Solver {
  const rules = { ...RIGHT_RULES, ...changes };
  const runOn = perInput(({ jets }: TrueTower) => new Run(jets, rules));
  return {
    label,
    parts: PARTS,
    answer: (input, part, budget) =>
      new Run(input.jets, rules).heightAfter(ROCKS[part], budget),
    after: (input, rocks, budget) => runOn(input).heightAfter(rocks, budget),
    parting: ({ jets }, _, budget) => firstWrongRock(jets, rules, budget),
  };
}

/** Has other jets, and the right rules. So the engine can prove its part 2. */
export function misreading(read: Rules["read"], label?: string): Solver {
  const solver = dropping({ read }, label);
  return {
    ...solver,
    answer: (input, part, budget) =>
      part === 1 ? solver.answer(input, 1, budget) : part2(read(input.jets), budget),
  };
}

function part2(jets: string, budget: Budget): bigint {
  if (jets.length > MOST_JETS) throw budget.exhausted("memory");
  return provedHeight(proveTower(new Tower(jets, budget)), PART_2_ROCKS);
}

function firstWrongRock(jets: string, rules: Rules, budget: Budget): Parting {
  const start = (): Run[] => [new Run(jets, RIGHT_RULES), new Run(jets, rules)];
  const outcome = (run: Run): string => `${String(run.drop(budget))} ${run.pile.height}`;
  const [first, second] = start();
  while (outcome(first) === outcome(second));
  const rock = first.rocks;
  const [right, wrong] = start().map((run) => run.dropUntil(rock - 1, budget));
  const both = [right, wrong].flatMap((run) => run.fall(budget).block);
  return {
    kind: "rock",
    rock,
    right: right.land(budget, both),
    wrong: wrong.land(budget, both),
  };
}
