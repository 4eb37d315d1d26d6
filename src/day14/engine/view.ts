import { Platform } from "./platform";
import { Ties, watchRanges } from "./ranges";

/** Lets the search spin the platform and look at it, but not write to the platform's tables. */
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

  /** Makes some more spins, and returns the ties that appeared in them. */
  watch(spins: number): Ties {
    const ranges = watchRanges(this.#platform, spins);
    return { forEachTie: (visit) => ranges.forEachTie(visit) };
  }
}
