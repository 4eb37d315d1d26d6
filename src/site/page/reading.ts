// The script of a page that is read: all of its cells run again whenever the form changes.
import { find } from "./find";
import { Form } from "./form";
import { Runner } from "./runner";

const runner = new Runner();
const form: Form = new Form({
  run: () => runner.run(form.parameters),
  wait: () =>
    runner.clear("waiting", "The form has changed. Press Run to bring the page up to date."),
  refuse: (line) => runner.clear("refused", line),
});

find("#stop").onclick = () => runner.stop();
if (Object.keys(form.parameters).length > 0) open();
// Going back may bring this page up as it was left, though an input has changed since.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  form.recall();
  open();
});

function open(): void {
  const { heldBack } = form;
  if (heldBack) runner.clear("waiting", `Press Run to see the answers for ${heldBack.name}.`);
  else runner.run(form.parameters);
}
