import { printable } from "../../error";
import type { Input } from "../../notebook/input";
import { find } from "./find";

/** A parameter that is chosen, dropped or pasted. The last of those to happen counts. */
export class FileField {
  private file?: File;
  private readonly pasted: HTMLTextAreaElement;
  private readonly chosen: HTMLElement;

  /** `onGiven` hears of a file or a paste, but not of typing. */
  constructor(
    readonly element: HTMLFieldSetElement,
    private readonly onGiven: () => void,
  ) {
    this.pasted = find("textarea", element);
    this.chosen = find(".chosen", element);
    const chooser = find<HTMLInputElement>("[type=file]", element);
    find("button", element).onclick = () => chooser.click();
    chooser.onchange = () => {
      if (chooser.files?.[0]) this.take(chooser.files[0]);
      // Otherwise choosing the same file again would not be a change.
      chooser.value = "";
    };
    find("button", this.chosen).onclick = () => {
      this.clear();
      this.pasted.focus();
    };
    // A paste replaces what is there: two sets of jets, joined, would pass for one.
    this.pasted.onpaste = () => this.pasted.select();
    this.pasted.oninput = (event) => {
      this.hold(undefined);
      if (/^insertFrom(Paste|Drop)$/.test((event as InputEvent).inputType)) onGiven();
    };
  }

  get value(): File | Input | undefined {
    const { value: text, dataset } = this.pasted;
    return this.file ?? (text === "" ? undefined : { name: dataset.name ?? "", text });
  }

  take(file: File): void {
    this.pasted.value = "";
    this.hold(file);
    this.onGiven();
  }

  clear(): void {
    this.pasted.value = "";
    this.hold(undefined);
  }

  private hold(file: File | undefined): void {
    this.file = file;
    this.chosen.hidden = !file;
    find("samp", this.chosen).textContent = printable(file?.name ?? "");
  }
}
