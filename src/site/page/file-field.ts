import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { printable, RockloopError } from "../../common/error";
import { refuseOversize } from "../../input/limits";
import type { Input } from "../../common/puzzle";
import { pastedName } from "../../common/words";
import { find } from "./find";

export interface FieldListener {
  /** The reader is typing. */
  wait(): void;
  refuse(line: string): void;
}

/**
 * A text that is chosen, dropped, pasted or typed. One that arrives whole is shown by its name, and
 * the box is left empty for the next. So a paste neither joins two inputs nor wipes one out unseen.
 */
export class FileField {
  /** The text as it was when it was given. A file is not read again. */
  value?: Input;
  /** Whether the value has been typed, and not yet run. */
  isTyped = false;
  /** Hears that typing begins, while the field still has its old value. */
  beforeTyping?: (input: Input) => void;
  private readonly box: HTMLTextAreaElement;
  private readonly chosen: HTMLElement;
  /** The file that is being read, unless something else has been given since. */
  private reading?: File;

  constructor(
    readonly element: HTMLFieldSetElement,
    private readonly listener: FieldListener,
    /** Hears of a whole file, paste or drop, or of Remove. It shows that, or throws to refuse it. */
    private readonly give: (input: Input | undefined) => void,
  ) {
    const box = (this.box = find<HTMLTextAreaElement>("textarea", element));
    this.chosen = find(".chosen", element);
    const chooser = find<HTMLInputElement>("[type=file]", element);
    find("button", element).onclick = () => chooser.click();
    chooser.onchange = () => {
      if (chooser.files?.[0]) void this.takeFile(chooser.files[0]);
      // Otherwise choosing the same file again would not be a change.
      chooser.value = "";
    };
    find(".edit", element).onclick = () => {
      box.value = this.value?.text ?? "";
      this.chosen.hidden = true;
      box.focus();
    };
    find(".remove", element).onclick = () => {
      box.focus();
      this.take(undefined);
    };
    box.onpaste = (event) => {
      const replacesAll = box.selectionEnd - box.selectionStart === box.value.length;
      if (replacesAll) this.takeText(event, event.clipboardData);
    };
    box.ondrop = (event) => {
      if (!event.dataTransfer?.files.length) this.takeText(event, event.dataTransfer);
    };
    box.oninput = () => {
      if (box.value === "") return this.take(undefined);
      this.setReading(undefined);
      this.chosen.hidden = true;
      const typed = this.named(box.value);
      if (!this.isTyped) this.beforeTyping?.(typed);
      [this.value, this.isTyped] = [typed, true];
      listener.wait();
    };
  }

  show(input: Input | undefined): void {
    this.setReading(undefined);
    [this.value, this.isTyped] = [input, false];
    this.box.value = "";
    this.chosen.hidden = !input;
    find("samp", this.chosen).textContent = printable(input?.name ?? "");
  }

  async takeFile(file: File): Promise<void> {
    this.setReading(file);
    const result = await read(file).catch((error: Error) => error);
    if (this.reading === file) this.take(result);
  }

  private takeText(event: Event, transfer: DataTransfer | null): void {
    const text = transfer?.getData("text/plain");
    if (!text) return;
    event.preventDefault();
    this.take(this.named(text));
  }

  /** What is refused leaves the field as it was. */
  private take(given: Input | Error | undefined): void {
    this.setReading(undefined);
    try {
      if (given instanceof Error) throw given;
      this.give(given);
    } catch (error) {
      this.listener.refuse(`${(error as Error).message}. The form is as it was before.`);
    }
  }

  private named(text: string): Input {
    return { name: pastedName(this.box.dataset.noun ?? "", text), text };
  }

  private setReading(file: File | undefined): void {
    this.reading = file;
    this.element.setAttribute("aria-busy", String(file !== undefined));
  }
}

/** The page reads the file, since WebKit lets no Worker do so on a page that is itself a file. */
async function read(file: File): Promise<Input> {
  refuseOversize(file.size, file.name);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new RockloopError("input", `${file.name}: cannot be read; choose the file again`);
  });
  return { name: file.name, text: legacyHookDecode(new Uint8Array(bytes)) };
}
