// Sends whatever is printed or shown to the cell that ran last, as Python's kernel does.
import { randomUUID } from "node:crypto";
import { progress } from "../../node/progress";
import { outputs } from "../../notebook/output";
import { tslab } from "./parts";

export type Publish = (type: string, content: object) => void;

export class Outputs {
  private publish: Publish = () => {};
  /** All that the cell has shown, progress aside. */
  private shown: Parameters<Publish>[] = [];
  private progressId?: string;

  constructor() {
    const display = (content: object, isUpdate: boolean = false): void =>
      this.show(isUpdate ? "update_display_data" : "display_data", content);
    // tslab's own display takes one type and no metadata, and a figure needs more.
    outputs.subscribe((output) => display({ ...(output as object), transient: {} }));
    Object.assign(tslab.jupyter, { lastWriteDisplayData: display });
    progress.subscribe((line) => (line ? this.showProgress(line as string) : this.endProgress()));
  }

  beginCell(publish: Publish): void {
    this.endProgress();
    this.publish = publish;
    this.shown = [];
    // Not before the first cell, so that a failure to start reaches Jupyter's log.
    for (const name of ["stdout", "stderr"] as const)
      process[name].write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
        this.show("stream", { name, text: Buffer.from(chunk).toString() });
        const done = rest.at(-1);
        if (typeof done === "function") process.nextTick(done);
        return true;
      };
  }

  /** Jupyter cannot remove one output, so this clears the cell and sends the others again. */
  endProgress(): void {
    if (!this.progressId) return;
    this.progressId = undefined;
    this.publish("clear_output", { wait: false });
    for (const message of this.shown) this.publish(...message);
  }

  private show(type: string, content: object): void {
    this.shown.push([type, content]);
    this.publish(type, content);
  }

  private showProgress(line: string): void {
    const type = this.progressId ? "update_display_data" : "display_data";
    const transient = { display_id: (this.progressId ??= randomUUID()) };
    this.publish(type, { data: { "text/plain": line }, metadata: {}, transient });
  }
}
