import { LIVE_TAG } from "../../figures/html";
import { make } from "../controls";
import { find, findAll } from "./find";
import { listingKey, Output, outputsHtml } from "./outputs";

/** The outputs of the page's code cells, and the copy of the answers beside the form. */
export class CellView {
  private readonly cells = findAll(".outputs");
  private readonly answers = find("#answers");
  private readonly listings = new Map(
    findAll("[data-listing]").map((listing) => [listing.dataset.listing, listing.outerHTML]),
  );
  private drawn = 0;

  /** How much of the run is over, from 0 to 1. */
  get share(): number {
    return this.drawn / this.cells.length;
  }

  /** Takes away all that came from the last input. */
  begin(): void {
    this.drawn = 0;
    this.answers.replaceChildren();
    this.explain("Waiting for the cells above…");
  }

  drawNext(outputs: readonly Output[]): void {
    const cell = this.cells[this.drawn++];
    // The reader may be playing with it.
    if (!dependsOnInput(cell) && cell.querySelector(LIVE_TAG)) return;
    const html = outputsHtml(outputs, (listing) => this.listings.get(listingKey(listing)) ?? "");
    cell.innerHTML = html;
    if ("answers" in cell.dataset) this.answers.insertAdjacentHTML("beforeend", html);
  }

  /** Puts a line in place of the outputs that are still to be drawn from the input. */
  explain(line: string): void {
    for (const cell of this.cells.slice(this.drawn).filter(dependsOnInput))
      cell.replaceChildren(
        ...cell.querySelectorAll("[data-listing]"),
        make("p", { className: "missing" }, line),
      );
  }
}

function dependsOnInput(cell: HTMLElement): boolean {
  return "input" in cell.dataset;
}
