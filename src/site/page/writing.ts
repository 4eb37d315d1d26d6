// The script of a page with editors. Each task runs by itself, when the reader asks or its input changes.
import { download } from "./download";
import { find, findAll } from "./find";
import { Form } from "./form";
import { Task } from "./task";
import { Workbook } from "./workbook";

const NEW_INPUT = "Press Run to try this on the input that is in the form.";

const workbook = new Workbook();
const form: Form = new Form({
  run() {
    say("", "");
    update();
    const changed = usingInput().filter((task) => !task.hasLatestInput);
    for (const task of changed.length > 0 ? changed : usingInput()) task.run();
  },
  wait() {
    say("waiting", "The form has changed. Press Run to bring the page up to date.");
    for (const task of usingInput()) if (!task.hasLatestInput) task.clear(NEW_INPUT);
    update();
  },
  refuse(line) {
    say("refused", line);
    for (const task of usingInput()) task.clear(NEW_INPUT);
    find("#status").scrollIntoView({ block: "nearest" });
  },
});
const tasks = findAll(".task").map((element) => new Task(element, workbook, { form, update }));

function usingInput(): Task[] {
  return tasks.filter((task) => task.usesInput);
}

function say(state: string, line: string): void {
  find("#your-input").dataset.state = state;
  find("#status").textContent = line;
}

function update(): void {
  for (const task of tasks) task.update();
  const done = new Set(tasks.filter((task) => task.isDone).map(({ element }) => element.id));
  for (const link of findAll("#steps a"))
    find("span", link).hidden = !done.has(link.dataset.task ?? "");
  for (const count of findAll(".count")) count.textContent = `${done.size}`;
  for (const notice of findAll(".code-not-kept")) notice.hidden = workbook.isKept;
}

for (const button of findAll(".download"))
  button.onclick = () => {
    find("[role=status]", button.parentElement ?? document).textContent = download(
      workbook,
      form.parameters,
    );
  };
for (const element of findAll("[data-needs-script]")) element.hidden = false;

// The reader's code never runs unasked, so a reload is always a way out of trouble.
function open(): void {
  for (const task of usingInput())
    if (task.hasLatestInput) continue;
    else if (task.isEditable) task.clear(NEW_INPUT);
    else task.run();
  update();
}

open();
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  form.recall();
  open();
});
