// All that a state holds at one moment. A step is never given a copy of a state, since in a copy
// `state.heading === NORTH` is false. So a snapshot notes what the state's own objects hold.

/** The size of the largest state. A value or two characters count 1, and an object 40 more. */
export const MOST_VALUES = 5_000_000;

/** `values` has the items of a list, a Set or a Map, and then the fields, in `sorted` order. */
export type Contents = { object: object; keys: string[]; sorted: string[]; values: unknown[] };
export type Snapshot<State = unknown> = { state: State; objects: Contents[]; found: Set<unknown> };

export type Fields = Record<string, unknown>;

export const isObject = (it: unknown): it is object => typeof it === "object" && it !== null;
export const isList = (it: unknown): it is unknown[] =>
  Array.isArray(it) || (ArrayBuffer.isView(it) && "length" in it);

function areSame(a: unknown[], b: unknown[]): boolean {
  for (let i = 0; i < a.length; i++) if (!Object.is(a[i], b[i])) return false;
  return a.length === b.length;
}

export function snapshotOf<State>(state: State): Snapshot<State> {
  const [found, objects] = [new Set<object>(isObject(state) ? [state] : []), [] as Contents[]];
  for (const object of found) {
    // V8 makes `contentsOf` much slower for the hash if its very results are kept here.
    const { keys, sorted, values } = contentsOf(object);
    objects.push({ object, keys, sorted, values });
    for (const value of values) if (isObject(value)) found.add(value);
  }
  return { state, objects, found };
}

/** Equal states hold the same values in the same order, and share objects in the same way. */
export function areEqual(mine: Snapshot, { state, objects }: Snapshot): boolean {
  if (mine.objects.length !== objects.length) return false;
  const partners = new Map(mine.objects.map(({ object }, i) => [object, objects[i].object]));
  const swap = (value: unknown): unknown => (isObject(value) ? partners.get(value) : value);
  const isAlike = ({ keys, values }: Contents, i: number): boolean =>
    areSame(keys, objects[i].keys) && areSame(values.map(swap), objects[i].values);
  return Object.is(swap(mine.state), state) && mine.objects.every(isAlike);
}

/** Whether the object now holds something else. */
export function hasChanged({ object, keys, values }: Contents): boolean {
  const now = contentsOf(object);
  return !areSame(keys, now.keys) || !areSame(values, now.values);
}

/** Objects that follow each other mostly have the same fields, which need sorting only once. */
let last = { keys: [""], sorted: [""] };

/** An array with holes or negative indices is read field by field, like any other object. */
export function contentsOf(object: object): Omit<Contents, "object"> {
  if (isList(object)) {
    const values = object.length > MOST_VALUES ? object : Object.values(object);
    if (values.length === object.length && !Array.prototype.includes.call(object, undefined))
      return { keys: [], sorted: [], values };
  }
  const keys = Array.isArray(object) ? Object.getOwnPropertyNames(object) : Object.keys(object);
  if (!areSame(keys, last.keys)) last = { keys, sorted: [...keys].sort() };
  let values = last.sorted.map((key) => (object as Fields)[key]);
  if (object instanceof Map) values = [...object.keys(), ...object.values(), ...values];
  if (object instanceof Set) values = [...object, ...values];
  return { keys: last.keys, sorted: last.sorted, values };
}
