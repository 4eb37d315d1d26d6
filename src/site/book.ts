// Which of a notebook's cells a reader may edit, and what a page needs in order to run those.
import type { ICell } from "@jupyterlab/nbformat";
import { unescape } from "html-escaper";
import { isTagged, joined, Notebook } from "../tools/run-notebook";
import { markdownHtml, withoutTags } from "./markdown";
import type { Book } from "./page/workbook";

export function isEditable(cell: ICell): boolean {
  return isTagged(cell, "editable");
}

/** The code cells straight after an editable one are its check. */
export function checksOf({ cells }: Notebook, cell: ICell): ICell[] {
  const after = isEditable(cell) ? cells.slice(cells.indexOf(cell) + 1) : [];
  const end = after.findIndex((it) => it.cell_type !== "code" || isEditable(it));
  return end < 0 ? after : after.slice(0, end);
}

/** `code` are the cells that the page runs. */
export function bookOf(
  notebook: Notebook,
  code: readonly ICell[],
): Pick<Book, "notebook" | "cells"> {
  const headingOver = (cell: ICell): string => {
    const above = notebook.cells.slice(0, notebook.cells.indexOf(cell));
    const prose = above.filter((it) => it.cell_type === "markdown").map((it) => joined(it.source));
    const heading =
      prose
        .join("\n")
        .match(/^#+ .*/gm)
        ?.at(-1) ?? "";
    return unescape(withoutTags(markdownHtml(heading))).trim();
  };
  const unrun = (cell: ICell): ICell =>
    cell.cell_type === "code" ? { ...cell, outputs: [], execution_count: null } : cell;
  return {
    notebook: { ...notebook, cells: notebook.cells.map(unrun) },
    cells: code.map((cell) => ({
      id: cell.id as string,
      source: joined(cell.source),
      heading: isEditable(cell) ? headingOver(cell) : undefined,
    })),
  };
}
