import { LIVE_TAG } from "../../figures/html";
import { make } from "../../live/controls";
import { findAll } from "./find";
import { listingKey, Output, outputsHtml } from "./outputs";

/** The outputs of the page's code cells, and the answers beside the form. */
export class CellView {
  private readonly cells = findAll("[data-cell]");
  private readonly listings = new Map(
    findAll("[data-listing]").map((listing) => [listing.dataset.listing, listing.outerHTML]),
  );
  private waiting: HTMLElement[] = [];

  /** How much of the run is over, from 0 to 1. */
  get share(): number {
    return 1 - this.waiting.length / this.cells.length;
  }

  /** Takes away all that came from the last input. */
  begin(): void {
    this.waiting = this.cells;
    this.explain("Waiting for the cells above…");
  }

  draw(index: number, outputs: readonly Output[]): void {
    const html = outputsHtml(outputs, (listing) => this.listings.get(listingKey(listing)) ?? "");
    const isIt = ({ dataset }: HTMLElement): boolean => dataset.cell === `${index}`;
    // The reader may be playing with a figure that the input does not change.
    for (const cell of this.waiting.filter(isIt))
      if (dependsOnInput(cell) || !cell.querySelector(LIVE_TAG)) cell.innerHTML = html;
    this.waiting = this.waiting.filter((cell) => !isIt(cell));
  }

  /** Puts a line in place of the outputs that are still to be drawn from the input. */
  explain(line: string): void {
    for (const cell of this.waiting.filter(dependsOnInput))
      cell.replaceChildren(
        ...cell.querySelectorAll("[data-listing]"),
        cell.id === "answers" ? "" : make("p", { className: "missing" }, line),
      );
  }
}

function dependsOnInput({ id, dataset }: HTMLElement): boolean {
  return id === "answers" || "input" in dataset;
}
