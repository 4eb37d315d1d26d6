// The form that stands in place of a notebook's parameters cell. form-html.ts writes the element.
import { RockloopError } from "../../common/error";
import type { Input } from "../../common/puzzle";
import { FieldListener, FileField } from "./file-field";
import { find, findAll } from "./find";
import { Given, InputSlot } from "./input-slot";
import type { Parameters } from "./messages";

/** What the page does when the form changes. No result may outlast a change. */
interface FormListener extends FieldListener {
  /** The reader has given something whole, or has pressed Run. */
  run(): void;
}

export class Form {
  private readonly element = find<HTMLFormElement>("form");
  /** Whether this page shows the answers to its input. */
  readonly solves = "solves" in this.element.dataset;
  private readonly inputs: { slot: InputSlot; field: FileField }[];
  /** These two belong to the first input. */
  private readonly answer = this.element.querySelector<HTMLInputElement>("[name=ANSWER]");
  private readonly trace?: FileField;
  private readonly fields: FileField[];

  constructor(private readonly listener: FormListener) {
    this.inputs = findAll<HTMLFieldSetElement>("[data-slot]").map((it) => this.inputField(it));
    [this.trace] = findAll<HTMLFieldSetElement>("[name=TRACE]").map((it) => this.traceField(it));
    this.fields = [...this.inputs.map(({ field }) => field), this.trace ?? []].flat();
    this.element.onsubmit = (event) => {
      event.preventDefault();
      this.submit();
    };
    this.answer?.addEventListener("input", () => listener.wait());
    for (const button of findAll("#sample")) button.onclick = () => this.useSample();
    this.catchDrops();
    this.recall();
    find(location.protocol === "file:" ? "#as-file" : "#on-site").hidden = false;
  }

  /** Those that differ from the notebook's own. */
  get parameters(): Parameters {
    const given: Parameters = {};
    for (const { element, value } of this.fields) if (value) given[element.name] = value;
    const { answer } = this;
    if (answer && (given.INPUT || answer.value !== answer.defaultValue))
      given.ANSWER = answer.value;
    return given;
  }

  /** An input that was given on a page that keeps the answers secret, and has not been solved since. */
  get heldBack(): Input | undefined {
    const { input, maySolve } = this.inputs[0].slot.given;
    return this.solves && !maySolve ? input : undefined;
  }

  /** Shows what the tab keeps. */
  recall(): void {
    for (const { slot, field } of this.inputs) {
      slot.recall();
      field.show(slot.given.input);
    }
    this.showEvidence(this.inputs[0].slot.given);
  }

  /** Keeps what is in the form, since it is about to be run. Says whether it can be run. */
  commit(): boolean {
    try {
      for (const { slot, field } of this.inputs) {
        if (field.value && field.isTyped) slot.give(field.value);
        field.isTyped = false;
      }
    } catch (error) {
      if (!(error instanceof RockloopError)) throw error;
      this.listener.refuse(error.message);
      return false;
    }
    const [{ slot }] = this.inputs;
    if (this.solves) slot.attach({ maySolve: true });
    if (this.answer) slot.attach({ answer: this.answer.value, trace: this.trace?.value });
    find("#not-kept").hidden = this.inputs.every((it) => it.slot.isKept);
    find("#stray-drop").hidden = true;
    return true;
  }

  private submit(): void {
    if (this.commit()) this.listener.run();
  }

  private useSample(): void {
    for (const { slot } of this.inputs) slot.remove();
    this.recall();
    this.submit();
  }

  private inputField(element: HTMLFieldSetElement): { slot: InputSlot; field: FileField } {
    const slot = new InputSlot(element.dataset.slot ?? "");
    const field: FileField = new FileField(element, this.listener, (input) => {
      if (input) slot.give(input, this.evidenceForNewInput(field));
      else slot.remove();
      field.show(input);
      this.showEvidence(slot.given);
      this.submit();
      if (this.answer?.value === "") this.answer.focus({ preventScroll: true });
    });
    field.beforeTyping = (input) =>
      this.showEvidence({ ...this.evidenceForNewInput(field), input });
    return { slot, field };
  }

  private traceField(element: HTMLFieldSetElement): FileField {
    return new FileField(element, this.listener, (trace) => {
      this.trace?.show(trace);
      this.submit();
    });
  }

  /**
   * What the reader has entered is meant for the next input, unless it belongs to an earlier one.
   * The answer that the page starts with belongs to the sample.
   */
  private evidenceForNewInput(field: FileField): Given {
    const { answer, trace } = this;
    if (field.value && !field.isTyped) return {};
    return {
      answer: answer?.value === answer?.defaultValue ? undefined : answer?.value,
      trace: trace?.value,
    };
  }

  private showEvidence({ input, answer, trace }: Given): void {
    if (this.answer) this.answer.value = answer ?? (input ? "" : this.answer.defaultValue);
    this.trace?.show(trace);
  }

  /** A file that misses the form would otherwise replace the page. */
  private catchDrops(): void {
    const { element, fields } = this;
    document.ondragover = (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      element.classList.add("dragging");
    };
    document.ondragleave = () => element.classList.remove("dragging");
    document.ondrop = (event) => {
      element.classList.remove("dragging");
      const file = event.dataTransfer?.files[0];
      if (!file || event.defaultPrevented) return;
      event.preventDefault();
      // With several fields, we do not guess which one is meant.
      const isMeant = (it: FileField): boolean =>
        fields.length === 1 || it.element.contains(event.target as Node);
      const field = fields.find(isMeant);
      find("#stray-drop").hidden = field !== undefined;
      element.scrollIntoView({ block: "nearest" });
      void field?.takeFile(file);
    };
  }
}
