// The script of a notebook's page. It takes what the reader puts in the form to the runner.
import { FileField } from "./file-field";
import { find, findAll } from "./find";
import { Runner } from "./runner";
import type { Job } from "./worker";

const form = find<HTMLFormElement>("form");
const runner = new Runner();
const answer = form.querySelector<HTMLInputElement>("[name=ANSWER]");
const fields = findAll<HTMLFieldSetElement>("form fieldset").map(
  (element) => new FileField(element, element.name === "INPUT" ? takeInput : run),
);

function run(): void {
  const job: Job = answer ? { ANSWER: answer.value } : {};
  for (const { element, value } of fields) if (value) job[element.name] = value;
  runner.run(job);
}

function takeInput(): void {
  // The answer that the page came with is the sample's.
  if (!answer || ![answer.defaultValue, ""].includes(answer.value)) return run();
  answer.value = "";
  answer.focus();
  runner.wait("Now give your answer, and press Run.");
}

function holdsFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes("Files") ?? false;
}

form.onsubmit = (event) => {
  event.preventDefault();
  run();
};
find("#stop").onclick = () => runner.stop();
find("#sample").onclick = () => {
  form.reset();
  for (const field of fields) field.clear();
  run();
};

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
  const field = fields.find(({ element }) => element.contains(event.target as Node)) ?? fields[0];
  form.scrollIntoView({ block: "nearest" });
  field.take(file);
};

form.hidden = false;
