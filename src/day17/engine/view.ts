import { Tower } from "./tower";

/** Lets the search drop rocks and read where they landed, but not write to the tower's arrays. */
export class TowerView {
  readonly #tower: Tower;

  constructor(tower: Tower) {
    this.#tower = tower;
  }

  get jets(): string {
    return this.#tower.jets;
  }

  get rocks(): number {
    return this.#tower.rocks;
  }

  dropUntil(rocks: number): void {
    this.#tower.dropUntil(Math.floor(rocks));
  }

  spend(work: number): void {
    this.#tower.budget.spend(Math.max(0, work || 0));
  }

  height(moment: number): number {
    return this.#tower.heights[moment];
  }

  nextJet(moment: number): number {
    return this.#tower.nextJets[moment];
  }

  restRow(moment: number): number {
    return this.#tower.restRows[moment];
  }

  restBits(moment: number): number {
    return this.#tower.restBits[moment];
  }
}
