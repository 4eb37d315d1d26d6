// `findCycle` takes its key on trust. This refuses only a key that plainly lacks part of the state,
// and a step that spoils the stored states. It also ends a search that finds no repeat.
import { RockloopError } from "./error";
import { collectionsIn, KeptObjects } from "./kept-objects";

const MOST_BYTES = 500e6;
/** What a step costs is unknown here, so this one limit is on time, and not on work. */
const MOST_SECONDS = 25;
/** Roughly what it takes to keep a key, besides its characters. */
const BYTES_PER_KEY = 100;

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

function refuse(cause: string): never {
  throw new RockloopError("input", `findCycle: ${cause}`);
}
