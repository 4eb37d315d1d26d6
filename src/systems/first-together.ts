// The first step at which several independent parts are all ready. A part is ready at some steps of
// its tail, and then at some remainders of its period. So the early steps are tried one by one, and
// for the later ones the remainders are combined, as in the Chinese remainder theorem.
import { commonPeriod } from "../cycle";
import { Call, during, MOST_SECONDS, putBack } from "./call";
import { refuse } from "./refusals";
import { snapshotOf } from "./snapshot";
import { Repeating, walk } from "./walk";

/** `isReady` must not change the state. */
export type Part<State> = Repeating<State> & { isReady(state: State): boolean };
type Parts = readonly Part<unknown>[];
/** As long as a part's period, with a 1 at each remainder at which the part is ready. */
type Lap = Uint8Array;

/** The first step, counting from 0, at which every part is ready. If there is none, `undefined`. */
export function firstTogether<State>(parts: readonly Part<State>[]): bigint | undefined;
/** The parts' states may be of different types. */
export function firstTogether(parts: Parts): bigint | undefined;
export function firstTogether(parts: Parts): bigint | undefined {
  if (!(parts instanceof Array)) refuse("put the parts in an array, as in firstTogether([a, b])");
  return during("firstTogether", (call) => {
    const laps: Lap[] = [];
    const tables = parts.map((_, i) => timetable(parts, i, laps, call));
    let t = 0n;
    for (; laps.length < parts.length; t++) {
      if (tables.map((it) => it.next().value === true).every(Boolean)) return t;
      if (laps.some((lap) => lap.length === 0)) return undefined;
    }
    const first = (some: Lap[]): bigint | undefined => allowedBy(some, t, call).next().value;
    // Two parts may exclude each other, as "even" and "odd" do. Among many, that is slow to show.
    const fit = laps.every((a, i) => laps.slice(0, i).every((b) => first([a, b]) !== undefined));
    const share = (lap: Lap): number => lap.reduce((a, b) => a + b) / lap.length;
    return fit ? first(laps.sort((a, b) => share(b) - share(a))) : undefined;
  });
}

/** Whether a part is ready at step 0, 1, 2, …. Once its lap says all, that is added to `laps`. */
function* timetable(parts: Parts, i: number, laps: Lap[], call: Call): Generator<boolean> {
  let [lap, t] = [new Uint8Array(), 0];
  function* walking(): Generator<boolean> {
    for (const at of walk(parts[i], `parts[${i}]`, call)) {
      const ready: unknown = parts[i].isReady?.(at.state);
      if (typeof ready !== "boolean") refuse(`parts[${i}].isReady must return true or false`);
      if (at.loop?.from === at.steps) lap = new Uint8Array(at.loop.period);
      [lap[t++ % lap.length], at.seen] = [Number(ready), { ready }];
      yield ready;
    }
  }
  // A step may change an object that a later part starts from. Then this part goes first, alone.
  const { found } = snapshotOf(parts.slice(i + 1).map((it) => it?.start));
  const isShared = snapshotOf(parts[i]?.start).objects.some(({ object }) => found.has(object));
  const early = isShared ? [...walking()] : walking();
  if (isShared) putBack(call.loans.at(-1)!);
  yield* early;
  laps.push(lap.includes(1) ? lap : new Uint8Array());
  for (;;) yield lap[t++ % lap.length] === 1;
}

/** The steps from `from` on that all these laps allow, in order. The strictest lap should be last. */
function* allowedBy(laps: Lap[], from: bigint, call: Call): Generator<bigint, undefined> {
  if (laps.length === 0) for (;;) yield from++;
  const [length, period] = [BigInt(laps[0].length), commonPeriod(laps.map((it) => it.length))];
  // Those of one common period give all the later ones, unless they are too many to keep.
  const found: bigint[] = [];
  let tried = 0;
  for (const step of allowedBy(laps.slice(1), from, call)) {
    if (step >= from + period && found.length < 1e6) break;
    if (++tried % 1000 === 0 && call.clock() > 1000 * MOST_SECONDS)
      refuse("the parts are ready at too many remainders to combine; check isReady", "budget");
    if (!laps[0][Number(step % length)]) continue;
    if (found.length < 1e6) found.push(step);
    yield step;
  }
  for (let lead = period; found.length > 0; lead += period) for (const it of found) yield it + lead;
}
