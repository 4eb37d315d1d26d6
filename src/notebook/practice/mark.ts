// Shows what a check of a reader's step has found.
import { escape } from "html-escaper";
import { Passage, reportText } from "../../diagnosis/report";
import { passageHtml } from "../../diagnosis/report-html";
import { pictureFigure } from "../../figures/boards";
import { Mark } from "./lesson";
import { displayHtml, NOTEBOOK_ENDING } from "../host";
import { show } from "../show";

/** Longer code is folded away. */
const MOST_CHARACTERS_SHOWN = 700;

export const SIGNS = { right: "✓", wrong: "✗", unsure: "?" };

/** Shows a verdict. A page tells from `data-mark` which steps are done, and a ? is not done. */
export function showResult(line: string, verdict: Mark["verdict"]): void {
  const mark = verdict === "right" ? "right" : "wrong";
  displayHtml(`<p data-mark="${mark}"><b>${escape(line)}</b></p>`, `${line}\n`);
}

export function showMark(name: string, mark: Mark): void {
  const { verdict, says, code, picture, printed, explanation = [], link, outOf } = mark;
  const isRight = verdict === "right";
  showResult(`${SIGNS[verdict]} ${name} ${says}`, verdict);
  if (isRight) showPassages(explanation);
  if (code && outOf)
    showCode(
      `// ${code}`,
      "This is the case. It is only a comment, since outside a check nothing would stop that call",
    );
  else if (code)
    showCode(code, "To try this case yourself, copy this code to the end of your cell");
  if (picture) show(pictureFigure("Here is that case as a picture.", picture));
  if (printed) showPassages(["On that case, your function printed:", { code: printed }]);
  if (!isRight) showPassages(explanation);
  if (!link) return;
  const href = `${link.notebook}${NOTEBOOK_ENDING}#${link.heading.replaceAll(" ", "-")}`;
  displayHtml(`<p><a href="${href}">${escape(link.words)}</a></p>`, `${link.words} See ${href}\n`);
}

function showCode(code: string, words: string): void {
  if (code.length <= MOST_CHARACTERS_SHOWN) return showPassages([`${words}:`, { code }]);
  const html = `<details><summary>${words}.</summary>${passageHtml({ code })}</details>`;
  displayHtml(`<div class="report">${html}</div>`, `${words}:\n\n${code}\n`);
}

function showPassages(passages: readonly Passage[]): void {
  if (passages.length === 0) return;
  const html = passages.map(passageHtml).join("");
  displayHtml(`<div class="report">${html}</div>`, `${reportText(passages)}\n`);
}
