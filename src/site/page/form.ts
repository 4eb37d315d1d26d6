// The form that stands in place of a notebook's parameters cell.
import { dequal } from "dequal";
import { FileField } from "./file-field";
import { find, findAll } from "./find";
import { InputSlot } from "./input-slot";
import type { Parameters } from "./messages";

/** What the page does when the form changes. No result may outlast a change. */
export interface FormListener {
  /** The form is ready to be run. */
  run(): void;
  /** The reader is typing. */
  wait(): void;
  refuse(line: string): void;
}

export class Form {
  private readonly element = find<HTMLFormElement>("form");
  private readonly inputs = findAll<HTMLFieldSetElement>("fieldset[data-slot]").map((element) =>
    this.inputField(element),
  );
  /** These two belong to the first input. */
  private readonly answer = this.element.querySelector<HTMLInputElement>("[name=ANSWER]");
  private readonly trace = findAll<HTMLFieldSetElement>("[name=TRACE]")
    .map((element) => this.traceField(element))
    .at(0);
  private readonly fields = [...this.inputs.map(({ field }) => field), this.trace ?? []].flat();

  constructor(private readonly listener: FormListener) {
    const { answer, element } = this;
    element.onsubmit = (event) => {
      event.preventDefault();
      listener.run();
    };
    answer?.addEventListener("input", () => {
      this.inputs[0].slot.attach({ answer: answer.value });
      this.updateNotices();
      listener.wait();
    });
    // Going back may bring this page up as it was left, though an input has changed since.
    const latest = (): unknown => this.inputs.map(({ slot }) => slot.latest);
    let left: unknown;
    addEventListener("pagehide", () => (left = latest()));
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted || dequal(left, latest())) return;
      this.recall();
      listener.run();
    });
    this.catchDrops();
    this.recall();
    find(location.protocol === "file:" ? "#as-file" : "#on-site").hidden = false;
    element.hidden = false;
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

  useSample(): void {
    for (const { slot } of this.inputs) slot.remove();
    this.recall();
    this.listener.run();
  }

  private inputField(element: HTMLFieldSetElement): { slot: InputSlot; field: FileField } {
    const slot = new InputSlot(element.dataset);
    const field: FileField = new FileField(element, {
      give: (input) => {
        if (input) slot.give(input);
        else slot.remove();
        field.show(input);
        this.showEvidence();
        this.listener.run();
        if (this.answer?.value === "") this.answer.focus({ preventScroll: true });
      },
      edit: (input) => {
        slot.giveIfValid(input);
        this.showEvidence();
        this.listener.wait();
      },
      refuse: (line) => this.listener.refuse(line),
    });
    return { slot, field };
  }

  private traceField(element: HTMLFieldSetElement): FileField {
    const [{ slot }] = this.inputs;
    return new FileField(element, {
      give: (trace) => {
        slot.attach({ trace });
        this.showEvidence();
        this.listener.run();
      },
      edit: (trace) => {
        slot.attach({ trace });
        this.updateNotices();
        this.listener.wait();
      },
      refuse: (line) => this.listener.refuse(line),
    });
  }

  private recall(): void {
    for (const { slot, field } of this.inputs) field.show((slot.given = slot.latest).input);
    this.showEvidence();
  }

  /** Shows the answer and the trace that belong to the input. The page's own answer is the sample's. */
  private showEvidence(): void {
    const { input, answer, trace } = this.inputs[0].slot.given;
    if (this.answer) this.answer.value = answer ?? (input ? "" : this.answer.defaultValue);
    this.trace?.show(trace);
    this.updateNotices();
  }

  private updateNotices(): void {
    find("#not-kept").hidden = this.inputs.every(({ slot }) => slot.isKept);
    find("#stray-drop").hidden = true;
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
