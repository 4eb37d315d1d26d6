// The reader's work as a notebook. It has no outputs, and its parameters are still the original's.
import { make } from "../../figures/live/controls";
import type { Parameters } from "./messages";
import type { Workbook } from "./workbook";

/** A page does not check types, so Jupyter must not refuse a cell for them. */
const UNCHECKED = "// @ts-nocheck (Take this line out to have Jupyter check this cell's types.)\n";

/** This is longer than the puzzles' examples, and shorter than a line of a real input. */
const LONG = 64;
const PUZZLE_LINE = new RegExp(`[O#.]{${LONG}}|[<>]{${LONG}}`);

/** Gives the sentence to show: what was done, or why it was not. */
export function download(workbook: Workbook, given: Parameters): string {
  const { book } = workbook;
  const notebook = structuredClone(book.notebook);
  for (const { source, cell: original } of workbook.kept) {
    if (source === original.source) continue;
    if (holdsInput(source, given))
      return `Nothing was downloaded, because your code under “${original.heading}” seems to hold a puzzle input. Inputs should not be passed on, so take it out, and try again.`;
    for (const cell of notebook?.cells ?? [])
      if (cell.id === original.id) cell.source = UNCHECKED + source;
  }
  const name = `my-${book.file}`;
  const file = new Blob([JSON.stringify(notebook, null, 1)], { type: "application/x-ipynb+json" });
  make("a", { href: URL.createObjectURL(file), download: name }).click();
  return `Your code is in ${name}, and your input is not. To run it, type npm start in a clone of rockloop, and upload the file in JupyterLab.`;
}

/** Only letters, digits and the puzzles' symbols count, so an input is found however it is quoted. */
function holdsInput(source: string, given: Parameters): boolean {
  const essence = (text: string): string => text.replace(/\\[nr]|[^\w#.<>]/g, "");
  const starts = Object.values(given).map((it) =>
    essence(typeof it === "string" ? it : it.text).slice(0, 2 * LONG),
  );
  return (
    PUZZLE_LINE.test(source) ||
    starts.some((start) => start.length >= LONG && essence(source).includes(start))
  );
}
