// What a page has for the cells that a reader may edit. page/task.ts and page/writing.ts work it.
import { escape } from "html-escaper";
import { anchorOf } from "./markdown";
import type { Book } from "./page/workbook";

export const WORK_ID = "your-work";

type Cell = Book["cells"][0];

const NOT_KEPT = `<p class="notice code-not-kept" hidden>This browser is not keeping your code. Download it before you leave the page.</p>`;

export const DOWNLOAD = `<div class="buttons" data-needs-script hidden>
<button class="download">Download your code as a notebook</button><p role="status"></p></div>`;

/** `indices` are the code cells that run together, of which `cell` is the first. */
export function taskHtml(
  cell: Cell,
  indices: readonly number[],
  code: string,
  outputs: string,
): string {
  const top =
    cell.heading === undefined
      ? code
      : `<div class="editor">${code}</div>
<div class="row buttons" hidden><button class="run">Run</button><button class="reset">Reset</button>
<button class="undo" hidden>Undo reset</button><b class="done" hidden>✓ Done</b><small>Shift-Enter runs the cell. To leave it, press Esc and then Tab.</small></div>
${NOT_KEPT}<p class="changed"></p>`;
  return `<div class="cell task" id="code-${escape(cell.id)}" data-cells="${indices.join(" ")}">${top}
<div aria-live="polite"><p class="status"></p><div class="outputs">${outputs}</div></div></div>`;
}

/** Says how the editors work, and lists the `steps`, if the notebook checks any. */
export function workHtml(steps: readonly Cell[]): string {
  const links = steps.map(
    ({ id, heading = "" }) =>
      `<li><a href="#${escape(anchorOf(heading))}" data-task="code-${escape(id)}">${escape(heading)}<span hidden> ✓ done</span></a></li>`,
  );
  const progress = `<p><b>You have done <span class="count">0</span> of these ${steps.length}.</b></p>
<ul id="steps">${links.join("")}</ul>${DOWNLOAD}`;
  return `<section id="${WORK_ID}" aria-label="Your work">
<noscript><p>Running your own code needs scripts, which are off.</p></noscript>
<div data-needs-script hidden>
<p>You can write in each cell that has a Run button. Plain JavaScript will do, since this page does not check types. This browser keeps your code as you type, so you can close the tab and come back.</p>
<p id="keys">Shift-Enter runs a cell. Tab indents, so to leave a cell by keyboard, press Esc and then Tab.</p>
${steps.length > 0 ? progress : ""}
</div></section>`;
}
