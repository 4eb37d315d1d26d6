// A state that the walker hopes to come back to.
//
// To compare it in full with every later state would be slow, above all where most of the state
// never changes. So a mark knows a few places where states have differed before. A difference in
// one of them settles the matter, and only if there is none are the whole states compared.
import { isCollection, isObject, valueIn } from "./contents";
import { isInexact, refuseInexact } from "./refusal";
import { nameOf, Path, Snapshot } from "./snapshot";

const MOST_PLACES = 16;
/** What a place is taken to hold if it holds an object. Only a full comparison looks further. */
const AN_OBJECT = {};

interface Place {
  path: Path;
  /** What the marked state holds there. */
  value: unknown;
  /** It lies within a Map or a Set, which has to be read from its first entry on. */
  isSlow: boolean;
}

export class Mark<State> {
  readonly snapshot: Snapshot<State>;
  private places: Place[] = [];

  constructor(state: State, earlier?: Mark<State>) {
    this.snapshot = new Snapshot(state);
    if (earlier) this.learn(state, earlier.snapshot);
  }

  /** Also refuses an inexact number in one of the places, since those are the numbers that change. */
  matches(state: State): boolean {
    let differs = false;
    for (const { path, value, isSlow } of this.places) {
      if (differs && isSlow) continue;
      const found = valueAt(state, path);
      if (isInexact(found)) refuseInexact(nameOf(path), found);
      differs ||= !Object.is(found, value);
    }
    if (differs) return false;
    const other = new Snapshot(state);
    if (other.equals(this.snapshot)) return true;
    this.learn(this.snapshot.rebuild(), other);
    return false;
  }

  /** Adds places where the marked state differs from another, and forgets the oldest. */
  private learn(marked: State, other: Snapshot<State>): void {
    const added: Place[] = [];
    for (const differences of [
      this.snapshot.differences(other),
      other.differences(this.snapshot),
    ]) {
      for (const path of differences) {
        added.push({ path, value: valueAt(marked, path), isSlow: isSlow(marked, path) });
        if (added.length === MOST_PLACES / 2) break;
      }
      if (added.length > 0) break;
    }
    this.places = [...this.places, ...added].slice(-MOST_PLACES);
  }
}

function valueAt(state: unknown, path: Path): unknown {
  let value = state;
  for (const slot of path) value = isObject(value) ? valueIn(value, slot) : undefined;
  return isObject(value) ? AN_OBJECT : value;
}

function isSlow(state: unknown, path: Path): boolean {
  let value = state;
  for (const slot of path) {
    if (!isObject(value)) break;
    if (typeof slot === "number" && isCollection(value)) return true;
    value = valueIn(value, slot);
  }
  return false;
}
