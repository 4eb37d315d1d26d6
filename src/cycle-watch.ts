// `findCycle` and the two walkers keep the very states that a step returns. This refuses a step
// that changes a kept state, and a key that plainly lacks part of the state. It also ends a search
// that finds no repeat.
import { RockloopError } from "./error";

const MOST_BYTES = 500e6;
/** What a step costs is unknown here, so this one limit is on time, and not on work. */
const MOST_SECONDS = 25;
/** Roughly what it takes to keep one state's key, one object, and one value in an object. */
const [BYTES_PER_KEY, BYTES_PER_OBJECT, BYTES_PER_VALUE] = [100, 200, 16];
/** A state that is larger than this is not gone over in full after every step. */
const BYTES_CHECKED_PER_STEP = 20_000;

export class Watch<State> {
  private readonly kept = new KeptObjects();
  private readonly started = performance.now();
  private keyBytes = 0;
  /** Node can tell what an estimate cannot: whether two equal strings share their memory. */
  private memory = { atFirst: NaN, now: NaN, nextReading: 10 };

  constructor(
    private readonly key: (state: State) => string,
    private readonly states: readonly State[],
    private readonly firstSeen: ReadonlyMap<string, number>,
  ) {}

  /** The key of the state that comes next in `states`. */
  keyOf(state: State): string {
    if (state === undefined && this.states[0] !== undefined)
      refuse("the step returned nothing; make it return the next state");
    const key = this.key(state) as string | number | undefined;
    if (key === undefined || Object(key) === key)
      refuse("the key is not a string; return one, such as JSON.stringify(state)");
    const name = String(key);
    if (/\[object \w+\]/.test(name))
      refuse(`the key holds "[object …]" in place of what is in an object; use JSON.stringify`);
    this.kept.add(state);
    const earlier = this.firstSeen.get(name);
    if (earlier === undefined) this.keepToLimits(name);
    else {
      this.kept.refuseChanges();
      if (name.includes("{}") && collectionsIn(state) !== collectionsIn(this.states[earlier]))
        refuse("JSON writes a Map or a Set as {}; put [...it].sort() in the key in its place");
    }
    return name;
  }

  private keepToLimits(name: string): void {
    const { memory } = this;
    const elapsed = performance.now() - this.started;
    if (elapsed > memory.nextReading) {
      const { heapUsed, arrayBuffers } = globalThis.process?.memoryUsage?.() ?? {};
      memory.now = heapUsed + arrayBuffers;
      memory.atFirst ||= memory.now;
      memory.nextReading = elapsed + 10;
    }
    this.keyBytes += BYTES_PER_KEY + name.length;
    if (this.keyBytes + this.kept.bytes > MOST_BYTES || memory.now - memory.atFirst > MOST_BYTES)
      this.giveUp("that fit in memory");
    if (elapsed > 1000 * MOST_SECONDS) this.giveUp(`made in ${MOST_SECONDS} s`);
  }

  private giveUp(limit: string): never {
    const steps = this.states.length.toLocaleString("en");
    const advice =
      "leave out of the key whatever only grows, or use fastForward, which stores no states";
    throw new RockloopError(
      "budget",
      `findCycle: no key came back in the ${steps} steps ${limit}; ${advice}`,
    );
  }
}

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
class KeptObjects {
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

function refuse(cause: string): never {
  throw new RockloopError("input", `findCycle: ${cause}`);
}

/** All that is in a state's Maps and Sets, whatever the order of their entries. */
function collectionsIn(state: unknown): string {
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
