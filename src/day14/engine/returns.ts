import { Parts } from "./parts";
import { Platform, segmentOf, signOf } from "./platform";

/** About 130 MB of loads. */
const MOST_LOADS_KEPT = 2 ** 24;

/** Follows each part from now until it first comes back to its present state. */
export class Returns {
  /** For each part, how far its load was from the starting one after 0, 1, 2, … spins. */
  readonly loads: number[][];
  /** For each east segment, how far its count is from the starting one. */
  private readonly offBy: Int32Array;
  /** For each part, the number of its east segments that differ from the start. */
  private readonly differences: Int32Array;
  private readonly load: Float64Array;
  private away: number[];
  private kept = 0;

  constructor(
    private readonly platform: Platform,
    private readonly parts: Parts,
  ) {
    this.offBy = new Int32Array(platform.tops.length - platform.segments.tilts[3].from);
    this.differences = new Int32Array(parts.count);
    this.load = new Float64Array(parts.count);
    this.loads = Array.from({ length: parts.count }, () => [0]);
    this.away = this.loads.map((_, part) => part);
  }

  get allBack(): boolean {
    return this.away.length === 0;
  }

  get isFull(): boolean {
    return this.kept > MOST_LOADS_KEPT;
  }

  /** Call after every spin. */
  record(): void {
    const { changes, eastward, taken, segments } = this.platform;
    const east = segments.tilts[3].from;
    for (let i = eastward; i < taken; i++) {
      const segment = segmentOf(changes[i]);
      const sign = signOf(changes[i]);
      const part = this.parts.partOf[segment];
      const offBy = (this.offBy[segment - east] += sign);
      this.differences[part] += +(offBy !== 0) - +(offBy !== sign);
      this.load[part] += sign * segments.memory[segments.weight + segment];
    }
    this.away = this.away.filter((part) => this.differences[part] > 0);
    for (const part of this.away) this.loads[part].push(this.load[part]);
    this.kept += this.away.length;
  }
}
