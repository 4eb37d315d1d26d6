// Shows what a check of a reader's step has found.
import { escape } from "html-escaper";
import { Passage, reportText } from "../diagnosis/report";
import { passageHtml, pictureFigure } from "../figures/report";
import { Mark } from "../practice/lesson";
import { displayHtml, NOTEBOOK_ENDING } from "./host";
import { show } from "./show";

/** Longer code is folded away. */
const MOST_CHARACTERS_SHOWN = 700;

/** Shows a verdict. A page tells from `data-mark` which steps are done. */
export function showResult(line: string, isRight: boolean): void {
  const html = `<p data-mark="${isRight ? "right" : "wrong"}"><b>${escape(line)}</b></p>`;
  displayHtml(html, `${line}\n`);
}

export function showMark(name: string, mark: Mark): void {
  const { isRight, says, code, picture, printed, explanation = [], link } = mark;
  showResult(`${isRight ? "✓" : "✗"} ${name} ${says}`, isRight);
  if (isRight) showPassages(explanation);
  if (code) showCode(code);
  if (picture) show(pictureFigure("Here is that case as a picture.", picture));
  if (printed) showPassages(["On that case, your function printed:", { code: printed }]);
  if (!isRight) showPassages(explanation);
  if (!link) return;
  const href = `${link.notebook}${NOTEBOOK_ENDING}#${link.heading.replaceAll(" ", "-")}`;
  displayHtml(`<p><a href="${href}">${escape(link.words)}</a></p>`, `${link.words} See ${href}\n`);
}

function showCode(code: string): void {
  const words = "To try this case yourself, copy this code to the end of your cell";
  if (code.length <= MOST_CHARACTERS_SHOWN) return showPassages([`${words}:`, { code }]);
  const html = `<details><summary>${words}.</summary>${passageHtml({ code })}</details>`;
  displayHtml(`<div class="report">${html}</div>`, `${words}:\n\n${code}\n`);
}

function showPassages(passages: readonly Passage[]): void {
  if (passages.length === 0) return;
  const html = passages.map(passageHtml).join("");
  displayHtml(`<div class="report">${html}</div>`, `${reportText(passages)}\n`);
}
