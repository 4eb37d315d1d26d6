import { Control } from "../toy";
import { Session } from "./session";

/** Makes an element. Text among the children stays text. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A live figure's buttons, fields and sliders. Each is made once, so that it keeps the focus. */
export class Controls {
  readonly element = make("div", { className: "controls" });
  private readonly inputs = new Map<string, HTMLInputElement | HTMLTextAreaElement>();
  /** The field that is being typed in keeps what was typed. */
  private typedIn?: HTMLInputElement;
  pause = (): void => {};

  constructor(private readonly session: Session) {}

  update(controls: readonly Control[]): void {
    if (!this.element.hasChildNodes()) {
      const reset = make("button", { onclick: () => this.reset() }, "Reset");
      this.element.append(...controls.map((control) => this.build(control)), reset);
    }
    for (const control of controls) {
      const input = this.inputs.get(control.id);
      if (!input || !("value" in control)) continue;
      if (control.kind === "slider")
        Object.assign(input, { min: control.min, max: control.max, ariaValueText: control.says });
      if (control.kind === "copy") input.name = control.file;
      if (input !== this.typedIn) input.value = String(control.value);
    }
  }

  /** Does what the reader asks, which ends any playing. */
  act(id: string, value: string = "", input?: HTMLInputElement): void {
    this.pause();
    this.typedIn = input;
    this.session.act({ id, value }, input !== undefined);
  }

  private reset(): void {
    this.pause();
    this.typedIn = undefined;
    this.session.reset();
  }

  private build(control: Control): HTMLElement {
    const { id, label, kind } = control;
    if (kind === "button") return make("button", { onclick: () => this.act(id) }, label);
    if (kind === "play") return this.playButton(id, label, control.milliseconds);
    if (kind === "copy") return this.copyBox(id, label);
    const type = kind === "slider" ? "range" : "text";
    const input = make("input", { type, spellcheck: false, autocapitalize: "off" });
    input.oninput = () => this.act(id, input.value, input);
    this.inputs.set(id, input);
    return make("label", {}, label, input);
  }

  private copyBox(id: string, label: string): HTMLElement {
    const box = make("textarea", { readOnly: true, ariaLabel: label });
    const copy = (): void => {
      box.select();
      document.execCommand("copy"); // A sandboxed frame may not use the newer clipboard.
    };
    const save = (): void =>
      make("a", { href: URL.createObjectURL(new Blob([box.value])), download: box.name }).click();
    const buttons = [
      make("button", { onclick: copy }, "Copy"),
      make("button", { onclick: save }, "Save"),
    ];
    this.inputs.set(id, box);
    return make("div", { className: "wide" }, box, ...buttons);
  }

  private playButton(id: string, label: string, milliseconds: number): HTMLElement {
    const play = make("button", { className: "play" }, label);
    let timer: ReturnType<typeof setInterval> | undefined;
    this.pause = () => {
      clearInterval(timer);
      timer = undefined;
      play.textContent = label;
    };
    play.onclick = () => {
      if (timer) return this.pause();
      this.typedIn = undefined;
      timer = setInterval(
        () => this.session.isBusy || this.session.act({ id, value: "" }),
        milliseconds,
      );
      play.textContent = "Pause";
    };
    return play;
  }
}
