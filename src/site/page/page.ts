// Keeps a page's results true to its form. Our own cells run again by themselves, and the reader's
// code runs only when they ask, so a reload is always a way out of trouble.
import { dequal } from "dequal";
import { make } from "../../figures/live/controls";
import { find, findAll } from "./find";
import { Form } from "./form";
import type { Parameters } from "./messages";
import { Output, outputsHtml } from "./outputs";
import { RunState, Sandbox } from "./sandbox";
import { Task } from "./task";
import { Workbook } from "./workbook";

const CHANGED = "The form has changed. Press Run to bring the page up to date.";

export class Page {
  readonly workbook = new Workbook();
  readonly form: Form = new Form({
    // On a page that solves nothing itself, the form is there only to run the reader's code.
    run: () => this.run((task) => task.isUntouched || !this.form.solves),
    wait: () => this.clear("waiting", CHANGED),
    refuse: (line) => this.clear("refused", line),
  });
  private readonly tasks = this.workbook.kept.map(
    (kept) => new Task(kept, this.workbook, this.form, () => this.update()),
  );
  /** The outputs of our cells that depend on the input, and those of them that are yet to be drawn. */
  private readonly cells = findAll("[data-cell]");
  private waiting = new Set<HTMLElement>();
  private sandbox?: Sandbox;
  /** What the results came from, or are coming from. The page is built with the sample's. */
  private given?: Parameters = {};

  /** `showProgress` is called whenever a task may have become done, or undone. */
  constructor(private readonly showProgress?: (tasks: Task[]) => void) {
    find("#stop").onclick = () => this.sandbox?.stop();
    // Going back may bring this page up as it was left, though an input has changed since.
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      this.form.recall();
      this.open();
    });
    for (const element of findAll("[data-needs-script]")) element.hidden = false;
    this.open();
  }

  private open(): void {
    const { heldBack, parameters } = this.form;
    if (heldBack) this.clear("waiting", `Press Run to see the answers for ${heldBack.name}.`);
    else if (!dequal(parameters, this.given)) this.run((task) => task.isUntouched);
    else this.update();
  }

  /** Runs our cells, and then those tasks that use the input and may run. */
  private run(mayRun: (task: Task) => boolean): void {
    const report = (state: RunState, line: string): void => {
      this.say(state, state === "done" && this.cells.length > 0 ? "Done." : line);
      if (state !== "done") return;
      for (const task of this.tasks) if (task.awaitsInput && mayRun(task)) void task.run();
    };
    this.clear("running", "");
    this.given = this.form.parameters;
    const indices = this.cells.map(({ dataset }) => Number(dataset.cell));
    if (indices.length === 0) return report("done", "");
    const show = (index: number, outputs: Output[]): void => {
      for (const cell of findAll(`[data-cell="${index}"]`)) {
        draw(cell, outputs);
        this.waiting.delete(cell);
      }
    };
    this.sandbox = new Sandbox(this.workbook.book.program, indices, this.given, { show, report });
  }

  /** Takes the results away, and says why there are no new ones. */
  private clear(state: RunState, line: string): void {
    this.sandbox?.dismiss();
    this.given = undefined;
    this.waiting = new Set(this.cells);
    this.update(state === "refused");
    this.say(state, line);
  }

  private update(isInputRefused: boolean = false): void {
    for (const task of this.tasks) task.update(isInputRefused);
    this.showProgress?.(this.tasks);
  }

  /** The line also stands in place of each output that is yet to be drawn. */
  private say(state: RunState, line: string): void {
    for (const cell of this.waiting) {
      draw(cell, []);
      if (cell.id !== "answers") cell.append(make("p", { className: "missing" }, line));
    }
    const stop = find<HTMLButtonElement>("#stop");
    if (state !== "running" && document.activeElement === stop) find("#run").focus();
    stop.disabled = state !== "running";
    find("#your-input").dataset.state = state;
    find("#status").textContent = line;
    if (state === "refused") find("#status").scrollIntoView({ block: "nearest" });
  }
}

/** Only the build can make a listing, so a cell keeps all of those that it has. */
function draw(cell: HTMLElement, outputs: readonly Output[]): void {
  const listings = [...cell.querySelectorAll(".listing")].map(({ outerHTML }) => outerHTML);
  cell.innerHTML = outputsHtml(outputs, () => listings.shift() ?? "") + listings.join("");
}
