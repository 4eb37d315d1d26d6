import { dequal } from "dequal";
import { Editor } from "./editor";
import { find } from "./find";
import type { Form } from "./form";
import type { News, Parameters } from "./messages";
import { Output, outputsHtml } from "./outputs";
import { Sandbox } from "./sandbox";
import { Workbook } from "./workbook";

type State = "waiting" | "running" | "done" | "refused";

const CHANGED = "The code has changed since this result. Press Run.";

/**
 * Cells that run together: one that the reader edits, with its check; or one that only shows their
 * input. task-html.ts writes the element.
 */
export class Task {
  private readonly indices: number[];
  private readonly outputs: HTMLElement;
  private readonly editor?: Editor;
  private sandbox?: Sandbox;
  /** The code and the inputs from which the outputs came, or are coming. */
  private ran?: { code: string; inputs: unknown[] };

  constructor(
    readonly element: HTMLElement,
    private readonly workbook: Workbook,
    private readonly page: { form: Form; update(): void },
  ) {
    this.indices = (element.dataset.cells ?? "").split(" ").map(Number);
    this.outputs = find(".outputs", element);
    const [index] = this.indices;
    const { heading } = workbook.book.cells[index];
    const isUntouched = workbook
      .needs(this.indices)
      .every((it) => workbook.sourceOf(it) === workbook.book.cells[it].source);
    if (isUntouched) this.ran = { code: this.code, inputs: this.inputsIn({}) };
    else this.clear("");
    if (heading === undefined) return;

    const attributes = { "aria-label": `Your code: ${heading}`, "aria-describedby": "keys" };
    const editor = (this.editor = new Editor(
      find(".editor", element),
      workbook.sourceOf(index),
      attributes,
      {
        run: () => this.run(),
        change: () => {
          if (editor.text !== workbook.sourceOf(index))
            workbook.save(index, { source: editor.text });
          page.update();
        },
      },
    ));
    find(".run", element).onclick = () =>
      this.state === "running" ? this.clear("Stopped.") : this.run();
    find(".reset", element).onclick = () => {
      workbook.reset(index);
      this.showSource();
    };
    find(".undo", element).onclick = () => {
      workbook.undoReset(index);
      this.showSource();
      if (!workbook.canUndoReset(index)) find(".reset", element).focus();
    };
    addEventListener("storage", ({ key }) => {
      if (key === workbook.keyOf(index)) this.reload();
    });
    // A page that was kept for the Back button has heard of no change meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && workbook.isKept && this.reload());
    find(".row", element).hidden = false;
  }

  get isEditable(): boolean {
    return this.editor !== undefined;
  }

  /** Whether the code, as it is now, has passed its check on the input that is now in the form. */
  get isDone(): boolean {
    return this.workbook.passedWith(this.indices[0]) === this.tick;
  }

  get usesInput(): boolean {
    return this.workbook.parametersOf(this.indices).length > 0;
  }

  /** Whether its outputs are for the inputs that are now in the form. */
  get hasLatestInput(): boolean {
    return dequal(this.ran?.inputs, this.inputsIn(this.page.form.parameters));
  }

  run(): void {
    if (this.usesInput && !this.page.form.commit()) return;
    this.clear("");
    const given = this.page.form.parameters;
    this.ran = { code: this.code, inputs: this.inputsIn(given) };
    const code = this.tick;
    const program = this.workbook.scriptFor(this.indices);
    if (typeof program === "string") return this.end("refused", program, [], code);
    this.say("running", "Running…");
    const shown = new Map<number, Output[]>();
    const all = (): Output[] => this.indices.flatMap((index) => shown.get(index) ?? []);
    this.sandbox = new Sandbox(program.script, { given, places: program.places }, (news: News) => {
      if (news.kind === "cell") shown.set(news.index, news.outputs);
      else if (news.kind === "progress") this.say("running", news.line || "Running…");
      else if (news.kind === "done") this.end("done", "", all(), code);
      else if (news.kind === "refusal")
        this.end("refused", news.line, [...all(), ...news.outputs], code);
    });
  }

  /** Ends any run, and takes its outputs away. */
  clear(line: string): void {
    this.sandbox?.stop();
    this.ran = undefined;
    this.outputs.replaceChildren();
    this.say("waiting", line);
  }

  /** Brings the labels up to date after an edit, in this cell or in one that it uses. */
  update(): void {
    const { state, element } = this;
    const isStale = this.ran !== undefined && this.ran.code !== this.code;
    element.classList.toggle("stale", isStale && state !== "running");
    if (!this.editor) return;
    find(".changed", element).textContent = isStale && state !== "running" ? CHANGED : "";
    find(".undo", element).hidden = !this.workbook.canUndoReset(this.indices[0]);
    find(".done", element).hidden = !this.isDone;
  }

  private get state(): string | undefined {
    return this.element.dataset.state;
  }

  /** All of the reader's code that these cells run. */
  private get code(): string {
    const { workbook } = this;
    const theirs = workbook
      .needs(this.indices)
      .filter((it) => workbook.book.cells[it].heading !== undefined);
    return JSON.stringify(theirs.map((index) => workbook.sourceOf(index)));
  }

  private get tick(): string {
    const digests = this.workbook
      .parametersOf(this.indices)
      .map((it) => this.page.form.digestOf(it));
    return [this.code, ...digests].join();
  }

  private inputsIn(given: Parameters): unknown[] {
    return this.workbook.parametersOf(this.indices).map((name) => given[name]);
  }

  private reload(): void {
    this.workbook.reload(this.indices[0]);
    this.showSource();
  }

  private showSource(): void {
    const source = this.workbook.sourceOf(this.indices[0]);
    if (this.editor && this.editor.text !== source) this.editor.text = source;
    this.page.update();
  }

  private end(state: State, line: string, outputs: Output[], code: string): void {
    this.outputs.innerHTML = outputsHtml(outputs, () => "");
    const has = (mark: string): boolean =>
      this.outputs.querySelector(`[data-mark=${mark}]`) !== null;
    const hasPassed = state === "done" && has("right") && !has("wrong");
    if (this.editor) this.workbook.save(this.indices[0], { passed: hasPassed ? code : undefined });
    this.say(state, line || (outputs.length > 0 ? "" : "The code ran, and printed nothing."));
    this.page.update();
  }

  private say(state: State, line: string): void {
    const { element } = this;
    element.dataset.state = state;
    find(".status", element).textContent = line;
    if (this.editor) find(".run", element).textContent = state === "running" ? "Stop" : "Run";
    this.update();
  }
}
