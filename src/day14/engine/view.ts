import { Platform } from "./platform";
import { Ties, watchRanges } from "./ranges";

/** What a search gets of the platform. It can spin it and look at it, and cannot write to it. */
export class PlatformView {
  readonly #platform: Platform;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  get spins(): number {
    return this.#platform.spins;
  }

  get hash(): number {
    return this.#platform.hash;
  }

  get segmentCount(): number {
    return this.#platform.tops.length;
  }

  spin(): void {
    this.#platform.spin();
  }

  /** Spins on, and gives the ties that showed. */
  watch(spins: number): Ties {
    const ranges = watchRanges(this.#platform, spins);
    return { forEachTie: (visit) => ranges.forEachTie(visit) };
  }
}
