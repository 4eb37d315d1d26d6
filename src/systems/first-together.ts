// The first step at which several independent parts are all ready.
//
// A part is ready at some steps of its tail, and after that at some remainders of its period. So the
// early steps are tried one by one, and for the later ones the remainders are combined.
import { count } from "../words";
import { Clock } from "./clock";
import { giveUp, refuse } from "./refusal";
import { smallestAllowed } from "./remainders";
import { isReadyAt, Part, Timetable, timetableOf } from "./timetable";

/** Parts are followed further and further, so that an early answer need not wait for a long loop. */
const HORIZONS = [12, 16, 18, 20, 22, 24, 27].map((power) => 2 ** power);

/** The first step, counting from 0, at which every part is ready. If there is none, `undefined`. */
export function firstTogether<State>(parts: readonly Part<State>[]): bigint | undefined;
/** The parts' states may be of different types. */
export function firstTogether(parts: readonly Part<unknown>[]): bigint | undefined;
export function firstTogether(parts: readonly Part<unknown>[]): bigint | undefined {
  if (!Array.isArray(parts))
    refuse("firstTogether: the parts must be in an array, as in firstTogether([a, b])");
  return Clock.during("firstTogether", (clock) => search(parts, clock));
}

function search(parts: readonly Part<unknown>[], clock: Clock): bigint | undefined {
  const follow = (i: number, horizon: number): Timetable =>
    timetableOf(parts[i], `firstTogether, parts[${i}]`, horizon, clock);
  const tables: Timetable[] = [];
  let tried = 0;
  for (const horizon of HORIZONS) {
    for (const i of parts.keys()) if (!tables[i]?.period) tables[i] = follow(i, horizon);
    const open = [...tables.keys()].filter((i) => !tables[i].period);
    const known =
      open.length > 0
        ? open.reduce((least, i) => Math.min(least, tables[i].ready.length), horizon)
        : tables.reduce((most, table) => Math.max(most, loopStart(table)), 0);
    for (; tried < known; tried++)
      if (tables.every((table) => isReadyAt(table, tried))) {
        // No loop has confirmed what these parts do, so they must do the same a second time.
        for (const i of open) refuseUnlessSame(tables[i], follow(i, tried + 1), i);
        return BigInt(tried);
      }
    if (tables.some((table) => isOver(table, tried))) return undefined;
    if (open.length === 0) {
      const later = smallestAllowed(
        tables.map((table) => lapFrom(table, tried)),
        clock,
      );
      return later === undefined ? undefined : BigInt(tried) + later;
    }
    if (clock.isLate) break;
  }
  giveUp(
    `firstTogether: the parts are not ready together in the first ${count(tried)} steps, and no state of parts[${tables.findIndex(({ period }) => !period)}] came back within the limits of the search; leave out of its state whatever only grows`,
  );
}

function loopStart({ ready, period = 0 }: Timetable): number {
  return ready.length - period;
}

/** Whether the part is never ready from `step` on. */
function isOver(table: Timetable, step: number): boolean {
  return !!table.period && !table.ready.includes(1, Math.min(step, loopStart(table)));
}

/** When the part is ready during one lap from `step` on. */
function lapFrom(table: Timetable, step: number): Uint8Array {
  return new Uint8Array(table.period ?? 0).map((_, i) => Number(isReadyAt(table, step + i)));
}

function refuseUnlessSame(first: Timetable, second: Timetable, index: number): void {
  if (second.ready.some((ready, step) => ready !== first.ready[step]))
    refuse(
      `firstTogether, parts[${index}]: two runs from the start were ready at different steps, so step or isReady depends on something outside the state; put every variable that changes into the state`,
    );
}
