// What we cannot follow, and how to say where in a state it is.
import { RockloopError } from "../common/error";
import { contentsOf, isList, isObject, Snapshot } from "./snapshot";

export const TOO_LARGE = "the state is larger than the limit of about 5 million values";
export const KEPT =
  "an earlier call's step may have kept a part of this start as a spare buffer; give each call a start of its own, such as structuredClone(start)";
export const OUTSIDE =
  "has given different results for equal states, so it depends on something outside the state; put every variable that changes into the state, and give objects that look alike a name or a number";

export function refuse(cause: string, kind: "input" | "budget" = "input"): never {
  throw new RockloopError(kind, cause);
}

/** Names a value that was larger at each of the last few checkpoints, if there is one. */
export function giveUp(cause: string, history: Map<string, unknown>[]): never {
  const last = history.slice(-9);
  const size = (it: unknown): number => (/^(num|big)/.test(typeof it) ? Math.abs(Number(it)) : NaN);
  const grew = (name: string): boolean =>
    last.slice(1).every((later, i) => size(later.get(name)) > size(last[i].get(name)));
  const name = [...(last[2]?.keys() ?? [])].find(grew);
  const advice = name
    ? `${name} kept growing; leave out whatever only grows, and count it in gains if you need it`
    : "leave out of the state whatever only grows or never changes, sort any list or Set whose order does not matter, or take independent parts one by one";
  refuse(`${cause}: ${advice}`, "budget");
}

/** Gives the value back, unless it is an inexact number, or holds something that we cannot read. */
export function accepted(value: unknown, state: unknown, what = hiddenIn(value)): unknown {
  if (!what && Number.isInteger(value) === Number.isSafeInteger(value)) return value;
  const [name] = [...placesIn(state)].find(([, it]) => it === value) ?? ["a part of the state"];
  const cause = what
    ? `${what}, so two states cannot be compared in full; keep what changes in public fields, arrays, Maps and Sets, and keep what never changes outside the state`
    : `${value as number}, and a number is exact only below 2^53; use a bigint, such as 1n, or keep only its remainder`;
  refuse(`${name} is ${cause}`);
}

function hiddenIn(value: unknown): string | undefined {
  if (!isObject(value)) return typeof value === "function" ? "a function" : undefined;
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (!isList(value) && !["Object", "Map", "Set"].includes(kind)) return `a built-in ${kind}`;
  if (hasPrivateFields(value.constructor)) return "an object with a #private field";
}

/** Only a class's source shows them: as they were written, or as TypeScript compiles them. */
function hasPrivateFields(type: unknown): boolean {
  if (typeof type !== "function") return false;
  const code = String(type).replace(/(["'`])(\\.|[^\\])*?\1|\/\/.*|\/\*[^]*?\*\//g, "");
  const isUsed = /\bthis\.#|__classPrivateField/.test(String(type));
  return (
    isUsed || /[{};\n]\s*#[a-z_$]/i.test(code) || hasPrivateFields(Object.getPrototypeOf(type))
  );
}

/** Refuses a getter, and a field that `Object.keys` leaves out. This is too slow for every step. */
export function refuseOddFields({ state, objects }: Snapshot): void {
  for (const { object, keys } of objects.filter((it) => !isList(it.object)))
    for (const [i, key] of Reflect.ownKeys(object).entries())
      if (key !== keys[i] || Reflect.getOwnPropertyDescriptor(object, key)?.get)
        accepted(object, state, "an object with a getter or a hidden field");
}

/** A state's first values and sizes, the shallowest first, under names such as `state.bots[2].x`. */
export function placesIn(state: unknown): Map<string, unknown> {
  const places = new Map([["state", state]]);
  for (const [path, it] of places) {
    if (typeof it === "string") places.set(`the length of ${path}`, it.length);
    if (!isObject(it) || places.size > 200) continue;
    places.set(`the size of ${path}`, contentsOf(it).values.length);
    const most = places.size + 20;
    for (const [key, value] of isList(it) || it instanceof Map ? it.entries() : Object.entries(it))
      if (places.size < most) places.set(`${path}${isList(it) ? `[${key}]` : `.${key}`}`, value);
  }
  return places;
}
