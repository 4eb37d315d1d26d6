// Which of a notebook's cells a reader may edit, and what a page needs in order to run those.
import type { ICell } from "@jupyterlab/nbformat";
import { unescape } from "html-escaper";
import { isTagged, joined, Notebook } from "../tools/run-notebook";
import { markdownHtml, withoutTags } from "./markdown";
import type { EditableCell } from "./page/kept-code";

export function isEditable(cell: ICell): boolean {
  return isTagged(cell, "editable");
}

/** The code cells straight after an editable one are its check. */
function checksOf({ cells }: Notebook, cell: ICell): ICell[] {
  const after = isEditable(cell) ? cells.slice(cells.indexOf(cell) + 1) : [];
  const end = after.findIndex((it) => it.cell_type !== "code" || isEditable(it));
  return end < 0 ? after : after.slice(0, end);
}

/** `code` are the cells that the page runs. */
export function editableAmong(notebook: Notebook, code: readonly ICell[]): EditableCell[] {
  return code.filter(isEditable).map((cell) => ({
    index: code.indexOf(cell),
    checks: checksOf(notebook, cell).map((it) => code.indexOf(it)),
    id: cell.id as string,
    source: joined(cell.source),
    heading: headingOver(notebook, cell),
  }));
}

function headingOver({ cells }: Notebook, cell: ICell): string {
  const above = cells.slice(0, cells.indexOf(cell)).filter((it) => it.cell_type === "markdown");
  const headings = above.flatMap(({ source }) => joined(source).match(/^#+ .*/gm) ?? []);
  return unescape(withoutTags(markdownHtml(headings.at(-1) ?? ""))).trim();
}

export function withoutOutputs(notebook: Notebook): Notebook {
  const unrun = (cell: ICell): ICell =>
    cell.cell_type === "code" ? { ...cell, outputs: [], execution_count: null } : cell;
  return { ...notebook, cells: notebook.cells.map(unrun) };
}
