// The controls for a number of spins, N.
import { range } from "d3-array";
import { count } from "../../figures/figure";
import { parseSteps } from "../../input/limits";
import { Action, Control, STEPPERS } from "../toy";

const HIGHEST_POWER = 30;

/** The slider goes spin by spin up to `linear`, and then by powers of ten. */
function stops(linear: number): bigint[] {
  const powers = range(HIGHEST_POWER + 1).map((power) => 10n ** BigInt(power));
  return [...range(linear + 1).map(BigInt), ...powers.filter((power) => power > linear)];
}

export function spinControls(spins: string, linear: number): Control[] {
  const all = stops(linear);
  const passed = all.filter((stop) => stop <= BigInt(spins));
  return [
    {
      kind: "slider",
      id: "drag",
      label: "Spins",
      min: 0,
      max: all.length - 1,
      value: passed.length - 1,
      says: count(BigInt(spins)),
    },
    { kind: "text", id: "type", label: "N =", value: spins },
    ...STEPPERS,
  ];
}

/** N after an action, unless that is not one of these controls'. */
export function spinsAfter(
  spins: string,
  linear: number,
  { id, value }: Action,
): string | undefined {
  if (id === "drag") return `${stops(linear)[Number(value)]}`;
  if (id === "type") return `${parseSteps(value)}`;
  if (id === "next") return `${BigInt(spins) + 1n}`;
  if (id === "back") return spins === "0" ? spins : `${BigInt(spins) - 1n}`;
  return undefined;
}
