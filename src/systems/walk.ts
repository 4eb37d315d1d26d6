// Follows a reader's system a step at a time, and forwards only.
import { count } from "../common/words";
import { Call, Loan, MOST_SECONDS, refuseKeptBuffer } from "./call";
import { hashOf, lastSize } from "./hash";
import { giveUp, OUTSIDE, placesIn, refuse, refuseOddFields, TOO_LARGE } from "./refusals";
import { areEqual, snapshotOf } from "./snapshot";

/** `step` returns the next state. It may change the state that it is given, and return that. */
export type Repeating<State> = { start: State; step(state: State): State };
/** What the hashes suggest, once one has come up again at step `from`. */
export type Loop = { tail?: number; period: number; from: number; isProved: boolean };
/** The caller notes in `seen` what the reader's `gains` or `isReady` says of the state. */
export type Position<S> = Loan<S> & { steps: number; loop?: Loop; seen?: object };

/** What is too slow to check at every step is checked at these. */
const isCheckpoint = (n: number): boolean => n <= 8 || (n & (n - 1)) === 0;

/** Yields its position before each step, and at the end. Messages call the system `name`. */
export function* walk<S>(system: Repeating<S>, name: string, call: Call): Generator<Position<S>> {
  if (typeof system?.step !== "function" || system.start === undefined)
    refuse("a system needs a start and a step, as in { start: 3, step: (x) => (x * x) % 255 }");
  const [start, seer] = [snapshotOf(system.start), "isReady" in system ? "isReady" : "gains"];
  const at: Position<S> = { start, state: start.state, steps: 0 };
  const visits = new Map<number, { steps: number; seen?: string }>();
  const [hashes, history] = [[] as number[], [] as Map<string, unknown>[]];
  const hashNow = (): number => hashOf(at.state) ?? giveUp(TOO_LARGE, history);
  let hash = hashNow();
  refuseOddFields(start);
  call.loans.push(at);

  function advance(visit?: { seen?: string }): void {
    const seen = visit && at.seen && Object.entries(at.seen).sort().join();
    if (visit && seen !== (visit.seen ??= seen)) refuse(`${name}.${seer} ${OUTSIDE}`);
    if (at.seen && !at.loop && isCheckpoint(at.steps) && hashNow() !== hash)
      refuse(`${name}.${seer} changes the state; let it work on structuredClone(state)`);
    at.state = system.step(at.state);
    at.steps++;
    if (at.state === undefined)
      refuse(`step ${count(at.steps)} returned nothing; make the step return the next state`);
    if (isCheckpoint(at.steps)) refuseKeptBuffer(at);
    if (isCheckpoint(at.steps)) history.push(placesIn(at.state));
    // Reading the clock takes longer than a quick step, so after a while it is read less often.
    if ((at.steps < 4096 || at.steps % 64 === 0) && call.clock() > 1000 * MOST_SECONDS)
      giveUp(`we could prove no loop for ${name}.step in ${MOST_SECONDS} s`, history);
  }

  // Keep a hash of each state. One that comes up again suggests the tail and the period.
  for (; !visits.has(hash); hash = hashNow()) {
    if (call.room-- > 0) hashes.push(hash);
    // Only 256 steps of each doubling can be looked up, so a loop is noticed at most 0.4% late.
    const isKept = at.steps % (1 << Math.max(0, 23 - Math.clz32(at.steps))) === 0;
    yield at;
    advance(isKept ? visits.set(hash, { steps: at.steps }).get(hash) : undefined);
  }
  const [from, first] = [at.steps, visits.get(hash)!.steps];
  const period = from - first;
  let tail = first === 0 || from === hashes.length ? first : undefined;
  while (tail && hashes[tail - 1] === hashes[tail - 1 + period]) tail--;
  const loop: Loop = (at.loop = { tail, period, from, isProved: false });
  let mark = snapshotOf(at.state);
  refuseOddFields(mark);

  // Walk on until the very same state is back. A short loop may come back by chance, so we also
  // compare the hashes with the last lap's, for as long as that costs little.
  const most = Math.min(500, 20_000 / lastSize());
  const isEarly = (made: number): boolean => made < 12 || (made < most && call.clock() < 250);
  for (let laps = 1; !loop.isProved || isEarly(at.steps - from); laps++) {
    for (let step = first; step < from; step++) {
      const before = step === first ? hash : isEarly(at.steps - from) ? hashes[step] : undefined;
      if (before !== undefined && hashNow() !== before) refuse(`${name}.step ${OUTSIDE}`);
      yield at;
      advance(before === undefined ? undefined : visits.get(before));
    }
    // States that look the same may share their objects in another way. That takes more laps.
    loop.isProved ||= areEqual(snapshotOf(at.state), mark);
    if (!loop.isProved && isCheckpoint(laps)) mark = snapshotOf(at.state);
  }
  yield at;
}
