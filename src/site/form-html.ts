// What a page has in place of the parameters cell. page/form.ts works it.
import { escape } from "html-escaper";
import { EITHER_DAY, OTHER_PUZZLE } from "./page/input-slot";

export const FORM_ID = "your-input";

/** test/slow/other-browsers.test.ts tries what each browser keeps, and which pages can read it. */
const KEPT = "Your input never leaves the browser. This tab keeps it until you press Remove.";
const WHO_CAN_READ = `<p class="aside" id="on-site" hidden>${KEPT} Other pages of this site that you open in this tab can read it.</p>
<p class="aside" id="as-file" hidden>${KEPT} Any other HTML file that you open in this tab may be able to read it.</p>`;

const NOTICES = `<div role="status">
<p class="notice" id="not-kept" hidden>The browser would not keep this input, so you will have to give it again after you reload or leave this page.</p>
<p class="notice" id="stray-drop" hidden>The file was not used, because this form has more than one place for a file. Drop it on the one that it is meant for.</p>
</div>`;

interface InputParameter {
  parameter: string;
  /** The sample's path, if there is a sample. */
  path: string;
  /** Such as "day14". */
  day?: string;
}

/** The puzzle inputs among the parameters cell's constants. */
export function inputsAmong(constants: Record<string, string>): InputParameter[] {
  return Object.entries(constants)
    .filter(([parameter]) => parameter.startsWith("INPUT"))
    .map(([parameter, path]) => ({ parameter, path, day: /day\d+/.exec(path)?.[0] }));
}

/**
 * `answers` is what one code cell shows for the sample. A page that is written in has none, and there
 * each cell has its own Stop button.
 */
export function formHtml(
  constants: Record<string, string>,
  answers?: { index: number; html: string },
): string {
  const { ANSWER, TRACE } = constants;
  const inputs = inputsAmong(constants);
  const hasSample = inputs.some(({ path }) => path !== "");
  const fields = inputs.map(({ parameter, day }) => {
    const field = (label: string, slot: string): string =>
      fileField(parameter, label, "text", `data-slot="${slot}"`);
    if (ANSWER !== undefined) return field("Your puzzle input", EITHER_DAY);
    if (!day) return field("Your puzzle’s text (optional)", OTHER_PUZZLE);
    return field(`Your puzzle input for ${day.replace("day", "day ")}`, day);
  });
  const lead = answers
    ? "<p>The code on this page runs again in your browser, and redraws every result.</p>"
    : hasSample
      ? "<p>Until you give an input of your own, your code runs on our sample.</p>"
      : "";
  return `<section id="${FORM_ID}" class="panel" aria-label="Your input">
<noscript><p>Trying your own input needs scripts, which are off.${hasSample ? " The results on this page are for a sample." : ""}</p></noscript>
<form data-needs-script hidden autocomplete="off"${answers && ANSWER === undefined ? " data-solves" : ""}>
${lead}
${fields.join("\n")}
${ANSWER === undefined ? "" : answerField(ANSWER)}
${TRACE === undefined ? "" : fileField("TRACE", "Your solver’s trace (optional)", "trace")}
${NOTICES}
<div class="row">
<button id="run">Run</button>
<button id="stop" type="button" disabled${answers ? "" : " hidden"}>Stop</button>
${hasSample ? '<button id="sample" type="button">Use the sample</button>' : ""}
</div>
<p id="status" role="status">${answers ? "These results are for a sample." : ""}</p>
</form>
${answers ? `<div id="answers" data-cell="${answers.index}" aria-live="polite">${answers.html}</div>` : ""}
${WHO_CAN_READ}
</section>`;
}

/** `noun` is what answers and messages call a paste. */
function fileField(name: string, label: string, noun: string, attributes: string = ""): string {
  return `<fieldset name="${name}" ${attributes}><legend>${label}</legend><div class="row">
<button type="button">Choose a file</button><input type="file" hidden>
<textarea rows="1" spellcheck="false" autocapitalize="off" data-noun="${noun}"
aria-label="${label}, pasted" placeholder="or drop it, or paste it here"></textarea>
</div>
<div class="chosen" hidden><samp></samp>, as it was when you gave it.
<button type="button" class="edit">Edit</button><button type="button" class="remove">Remove</button></div>
</fieldset>`;
}

function answerField(value: string): string {
  return `<label for="answer">Your answer, to either part</label>
<input id="answer" name="ANSWER" value="${escape(value)}" spellcheck="false">`;
}
