// The rules of every live figure.
import { anySpin } from "./day14/any-spin";
import { dials } from "./day14/dials";
import { playground } from "./day14/playground";
import { spinning } from "./day14/spinning";
import { fooled } from "./day17/fooled";
import { playing } from "./day17/playing";
import { wellGrowth } from "./day17/well-growth";
import { probing } from "./probing";
import { Toy } from "./toy";
import { trueState } from "./true-state";
import { walkers } from "./walkers";

const TOYS: readonly Toy<unknown>[] = [
  anySpin,
  dials,
  playground,
  spinning,
  fooled,
  playing,
  wellGrowth,
  probing,
  trueState,
  walkers,
];

export function toyNamed(id: string): Toy<unknown> {
  return TOYS.filter((toy) => toy.id === id)[0];
}
