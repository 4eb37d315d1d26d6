import { Orbit } from "../../cycle";
import { Grid } from "../../input/parse";
import { gridKey, SPIN_ORDER } from "../spin";
import { Direction, tilt } from "../tilt";

/** The order of the four tilts that takes each state of an orbit to the next, if one does. */
export function orderOf({ states }: Orbit<Grid>): readonly Direction[] | undefined {
  // With a single state, all that is known is that it leads to itself.
  const later = states.length > 1 ? states.slice(1) : states;
  return orderings(SPIN_ORDER).find((order) =>
    later.every((state, i) => gridKey(order.reduce(tilt, states[i])) === gridKey(state)),
  );
}

/** The orbit's last state really leads back into it. With a bad key, it may not. */
export function closes(
  { states, tail }: Orbit<Grid>,
  order: readonly Direction[],
): boolean {
  return gridKey(order.reduce(tilt, states[states.length - 1])) === gridKey(states[tail]);
}

function orderings<Item>(items: readonly Item[]): Item[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    orderings(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}
