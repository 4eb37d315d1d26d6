import { Grouping } from "./grouping";
import { Platform, segmentOf, signOf } from "./platform";

/** About 130 MB of loads. */
const MOST_LOADS_KEPT = 2 ** 24;

/** Follows each part from now until it first comes back to its present state. */
export class PartHistory {
  readonly start: number;
  readonly startLoad: number;
  /** For each part, how far its load was from the starting one after 0, 1, 2, … spins. */
  readonly loads: number[][];
  /** For each east segment, how many more rocks it holds than at the start. */
  private readonly surplus: Int32Array;
  /** For each part, its east segments' surpluses added up without their signs. */
  private readonly distance: Int32Array;
  private readonly load: Float64Array;
  private partsAway: number[];
  private loadsKept = 0;

  constructor(
    private readonly platform: Platform,
    private readonly grouping: Grouping,
  ) {
    this.start = platform.spins;
    this.startLoad = platform.load;
    this.loads = Array.from({ length: grouping.count }, () => [0]);
    this.surplus = new Int32Array(platform.eastTops.length);
    this.distance = new Int32Array(grouping.count);
    this.load = new Float64Array(grouping.count);
    this.partsAway = [...this.loads.keys()];
  }

  get allBack(): boolean {
    return this.partsAway.length === 0;
  }

  get isFull(): boolean {
    return this.loadsKept > MOST_LOADS_KEPT;
  }

  /** Call after every spin. A part is back when its distance from the start is 0. */
  record(): void {
    const { changes, eastward, taken } = this.platform;
    for (let i = eastward; i < taken; i++)
      this.addRocks(segmentOf(changes[i]), signOf(changes[i]));
    this.partsAway = this.partsAway.filter((part) => this.distance[part] > 0);
    for (const part of this.partsAway) this.loads[part].push(this.load[part]);
    this.loadsKept += this.partsAway.length;
  }

  private addRocks(segment: number, rocks: number): void {
    const { memory, weightsAt, tilts } = this.platform.segments;
    const index = segment - tilts[3].from;
    const part = this.grouping.partOf(segment);
    const before = this.surplus[index];
    const after = before + rocks;
    this.surplus[index] = after;
    this.distance[part] += Math.abs(after) - Math.abs(before);
    this.load[part] += rocks * memory[weightsAt + segment];
  }
}
