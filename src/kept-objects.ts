// `findCycle` and the two walkers keep the very states that a step returns, so the step must not
// change them. This notices if it does.
import { RockloopError } from "./error";

/** Roughly what it takes to keep one object, and one value in an object. */
const [BYTES_PER_OBJECT, BYTES_PER_VALUE] = [200, 16];
/** A state that is larger than this is not gone over in full after every step. */
const BYTES_CHECKED_PER_STEP = 20_000;

/** The same step, but refused if it changes the state that it is given. */
export function watched<State>(step: (state: State) => State): (state: State) => State {
  return (state) => {
    if (!isObject(state)) return step(state);
    const kept = new KeptObjects();
    kept.add(state);
    const next = step(state);
    kept.refuseChanges();
    return next;
  };
}

/** What each object held when it was first seen. One that many states share is counted once. */
export class KeptObjects {
  bytes = 0;
  private readonly contents = new Map<object, unknown[]>();
  private allowance = 0;

  /** A change may be undone by the end of the search, so old objects are checked on the way too. */
  add(state: unknown): void {
    if (!isObject(state)) return;
    const checksOld = (this.allowance += BYTES_CHECKED_PER_STEP) > 0;
    visit(state, (object) => {
      const before = this.contents.get(object);
      if (before && !checksOld) return [];
      const values = valuesOf(object);
      const bytes =
        BYTES_PER_OBJECT +
        (ArrayBuffer.isView(object) ? object.byteLength : BYTES_PER_VALUE * values.length);
      if (before) {
        refuseUnlessSame(before, values);
        this.allowance -= bytes;
      } else {
        this.contents.set(object, values);
        this.bytes += bytes;
      }
      return values;
    });
  }

  refuseChanges(): void {
    for (const [object, before] of this.contents) refuseUnlessSame(before, valuesOf(object));
  }
}

function refuseUnlessSame(before: unknown[], now: unknown[]): void {
  if (before.length !== now.length || before.some((value, i) => !Object.is(value, now[i])))
    throw new RockloopError(
      "input",
      "the step changes a state that it was given; copy it first, as with structuredClone, or use fastForward",
    );
}

/** All that is in a state's Maps and Sets, whatever the order of their entries. */
export function collectionsIn(state: unknown): string {
  const entries: string[] = [];
  visit(state, (object) => {
    if (!(object instanceof Map || object instanceof Set)) return valuesOf(object);
    for (const entry of object) {
      const leaves: string[] = [];
      visit([entry], (inner) => {
        const values = valuesOf(inner);
        leaves.push(values.map((value) => (isObject(value) ? "" : String(value))).join());
        return values;
      });
      entries.push(leaves.join(";"));
    }
    return [];
  });
  return entries.sort().join("\n");
}

/** Calls `open` once on `root`, and on each object among the values that `open` returns. */
function visit(root: unknown, open: (object: object) => unknown[]): void {
  const found = new Set([root].filter(isObject));
  for (const object of found)
    for (const value of open(object)) if (isObject(value)) found.add(value);
}

/** What an object holds itself. A typed array's bytes are given as one digest. */
function valuesOf(object: object): unknown[] {
  if (ArrayBuffer.isView(object)) {
    const bytes = new Uint8Array(object.buffer, object.byteOffset, object.byteLength);
    return [bytes.reduce((digest, byte) => Math.imul(digest ^ byte, 0x1000193), 1)];
  }
  if (object instanceof Map || object instanceof Set) return [...object.keys(), ...object.values()];
  if (object instanceof Date) return [object.getTime()];
  const values: unknown[] = Object.values(object);
  return Array.isArray(object) ? values : values.concat(Object.keys(object));
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}
