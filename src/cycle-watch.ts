// `findCycle` is given anybody's system. This refuses the slips that would make its result wrong
// without a sign, and stops a system that does not repeat.
import { RockloopError } from "./error";

const MOST_BYTES = 500e6;
/** What a step costs is unknown here, so this one limit is on time, and not on work. */
const MOST_SECONDS = 25;
/** Roughly what Node needs to keep one state's entries in our tables, and one object or item. */
const [BYTES_PER_STATE, BYTES_PER_OBJECT, BYTES_PER_ITEM] = [160, 200, 24];

export class Watch<State> {
  private readonly digests: number[] = [];
  private readonly deadline = performance.now() + 1000 * MOST_SECONDS;
  private bytes = 0;

  constructor(
    private readonly states: State[],
    private readonly key: (state: State) => string,
  ) {}

  /** The key of the state that comes next in `states`. */
  keyOf(state: State): string {
    if (state === undefined && this.states[0] !== undefined)
      refuse("the step returned nothing; make it return the next state");
    const key = this.key(state) as string | number | undefined;
    if (key === undefined || Object(key) === key)
      refuse("the key is not a string; return one, such as JSON.stringify(state)");
    const written = String(key);
    if (/\[object \w+\]/.test(written))
      refuse(`the key holds "[object …]" in place of what is in an object; use JSON.stringify`);
    const { digest, bytes, hasCollection } = survey(state);
    if (hasCollection && written.includes("{}"))
      refuse("JSON writes a Map or a Set as {}; put [...it].sort() in the key in its place");
    this.digests.push(digest);
    this.bytes += BYTES_PER_STATE + bytes + 2 * written.length;
    if (this.bytes > MOST_BYTES) this.giveUp("that fit in memory");
    if (performance.now() > this.deadline) this.giveUp(`made in ${MOST_SECONDS} s`);
    return written;
  }

  /** The result, if every state is still what it was when it was stored. */
  orbit(tail: number, period: number): { tail: number; period: number; states: State[] } {
    if (this.states.some((state, i) => survey(state).digest !== this.digests[i]))
      refuse("the step changes a state that it was given; copy it first, as with structuredClone");
    return { tail, period, states: this.states };
  }

  private giveUp(limit: string): never {
    const steps = this.states.length.toLocaleString("en");
    const advice = "leave out of the key whatever only grows, or take independent parts one by one";
    throw new RockloopError(
      "budget",
      `findCycle: no key came back in the ${steps} steps ${limit}; ${advice}`,
    );
  }
}

function refuse(cause: string): never {
  throw new RockloopError("input", `findCycle: ${cause}`);
}

/** A digest of all that a value holds, about how large it is, and whether that has a Map or a Set. */
function survey(value: unknown): { digest: number; bytes: number; hasCollection: boolean } {
  let [digest, bytes, hasCollection] = [0, 0, false];
  if (typeof value === "string") return { digest, bytes: 2 * value.length, hasCollection };
  if (typeof value === "number") return { digest, bytes, hasCollection };
  const mix = (code: number): number =>
    (digest = Math.imul(digest ^ (digest >>> 15) ^ code, 0x1000193) + 1);
  const seen = new Set<object>();
  for (const waiting: unknown[] = [value]; waiting.length > 0;) {
    const item = waiting.pop();
    if (typeof item !== "object" || item === null) {
      const text = typeof item === "function" ? "" : String(item);
      for (let i = 0; i < text.length; i++) mix(text.charCodeAt(i));
      mix(-1);
      bytes += BYTES_PER_ITEM + (typeof item === "number" ? 0 : text.length);
    } else if (ArrayBuffer.isView(item)) {
      new Uint8Array(item.buffer, item.byteOffset, item.byteLength).forEach(mix);
      bytes += BYTES_PER_OBJECT + item.byteLength;
    } else if (!seen.has(item)) {
      seen.add(item);
      const isCollection = item instanceof Map || item instanceof Set;
      hasCollection ||= isCollection && item.size > 0;
      const items: unknown[] = Array.isArray(item)
        ? item
        : isCollection
          ? Array.from<unknown[]>(item.entries()).flat()
          : [
              ...Object.entries<unknown>(item as Record<string, unknown>).flat(),
              item instanceof Date && item.getTime(),
            ];
      mix(items.length);
      for (const inner of items) waiting.push(inner);
      bytes += BYTES_PER_OBJECT;
    }
  }
  return { digest, bytes, hasCollection };
}
