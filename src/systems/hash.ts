// Sums a state up in 53 bits. States that look the same have the same hash: 0 equals −0, and the
// order of an object's fields does not count.
import { accepted } from "./refusals";
import { contentsOf, MOST_VALUES } from "./snapshot";

/** The lowest three bits of a word say what kind of value it stands for. */
const [INTEGER, CHARACTER, TEXT, DIGITS, OBJECT, LINK, OTHER] = [0, 1, 2, 3, 4, 5, 6];
/** A number for each class that has been found readable, and for each value such as `null`. */
const numbers = new Map<unknown, number>();
/** The two halves of the hash that is being made, and the size of the state so far. */
const sum = { low: 0, high: 0, size: 0 };
export const lastSize = (): number => sum.size;

/** Gives nothing if the state is too large. */
export function hashOf(state: unknown): number | undefined {
  sum.low = sum.high = sum.size = 1;
  if (Number.isSafeInteger(state)) return state as number;
  const queue: object[] = [];
  add([state], queue, state);
  // Only an object that holds others can lead round in a circle, so only those are remembered.
  const holders = new Map<object, number>();
  for (const object of queue) {
    const link = holders.get(object);
    mix(link ?? -1, LINK);
    if (link !== undefined) continue;
    const { sorted, values } = contentsOf(object);
    if ((sum.size += 40 + values.length) > MOST_VALUES) break;
    const prototype: unknown = Object.getPrototypeOf(object) ?? Object.prototype;
    if (!numbers.has(prototype)) accepted(object, state);
    mix(numberOf(prototype), OBJECT);
    for (const key of sorted) addText(key, OBJECT);
    const { length } = queue;
    add(values, queue, state);
    if (queue.length > length) holders.set(object, holders.size);
  }
  if (sum.size <= MOST_VALUES) return (sum.high >> 11) * 2 ** 32 + (sum.low >>> 0);
}

function add(values: unknown[], queue: object[], state: unknown): void {
  for (let i = 0; i < values.length; i++) {
    const it = values[i];
    if (typeof it === "string" && it.length === 1) mix(it.charCodeAt(0), CHARACTER);
    else if (typeof it === "string") addText(it, TEXT);
    else if (typeof it === "number" && (it << 3) >> 3 === it) mix(it, INTEGER);
    else if (typeof it === "boolean") mix(it ? -1 : -2, OTHER);
    else if (typeof it === "object" && it !== null) mix(-2 - queue.push(it), OTHER);
    else if (typeof it === "bigint") addText(`${it.toString(16)}n`, DIGITS);
    else if (Number.isSafeInteger(it)) for (const n of [1, 2 ** 29]) mix(Number(it) / n, DIGITS);
    else if (typeof it === "number") addText(String(accepted(it, state)), DIGITS);
    else mix(numberOf(accepted(it, state)), OTHER);
  }
}

function addText(text: string, kind: number): void {
  sum.size += text.length >> 1;
  mix(text.length, kind);
  for (let i = 0; i < text.length; i++) mix(text.charCodeAt(i), CHARACTER);
}

function numberOf(value: unknown): number {
  return numbers.get(value) ?? numbers.set(value, numbers.size).size - 1;
}

function mix(value: number, kind: number): void {
  const low = Math.imul(sum.low ^ (value << 3) ^ kind, 0x9e3779b1);
  const high = Math.imul(sum.high ^ (value << 3) ^ kind, 0x85ebca6b);
  sum.low = low ^ (low >>> 15);
  sum.high = high ^ (high >>> 13);
}
