import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { printable, RockloopError } from "../../error";
import { refuseOversize } from "../../input/limits";
import type { Input } from "../../puzzle";
import { pastedName } from "../../words";
import { find } from "./find";

/** A file, a paste or a drop is whole as it is given. Typing may go on. */
export type Entry = "given" | "typed" | "removed";

/** A parameter that is chosen, dropped or pasted. The last of those to happen counts. */
export class FileField {
  private file?: File | Input;
  private readonly pasted: HTMLTextAreaElement;
  private readonly chosen: HTMLElement;

  constructor(
    readonly element: HTMLFieldSetElement,
    private readonly onChange: (change: Entry) => void,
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
      onChange("removed");
    };
    // A paste or a drop replaces what is there: two sets of jets, joined, would pass for one.
    this.pasted.onpaste = () => this.pasted.select();
    this.pasted.ondrop = (event) => {
      const text = event.dataTransfer?.getData("text/plain");
      if (!text || event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.take(text);
    };
    this.pasted.oninput = (event) => {
      this.hold(undefined);
      const isPaste = (event as InputEvent).inputType === "insertFromPaste";
      onChange(this.isEmpty ? "removed" : isPaste ? "given" : "typed");
    };
  }

  get isEmpty(): boolean {
    return !this.file && this.pasted.value === "";
  }

  /** A file is read here, since WebKit lets no Worker read one on a page that is itself a file. */
  async read(): Promise<Input | undefined> {
    const { file, pasted } = this;
    const { value: text, dataset } = pasted;
    if (!file) return text ? { name: pastedName(dataset.noun ?? "", text), text } : undefined;
    if (!(file instanceof File)) return file;
    refuseOversize(file.size, file.name);
    const bytes = await file.arrayBuffer().catch(() => {
      const advice = "if it is a file that has changed, choose it again";
      throw new RockloopError("input", `${file.name}: cannot be read; ${advice}`);
    });
    return { name: file.name, text: legacyHookDecode(new Uint8Array(bytes)) };
  }

  take(given: File | Input | string): void {
    this.pasted.value = typeof given === "string" ? given : "";
    this.hold(typeof given === "string" ? undefined : given);
    this.onChange("given");
  }

  clear(): void {
    this.pasted.value = "";
    this.hold(undefined);
  }

  private hold(file: File | Input | undefined): void {
    this.file = file;
    this.chosen.hidden = !file;
    find("samp", this.chosen).textContent = printable(file?.name ?? "");
  }
}
