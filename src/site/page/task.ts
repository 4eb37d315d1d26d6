// A cell that the reader can edit and run, with its check. task-html.ts writes the element.
import { dequal } from "dequal";
import type { Input } from "../../common/puzzle";
import type { Editor } from "./editor";
import { find } from "./find";
import type { Form } from "./form";
import { digestOf } from "./input-slot";
import type { KeptCode } from "./kept-code";
import type { Parameters } from "./messages";
import { outputsHtml } from "./outputs";
import { RunState, Sandbox } from "./sandbox";
import { parametersOf } from "./script";
import { EDITOR_FILE, Workbook } from "./workbook";

const CHANGED = "The code has changed since it last ran. Press Run.";
const NEW_INPUT = "Press Run to try this on the input that is in the form.";
const NO_EDITOR = `The editor could not be loaded. Keep ${EDITOR_FILE} beside this page, and reload.`;

export class Task {
  readonly element: HTMLElement;
  private readonly indices: number[];
  private readonly outputs: HTMLElement;
  private editor?: Editor;
  private sandbox?: Sandbox;
  /** The code and the inputs from which the outputs came, or are coming. */
  private ran?: { code: string; given: Parameters; parameters: string[] };

  /** `updatePage` brings all of the page's tasks up to date, since one may use another. */
  constructor(
    private readonly kept: KeptCode,
    private readonly workbook: Workbook,
    private readonly form: Form,
    private readonly updatePage: () => void,
  ) {
    const element = (this.element = find(`[id="code-${kept.cell.id}"]`));
    this.indices = [kept.cell.index, ...kept.cell.checks];
    this.outputs = find(".outputs", element);
    if (this.isUntouched) this.ran = { code: this.code, given: {}, parameters: this.parameters };
    else this.clear(this.parameters.length > 0 ? NEW_INPUT : "");

    find(".run", element).onclick = () =>
      element.dataset.state === "running" ? this.sandbox?.stop() : this.run();
    find(".edit", element).onclick = () => this.openEditor(1);
    for (const [i, line] of element.querySelectorAll<HTMLElement>(".editor .line").entries())
      line.onclick = () => getSelection()?.isCollapsed && this.openEditor(i + 1);
    find(".reset", element).onclick = () => this.change(() => kept.reset());
    find(".undo", element).onclick = () => {
      if (kept.saved.setAside?.length === 1) find(".reset", element).focus();
      this.change(() => kept.undoReset());
    };
    addEventListener("storage", ({ key }) => key === kept.key && this.change(() => kept.load()));
    // A page that was kept for the Back button has heard of no change meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && this.change(() => kept.load()));
    if (!form.solves || !this.isUntouched) void this.openEditor();
  }

  /** Whether all of the code that it runs is still ours. */
  get isUntouched(): boolean {
    return this.workbook.keptFor(this.kept.cell).every(({ saved }) => saved.source === undefined);
  }

  /** Whether the code, as it is now, has passed its check on the input that is now in the form. */
  get isDone(): boolean {
    return this.kept.saved.passed === this.tick;
  }

  /** Whether it uses the input, and has no whole result for that input and this code. */
  get awaitsInput(): boolean {
    const wasStopped = this.element.dataset.state === "stopped";
    return this.parameters.length > 0 && (this.ran?.code !== this.code || wasStopped);
  }

  /** Runs the code on what is in the form. Only code that has been edited needs the compiler. */
  async run(): Promise<void> {
    const { workbook, kept, form, element, outputs } = this;
    if (!this.isUntouched && !this.editor && !(await this.openEditor())) return;
    if (this.parameters.length > 0 && !form.commit()) return;
    const { tick } = this;
    this.clear("");
    this.ran = { code: this.code, given: form.parameters, parameters: this.parameters };
    const report = (state: RunState, line: string): void => {
      const isSilent = state === "done" && !outputs.hasChildNodes();
      this.say(state, isSilent ? "The code ran, and printed nothing." : line);
      const has = (mark: string): boolean => !!outputs.querySelector(`[data-mark=${mark}]`);
      if (state === "done" || state === "refused") {
        const passed = state === "done" && has("right") && !has("wrong") ? tick : undefined;
        if (passed !== kept.saved.passed) kept.save({ passed });
        // A whole program is taller than the screen, so its result may be far below the cursor.
        if (form.solves && element.contains(document.activeElement))
          find(".result", element).scrollIntoView({ block: "nearest" });
      }
      this.updatePage();
    };
    const program = workbook.programFor(kept.cell);
    if (typeof program === "string") return report("refused", program);
    this.sandbox = new Sandbox(program, this.indices, form.parameters, {
      show: (_, shown) => outputs.insertAdjacentHTML("beforeend", outputsHtml(shown)),
      report,
    });
  }

  /** Takes away a result for another input, and sets apart one for other code. */
  update(isInputRefused: boolean): void {
    const { element, kept, form, ran } = this;
    if (
      ran?.parameters.some(
        (name) => isInputRefused || !dequal(ran.given[name], form.parameters[name]),
      )
    )
      this.clear(NEW_INPUT);
    const isStale = this.ran !== undefined && this.ran.code !== this.code;
    element.classList.toggle("stale", isStale);
    // A check's report helps while the code is being mended. An answer would only mislead.
    this.outputs.hidden = isStale && form.solves;
    find(".changed", element).textContent = isStale ? CHANGED : "";
    find(".undo", element).hidden = !kept.saved.setAside?.length;
    find(".done", element).hidden = !this.isDone;
    find(".notice", element).hidden = kept.isKept || !this.editor;
  }

  private get parameters(): string[] {
    return parametersOf(this.workbook.program, this.indices);
  }

  /** All of the reader's code that it runs. */
  private get code(): string {
    return JSON.stringify(this.workbook.keptFor(this.kept.cell).map(({ source }) => source));
  }

  private get tick(): string {
    const inputs = this.parameters.map((name) => this.form.parameters[name] as Input | undefined);
    return [this.code, ...inputs.map(digestOf)].join();
  }

  /** Says whether that worked. With a `line`, it also puts the cursor there. */
  private async openEditor(line?: number): Promise<boolean> {
    const { workbook, kept, element } = this;
    await workbook.loadEditing();
    if (!workbook.editing) {
      find(".editor code", element).textContent = kept.source;
      find(".status", element).textContent = NO_EDITOR;
      return false;
    }
    const attributes = {
      "aria-label": `Your code: ${kept.cell.heading}`,
      "aria-describedby": `keys-${kept.cell.id}`,
    };
    this.editor ??= new workbook.editing.Editor(find(".editor", element), kept.source, attributes, {
      run: () => void this.run(),
      change: (source) => {
        if (source !== kept.source) kept.save({ source });
        this.updatePage();
      },
    });
    if (line) this.editor.focus(line);
    this.updatePage();
    return true;
  }

  /** Changes the code from outside the editor. */
  private change(action: () => void): void {
    action();
    const { editor, kept } = this;
    if (editor && editor.text !== kept.source) editor.text = kept.source;
    if (!editor && !this.isUntouched) void this.openEditor();
    this.updatePage();
  }

  /** Ends any run, and takes its outputs away. */
  private clear(line: string): void {
    this.sandbox?.dismiss();
    this.ran = undefined;
    this.outputs.replaceChildren();
    this.say("waiting", line);
  }

  private say(state: RunState, line: string): void {
    const { element } = this;
    element.dataset.state = state;
    find(".status", element).textContent = line;
    find(".run", element).textContent = state === "running" ? "Stop" : "Run";
  }
}
