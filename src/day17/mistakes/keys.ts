// Solvers that skip ahead at the first key to recur.
import { Budget } from "../../budget";
import { firstRepeat, guessing, Repeat } from "../../diagnosis/guessing";
import { perInput } from "../../diagnosis/remember";
import { Tower } from "../engine/tower";
import { SHAPES } from "../shapes";
import { Surface } from "../shortcut";
import { PART_1_ROCKS, PART_2_ROCKS as N } from "../solve";
import { Solver } from "./solvers";
import { TrueTower } from "./truth";

type Search = (input: TrueTower, budget: Budget) => Repeat;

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
export function search(key: Surface, stride: number): Search {
  return perInput(({ jets }: TrueTower, budget: Budget) => {
    const tower = new MeteredTower(jets, budget);
    const keyAt = (rocks: number): string => {
      budget.spend(WORK_PER_KEY);
      return key(tower.dropUntil(rocks));
    };
    return firstRepeat(keyAt, 0, stride);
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
  name: string = "",
): Solver[] {
  return strides.flatMap((stride) => {
    const find = search(key, stride);
    const findEarly = search(duringPart1(key), stride);
    const when = `${name && `${name}, `}looking ${stride > 1 ? "before each bar" : "after each rock"}`;
    return [
      guessing({ 2: N }, find, "made", when),
      guessing({ 2: N }, find, "stored", `${when}, with stored heights`),
      guessing({ 1: PART_1_ROCKS }, findEarly, "stored", `${when}, with stored heights`),
    ];
  });
}
