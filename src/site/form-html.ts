// What a page has in place of the parameters cell. page/form.ts works it.
import { escape } from "html-escaper";

export const FORM_ID = "your-input";

/** `constants` are the parameters cell's, and `answers` is what code cell `index` shows for the sample. */
export function formHtml(
  constants: Record<string, string>,
  index: number,
  answers: string,
): string {
  const { INPUT, ANSWER, TRACE } = constants;
  const day = /day(\d+)/.exec(INPUT)?.[1];
  return `<section id="${FORM_ID}" aria-label="Your input">
<noscript><p>Trying your own input needs scripts, which are off. The results on this page are for a sample.</p></noscript>
<form hidden autocomplete="off" data-day="${ANSWER === undefined ? `day${day ?? "-other"}` : ""}">
<p>The code on this page runs again in your browser, and redraws every result. Your input never leaves the browser. This tab keeps it${ANSWER === undefined ? " for the other pages" : ""}, until you remove it or close the tab.</p>
${fileField("INPUT", `Your puzzle input${ANSWER === undefined && day ? ` for day ${day}` : ""}`, "text")}
${ANSWER === undefined ? "" : answerField(ANSWER)}
${TRACE === undefined ? "" : fileField("TRACE", "Your solver’s trace (optional)", "trace")}
<div class="row">
<button id="run">Run</button>
<button id="stop" type="button" disabled>Stop</button>
<button id="sample" type="button">Use the sample</button>
<progress aria-label="Cells run" value="0"></progress>
</div>
<p id="status" role="status">These results are for a sample.</p>
</form>
<div id="answers" data-cell="${index}" aria-live="polite">${answers}</div>
</section>`;
}

/** `noun` is what answers and messages call a paste. */
function fileField(name: string, label: string, noun: string): string {
  return `<fieldset name="${name}"><legend>${label}</legend><div class="row">
<button type="button">Choose a file</button><input type="file" hidden>
<textarea rows="1" spellcheck="false" autocapitalize="off" data-noun="${noun}"
aria-label="${label}, pasted" placeholder="or drop it, or paste it here"></textarea>
</div>
<div class="chosen" hidden><samp></samp> <button type="button">Remove</button></div>
</fieldset>`;
}

function answerField(value: string): string {
  return `<label for="answer">Your answer, to either part</label>
<input id="answer" name="ANSWER" value="${escape(value)}" spellcheck="false">`;
}
