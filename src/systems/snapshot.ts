// All that a state held at one moment.
//
// A step is never given a copy of a state, since a copy can behave differently: in a copy,
// `state.heading === NORTH` is false, and `state.grid` is no longer the `grid` that a helper reads.
// So a snapshot notes what each of the state's own objects holds, and can later put that back into
// those very objects. That is also why `structuredClone` and the libraries that compare or
// serialise values will not do here.
import { count } from "../words";
import {
  areAlike,
  blankLike,
  Contents,
  contentsOf,
  fill,
  hiddenIn,
  isObject,
  lengthOf,
  Slot,
} from "./contents";
import { giveUp, isInexact, refuse, refuseInexact } from "./refusal";

/** The size of the largest state. A number counts 1, and so do two characters of a string. */
const MOST_VALUES = 5_000_000;
const VALUES_PER_OBJECT = 25;

/** The slots that lead from a state to one value in it. */
export type Path = Slot[];

interface Entry {
  object: object;
  /** Objects are numbered as they are found, the shallowest first. */
  index: number;
  holder?: Entry;
  slot: Slot;
  contents: Contents;
}

export class Snapshot<State> {
  private readonly entries = new Map<unknown, Entry>();
  private size = 0;

  /** Refuses a state that cannot be seen in full, or that holds an inexact number. */
  constructor(private readonly state: State) {
    this.note(state, undefined, "");
    // This loop also reaches the entries that it adds.
    for (const entry of this.entries.values()) {
      const { items, keys, properties } = entry.contents;
      properties.forEach((property, i) => {
        if (!("value" in property)) refuseHidden(entry, keys[i], "a getter or a setter");
        this.note(property.value, entry, keys[i]);
      });
      items.forEach((item, i) => this.note(item, entry, i));
    }
  }

  /** Equal states hold the same values in the same order, and share objects in the same way. */
  equals(other: Snapshot<State>): boolean {
    const isSame = (mine: unknown, theirs: unknown): boolean =>
      isObject(mine)
        ? this.entries.get(mine)?.index === other.entries.get(theirs)?.index
        : Object.is(mine, theirs);
    const theirs = [...other.entries.values()];
    return (
      isSame(this.state, other.state) &&
      [...this.entries.values()].every(({ contents }, i) =>
        areAlike(contents, theirs[i].contents, isSame),
      )
    );
  }

  /** Places where the two may hold different numbers, strings and the like, the shallowest first. */
  *differences(other: Snapshot<State>): Generator<Path> {
    if (!isObject(this.state)) yield [];
    const differs = (mine: unknown, theirs: unknown): boolean =>
      !isObject(mine) && !Object.is(mine, theirs);
    const others = [...other.entries.values()];
    for (const entry of this.entries.values()) {
      const { items, keys, properties } = entry.contents;
      const theirs = others.at(entry.index)?.contents;
      for (const [i, key] of keys.entries())
        if (key !== theirs?.keys[i] || differs(properties[i].value, theirs.properties[i].value))
          yield pathTo(entry, key);
      for (let i = 0; i < items.length; i++)
        if (differs(items[i], theirs?.items[i])) yield pathTo(entry, i);
    }
  }

  /** Whether any of the state's objects has been changed since. */
  isOutdated(): boolean {
    return [...this.entries.values()].some(hasChanged);
  }

  /** Undoes every change to the state's objects, and returns the state. */
  restore(): State {
    for (const entry of [...this.entries.values()].filter(hasChanged)) {
      fill(entry.object, entry.contents, (value) => value);
      if (hasChanged(entry))
        refuse("the step changes an object and then freezes it; change a copy of the object");
    }
    return this.state;
  }

  /** The state as it was. Objects that have changed since, and those that hold them, are made anew. */
  rebuild(): State {
    const holders = new Map([...this.entries.keys()].map((object) => [object, [] as Entry[]]));
    for (const entry of this.entries.values()) {
      for (const item of entry.contents.items) holders.get(item)?.push(entry);
      for (const { value } of entry.contents.properties) holders.get(value)?.push(entry);
    }
    const stale = new Set([...this.entries.values()].filter(hasChanged));
    for (const { object } of stale) holders.get(object)?.forEach((holder) => stale.add(holder));
    const copies = new Map<unknown, object>();
    for (const { object } of stale) copies.set(object, blankLike(object));
    const swap = (value: unknown): unknown => copies.get(value) ?? value;
    for (const { object, contents } of stale) fill(swap(object) as object, contents, swap);
    return swap(this.state) as State;
  }

  private note(value: unknown, holder: Entry | undefined, slot: Slot): void {
    if (typeof value === "string") this.grow(value.length / 2);
    else if (typeof value === "function") refuseHidden(holder, slot, "a function");
    else if (isInexact(value)) refuseInexact(nameOf(pathTo(holder, slot)), value);
    else if (isObject(value) && !this.entries.has(value)) {
      const hidden = hiddenIn(value);
      if (hidden) refuseHidden(holder, slot, hidden);
      this.grow(VALUES_PER_OBJECT + lengthOf(value));
      const contents = contentsOf(value);
      this.grow(4 * contents.keys.length);
      this.entries.set(value, { object: value, index: this.entries.size, holder, slot, contents });
    }
  }

  private grow(values: number): void {
    if ((this.size += values) > MOST_VALUES)
      giveUp(
        `the state has more than the limit of about ${count(MOST_VALUES)} values, or ${count(MOST_VALUES / (2 * VALUES_PER_OBJECT))} objects; leave out of the state whatever only grows, and whatever never changes`,
      );
  }
}

function hasChanged({ object, contents }: Entry): boolean {
  return !areAlike(contents, contentsOf(object), Object.is);
}

function pathTo(holder: Entry | undefined, slot: Slot): Path {
  const path: Path = [];
  for (; holder; { holder, slot } = holder) path.push(slot);
  return path.reverse();
}

/** Such as `state.robots[2].x`. */
export function nameOf(path: Path): string {
  const written = path.map((slot) =>
    typeof slot === "string" && /^[a-z_$][\w$]*$/i.test(slot) ? `.${slot}` : `[${String(slot)}]`,
  );
  return path.length === 0 ? "the state" : `state${written.join("").slice(0, 80)}`;
}

function refuseHidden(holder: Entry | undefined, slot: Slot, what: string): never {
  refuse(
    `${nameOf(pathTo(holder, slot))} is ${what}, so two states cannot be compared in full; keep what changes in public fields, arrays, Maps and Sets, and keep what never changes outside the state`,
  );
}
