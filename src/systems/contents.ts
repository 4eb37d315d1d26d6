// What one object of a state holds itself: how to read that, and how to write it back. The objects
// within it are only referred to.
import { describe, kindOf } from "./refusal";

export interface Contents {
  prototype: object | null;
  /** An array's or a Set's values, or a Map's keys and values by turns. */
  items: unknown[];
  /** The other properties, in their order. They include an array's length, and a Map's size. */
  keys: PropertyKey[];
  properties: PropertyDescriptor[];
}

/** A property's key, or the index of one of the `items`. */
export type Slot = PropertyKey;

type Collection = Map<unknown, unknown> | Set<unknown>;

export function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

export function isCollection(object: object): object is Collection {
  return object instanceof Map || object instanceof Set;
}

function isTypedArray(object: object): object is Uint8Array {
  return ArrayBuffer.isView(object) && !(object instanceof DataView);
}

/** The number of an object's items, which is known without reading them. */
export function lengthOf(object: object): number {
  if (isCollection(object)) return object.size;
  return Array.isArray(object) || isTypedArray(object) ? object.length : 0;
}

/** What the object is, if it holds something that `contentsOf` cannot see. */
export function hiddenIn(object: object): string | undefined {
  const isKnown = Array.isArray(object) || isCollection(object) || isTypedArray(object);
  if (!isKnown && kindOf(object) !== "Object") return describe(object);
  return hasPrivateFields(object.constructor) ? "an object with a #private field" : undefined;
}

/** Only a class's source shows them: as they were written, or as TypeScript compiles them. */
const PRIVATE_FIELD = /\bthis\.#|[{};]\s*#[a-z_$]|__classPrivateField/;

const classesRead = new WeakMap<object, boolean>();

function hasPrivateFields(type: unknown): boolean {
  if (typeof type !== "function") return false;
  const has =
    classesRead.get(type) ??
    (PRIVATE_FIELD.test(String(type)) || hasPrivateFields(Object.getPrototypeOf(type)));
  classesRead.set(type, has);
  return has;
}

export function contentsOf(object: object): Contents {
  const [items, keys] = itemsAndKeys(object);
  const properties = keys.map((key) => Object.getOwnPropertyDescriptor(object, key) ?? {});
  if (isCollection(object)) {
    keys.unshift("size");
    properties.unshift({ value: object.size });
  }
  return { prototype: Object.getPrototypeOf(object) as object | null, items, keys, properties };
}

/** Listing the indices of an array that is longer than this takes much longer than reading it. */
const LONG_ARRAY = 100;

function itemsAndKeys(object: object): [unknown[], PropertyKey[]] {
  if (isCollection(object)) return [[...itemsOf(object)], Reflect.ownKeys(object)];
  if (!Array.isArray(object) && !isTypedArray(object)) return [[], Reflect.ownKeys(object)];
  const list = object as unknown[];
  const values = Object.values(list);
  const hasOnlyItems = values.length === list.length && !list.includes(undefined);
  if (list.length > LONG_ARRAY && hasOnlyItems)
    return [
      values,
      [...(Array.isArray(list) ? ["length"] : []), ...Object.getOwnPropertySymbols(list)],
    ];
  // Indices come first among the keys. An array with holes is read key by key, like any object.
  const keys = Reflect.ownKeys(list);
  const hasHoles = Array.isArray(list) && keys[list.length] !== "length";
  return hasHoles ? [[], keys] : [values.slice(0, list.length), keys.slice(list.length)];
}

function* itemsOf(collection: Collection): Generator<unknown> {
  if (collection instanceof Set) yield* collection;
  else for (const entry of collection) yield* entry;
}

/** What is in one slot of an object now. */
export function valueIn(object: object, slot: Slot): unknown {
  if (typeof slot !== "number" || !isCollection(object))
    return (object as Record<Slot, unknown>)[slot];
  for (const item of itemsOf(object)) if (slot-- === 0) return item;
}

/** Whether the two have the same slots in the same order, and `isSame` values in them. */
export function areAlike(
  a: Contents,
  b: Contents,
  isSame: (a: unknown, b: unknown) => boolean,
): boolean {
  return (
    a.prototype === b.prototype &&
    a.items.length === b.items.length &&
    haveSameKeys(a, b) &&
    a.properties.every(({ value }, i) => isSame(value, b.properties[i].value)) &&
    a.items.every((item, i) => isSame(item, b.items[i]))
  );
}

function haveSameKeys(a: Contents, b: Contents): boolean {
  return a.keys.length === b.keys.length && a.keys.every((key, i) => key === b.keys[i]);
}

/** An object of the same kind, to be filled. */
export function blankLike(object: object): object {
  if (isTypedArray(object)) return structuredClone(object);
  if (isCollection(object)) return object instanceof Map ? new Map() : new Set();
  return Array.isArray(object) ? [] : {};
}

/** Gives an object these contents, with `swap` applied to each value, unless the object is frozen. */
export function fill(object: object, contents: Contents, swap: (value: unknown) => unknown): void {
  const now = contentsOf(object);
  if (!haveSameKeys(now, contents)) for (const key of now.keys) Reflect.deleteProperty(object, key);
  const items = contents.items.map(swap);
  // A subclass may have given these methods another meaning.
  if (object instanceof Map) {
    Map.prototype.clear.call(object);
    for (let i = 0; i < items.length; i += 2)
      Map.prototype.set.call(object, items[i], items[i + 1]);
  } else if (object instanceof Set) {
    Set.prototype.clear.call(object);
    for (const item of items) Set.prototype.add.call(object, item);
  } else {
    if (Array.isArray(object)) Reflect.set(object, "length", 0);
    items.forEach((item, i) => Reflect.set(object, i, item));
  }
  contents.properties.forEach((property, i) => {
    if (i > 0 || !isCollection(object))
      Reflect.defineProperty(object, contents.keys[i], {
        ...property,
        value: swap(property.value),
      });
  });
  Reflect.setPrototypeOf(object, contents.prototype);
}
