// The kinds of mistaken solver that only day 17 has.
import { Budget } from "../../common/budget";
import { perInput } from "../remember";
import { guessing, Recurrence, repeatOf } from "../variants";
import { MOST_JETS } from "../../input/limits";
import { Scene, Variant } from "../puzzle";
import { PARTS } from "../../common/puzzle";
import { Tower } from "../../day17/engine/tower";
import { SHAPES } from "../../day17/shapes";
import { Surface } from "../../day17/shortcut";
import {
  PART_1_ROCKS,
  PART_2_ROCKS as N,
  provedHeight,
  proveTower,
} from "../../day17/engine/solve";
import { FallRules, RIGHT_RULES } from "./rules";
import { Dropper } from "./simulation";
import { landingOf, nextRock, placeOf, ROCKS, TrueTower } from "./truth";

/** Drops the rocks by other rules. */
export function dropping(changes: Partial<FallRules>, label?: string): Variant<TrueTower> {
  const rules = { ...RIGHT_RULES, ...changes };
  const dropperOn = perInput(({ text: jets }: TrueTower) => new Dropper(jets, rules));
  return {
    label,
    parts: PARTS,
    answer: (input, part, budget) =>
      new Dropper(input.text, rules).heightAfter(ROCKS[part], budget),
    after: (input, rocks, budget) => dropperOn(input).heightAfter(rocks, budget),
    parting: ({ text: jets }, _, budget) => firstWrongRock(jets, rules, budget),
  };
}

/** Has other jets, and the right rules. So the engine can prove its part 2. */
export function misreading(read: FallRules["read"], label?: string): Variant<TrueTower> {
  const solver = dropping({ read }, label);
  return {
    ...solver,
    answer(input, part, budget) {
      if (part === 1) return solver.answer(input, 1, budget);
      const jets = read(input.text);
      if (jets.length > MOST_JETS) throw budget.exhausted("memory");
      return provedHeight(proveTower(new Tower(jets, budget)), N);
    },
  };
}

function firstWrongRock(jets: string, rules: FallRules, budget: Budget): Scene {
  const start = (): Dropper[] => [new Dropper(jets, RIGHT_RULES), new Dropper(jets, rules)];
  const outcome = (it: Dropper): string => `${String(it.drop(budget))} ${it.pile.height}`;
  const [first, second] = start();
  while (outcome(first) === outcome(second));
  const both = start().map((dropper) => dropper.dropUntil(first.rocks - 1, budget));
  const [right, wrong] = both.map((dropper) => dropper.fall(budget).block);
  const how =
    placeOf(right) !== placeOf(wrong)
      ? `it stops at ${placeOf(wrong)}, not ${placeOf(right)}`
      : String(right) !== String(wrong)
        ? "it has another shape"
        : "the height after it is wrong";
  const picture = landingOf({ "the truth": both[0], "this mistake": both[1] }, budget);
  const says = `${nextRock(both[0])} is the first to go wrong: ${how}.`;
  return { says, step: BigInt(first.rocks), ...picture };
}

type Search = (input: TrueTower, budget: Budget) => Recurrence;

const WORK_PER_KEY = 300;
const WORK_PER_CELL = 10;

/** Charges for the cells that a key looks at. An open column is as deep as the tower. */
class MeteredTower extends Tower {
  override isSolid(x: number, y: number): boolean {
    this.budget.spend(WORK_PER_CELL);
    return super.isSolid(x, y);
  }
}

/** The first `key` to recur, when it is looked at every `stride` rocks. */
export function search(key: Surface, stride: number, first: number = 0): Search {
  return perInput(({ text: jets }: TrueTower, budget: Budget) => {
    const tower = new MeteredTower(jets, budget);
    const keyAt = (rocks: number): string => {
      budget.spend(WORK_PER_KEY);
      return key(tower.dropUntil(rocks));
    };
    return repeatOf(keyAt, first, stride);
  });
}

/** The next shape and jet, and perhaps something of the tower. */
export function withTurn(surface: Surface = () => ""): Surface {
  return (stack) => `${stack.rocks % SHAPES.length} ${stack.jet} ${surface(stack)}`;
}

/** Past part 1's last rock every tower looks alike, which ends a search that no longer matters. */
function duringPart1(key: Surface): Surface {
  return (stack) => (stack.rocks > PART_1_ROCKS ? "" : key(stack));
}

/** The ways to use one key: when to look at it, and how to get the left-over rocks' rows. */
export function keyed(
  key: Surface,
  strides: readonly number[],
  name?: string,
  first: number = 0,
): Variant<TrueTower>[] {
  return strides.flatMap((stride) => {
    const find = search(key, stride, first);
    const findEarly = search(duringPart1(key), stride, first);
    return [
      guessing({ 2: N }, find, "made", name),
      guessing({ 2: N }, find, "stored", name),
      guessing({ 1: PART_1_ROCKS }, findEarly, "stored", name),
    ];
  });
}
