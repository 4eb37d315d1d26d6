// Sends whatever is printed or shown to the cell that ran last, as Python's kernel does.
import { randomUUID } from "node:crypto";
import { progress } from "../../common/node/progress";
import { outputs } from "../../notebook/output";
import { CellOutput, Content, Publish, STREAMS } from "./cell-output";
import { tslab } from "./parts";

export class Outputs {
  private cell = new CellOutput(() => {});
  private progressId?: string;

  constructor() {
    // tslab's own display takes one type and no metadata, and a figure needs more.
    outputs.subscribe((output) => this.cell.display({ ...(output as Content), transient: {} }));
    const lastWriteDisplayData: CellOutput["display"] = (...args) => this.cell.display(...args);
    Object.assign(tslab.jupyter, { lastWriteDisplayData });
    progress.subscribe((line) => (line ? this.showProgress(line as string) : this.endProgress()));
  }

  beginCell(publish: Publish): CellOutput {
    this.endCell();
    // Until the first cell runs, the streams are left alone, so that a failure to start is logged.
    for (const name of STREAMS)
      process[name].write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
        const encoding = typeof rest[0] === "string" ? (rest[0] as BufferEncoding) : "utf8";
        this.cell.print(name, typeof chunk === "string" ? Buffer.from(chunk, encoding) : chunk);
        const done = rest.at(-1);
        if (typeof done === "function") process.nextTick(done);
        return true;
      };
    return (this.cell = new CellOutput(publish));
  }

  endCell(): void {
    this.endProgress();
    this.cell.flush();
  }

  private showProgress(line: string): void {
    const type = this.progressId ? "update_display_data" : "display_data";
    const transient = { display_id: (this.progressId ??= randomUUID()) };
    this.cell.flush();
    this.cell.publish(type, { data: { "text/plain": line }, metadata: {}, transient });
  }

  private endProgress(): void {
    if (!this.progressId) return;
    this.progressId = undefined;
    this.cell.redraw();
  }
}
