// One call of the library: its clock, and the starts that it borrows. A step may change the reader's
// `start`, so when the call ends, however it ends, we put back what each start held.
import { Budget } from "../common/budget";
import { KEPT, refuse } from "./refusals";
import { Contents, Fields, hasChanged, isList, isObject, Snapshot, snapshotOf } from "./snapshot";

/** What a step costs is unknown here, so this limit is on time, and not on work. */
export const MOST_SECONDS = 25;

export type Loan<State = unknown> = { start: Snapshot<State>; state: State };
/** `clock` gives the milliseconds so far, and reports progress. There is `room` for so many hashes. */
export type Call = { loans: Loan[]; clock: () => number; room: number };

/** Objects of a start that were gone from the state when a call ended. Its step may have kept them. */
const dropped = new WeakSet<object>();

export function during<Result>(task: string, work: (call: Call) => Result): Result {
  const [loans, started, budget] = [[] as Loan[], performance.now(), new Budget(task)];
  const clock = (): number => (budget.spend(50_000), performance.now() - started);
  // Jupyter's Stop skips `finally`, and then this timer puts the starts back.
  const timer = setTimeout(() => loans.forEach(putBack));
  try {
    return budget.during(() => work({ loans, clock, room: 2 ** 25 }));
  } finally {
    clearTimeout(timer);
    loans.forEach(putBack);
  }
}

export function putBack({ start, state }: Loan): void {
  const { found } = snapshotOf(state);
  for (const { object } of start.objects) if (!found.has(object)) dropped.add(object);
  start.objects.filter(hasChanged).forEach(fill);
}

/** A step that swaps two buffers keeps one. If that is now the state too, it reads what it writes. */
export function refuseKeptBuffer({ start, state }: Loan): void {
  const written = start.objects.filter((it) => dropped.has(it.object) && hasChanged(it));
  const { found } = snapshotOf(written.length > 0 && state);
  if (written.some(({ object }) => found.has(object))) refuse(KEPT);
}

/** The state as it was. Objects that have changed since, and those that hold them, are made anew. */
export function rebuild<State>({ state, objects }: Snapshot<State>): State {
  const stale = new Set(objects.filter(hasChanged));
  if (stale.size === 0) return state;
  const holders = new Map<unknown, Contents[]>(objects.map(({ object }) => [object, []]));
  for (const it of objects) it.values.filter(isObject).forEach((v) => holders.get(v)?.push(it));
  for (const { object } of stale) holders.get(object)?.forEach((holder) => stale.add(holder));
  const copies = new Map<unknown, object>([...stale].map((it) => [it.object, blank(it.object)]));
  for (const it of stale) {
    const object = copies.get(it.object)!;
    fill({ ...it, object, values: it.values.map((value) => copies.get(value) ?? value) });
    Object.setPrototypeOf(object, Object.getPrototypeOf(it.object) as object);
  }
  return copies.get(state) as State;
}

function blank(like: object): object {
  if (isList(like)) return Array.isArray(like) ? [] : Uint8Array.prototype.slice.call(like);
  return like instanceof Map ? new Map() : like instanceof Set ? new Set() : {};
}

function fill({ object, keys, sorted, values }: Contents): void {
  const items = values.slice(0, values.length - keys.length);
  if (Array.isArray(object)) Reflect.set(object, "length", 0);
  for (const key of Object.keys(object).reverse()) Reflect.deleteProperty(object, key);
  if (object instanceof Map || object instanceof Set) object.clear();
  if (object instanceof Set) items.forEach((item) => Set.prototype.add.call(object, item));
  else if (!(object instanceof Map)) Object.assign(object, items);
  else
    items.splice(items.length / 2).forEach((v, i) => Map.prototype.set.call(object, items[i], v));
  const fields = new Map(sorted.map((key, i) => [key, values.at(i - sorted.length)]));
  for (const key of keys) (object as Fields)[key] = fields.get(key);
}
