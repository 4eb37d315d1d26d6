// What a page has for the cells that a reader may edit. page/task.ts and page/writing.ts work it.
import { escape } from "html-escaper";
import { anchorOf, codeHtml } from "./markdown";
import type { EditableCell } from "./page/kept-code";

export const WORK_ID = "your-work";

export const DOWNLOAD = `<div class="buttons" data-needs-script hidden>
<button class="download">Download your code as a notebook</button><p role="status"></p></div>`;

export function taskHtml({ id, source }: EditableCell, outputs: string): string {
  return `<div class="cell task" id="code-${escape(id)}"><div><div class="editor">${codeHtml(source.trimEnd())}</div>
<div class="row buttons" data-needs-script hidden><button class="run">Run</button><button class="edit">Edit</button><button class="reset">Reset</button>
<button class="undo" hidden>Undo reset</button><b class="done" hidden>✓ Done</b>
<small id="keys-${escape(id)}">Shift-Enter runs the cell. To leave it, press Esc and then Tab.</small></div></div>
<p class="notice" hidden>This browser is not keeping your code. Take a copy before you leave the page.</p><p class="changed"></p>
<div class="result" aria-live="polite"><p class="status"></p><div class="outputs">${outputs}</div></div></div>`;
}

/** Says how the editors work, and lists the `steps`, if the notebook checks any. */
export function workHtml(steps: readonly EditableCell[]): string {
  const links = steps.map(
    ({ id, heading }) =>
      `<li><a href="#${escape(anchorOf(heading))}" data-task="code-${escape(id)}">${escape(heading)}<span hidden> ✓ done</span></a></li>`,
  );
  const progress = `<p><b>You have done <span class="count">0</span> of these ${steps.length}.</b></p>
<ul id="steps" class="plain">${links.join("")}</ul>${DOWNLOAD}`;
  return `<section id="${WORK_ID}" class="panel" aria-label="Your work">
<noscript><p>Running your own code needs scripts, which are off.</p></noscript>
<div data-needs-script hidden>
<p>Click in any cell that has a Run button, and write. Plain JavaScript will do, since this page does not check types. This browser keeps your code as you type, so you can close the tab and come back.</p>
${steps.length > 0 ? progress : ""}
</div></section>`;
}
