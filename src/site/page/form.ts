// The script of a notebook's page. It takes what the reader puts in the form to the runner.
import { Entry, FileField } from "./file-field";
import { find, findAll } from "./find";
import { forget, recall } from "./memory";
import { Runner } from "./runner";
import type { Parameters } from "./worker";

const EDITED = "The form has changed. Press Run to bring the page up to date.";

const form = find<HTMLFormElement>("form");
const runner = new Runner();
const answer = form.querySelector<HTMLInputElement>("[name=ANSWER]");
const fields = findAll<HTMLFieldSetElement>("form fieldset").map(
  (element) => new FileField(element, element.name === "INPUT" ? changeInput : change),
);
const [input, trace] = fields as [FileField, FileField?];
/** Whether the answer and the trace were there when an input of the reader's last was. */
const isSpent = { answer: false, trace: false };

async function parameters(): Promise<Parameters> {
  const given: Parameters = answer ? { ANSWER: answer.value } : {};
  for (const field of fields) {
    const value = await field.read();
    if (value) given[field.element.name] = value;
  }
  return given;
}

function run(): void {
  if (!input.isEmpty) isSpent.answer = isSpent.trace = true;
  void runner.run(parameters);
}

/** No result outlasts a change to the form. */
function change(how: Entry): void {
  isSpent.trace = false;
  if (how === "typed") runner.wait(EDITED);
  else run();
}

function changeInput(how: Entry): void {
  if (how === "removed") return useSample();
  // An answer and a trace belong to one input. The answer that the page came with is the sample's.
  if (answer && (isSpent.answer || answer.value === answer.defaultValue)) answer.value = "";
  if (isSpent.trace) trace?.clear();
  if (how === "typed") return runner.wait(EDITED);
  run();
  if (answer?.value === "") answer.focus({ preventScroll: true });
}

function useSample(): void {
  forget();
  form.reset();
  for (const field of fields) field.clear();
  isSpent.answer = isSpent.trace = false;
  run();
}

function holdsFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes("Files") ?? false;
}

form.onsubmit = (event) => {
  event.preventDefault();
  run();
};
find("#stop").onclick = () => runner.stop();
find("#sample").onclick = useSample;
answer?.addEventListener("input", () => {
  isSpent.answer = false;
  runner.wait(EDITED);
});

// Going back may bring this page up as it was left, though the input has changed since.
let recalled = "";
addEventListener("pagehide", () => (recalled = JSON.stringify(recall(form.dataset.day) ?? "")));
addEventListener("pageshow", ({ persisted }) => {
  const kept = recall(form.dataset.day);
  if (persisted && JSON.stringify(kept ?? "") === recalled) return;
  if (kept) input.take(kept);
  else if (persisted) useSample();
});

// A file that misses the form would otherwise replace the page.
document.ondragover = (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  form.classList.add("dragging");
};
document.ondragleave = () => form.classList.remove("dragging");
document.ondrop = (event) => {
  form.classList.remove("dragging");
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  const field = fields.find(({ element }) => element.contains(event.target as Node)) ?? input;
  form.scrollIntoView({ block: "nearest" });
  field.take(file);
};

form.hidden = false;
