import { CellView } from "./cell-view";
import { find } from "./find";
import type { Job, Report } from "./worker";

type State = "running" | "done" | "refused" | "stopped" | "waiting";

/** Runs the notebook in a new Worker each time, and shows how that is going. */
export class Runner {
  private readonly script = URL.createObjectURL(
    new Blob([find("#cells").textContent], { type: "text/javascript" }),
  );
  private readonly view = new CellView();
  private readonly progress = find<HTMLProgressElement>("progress");
  private worker?: Worker;

  run(job: Job): void {
    this.begin();
    this.say("running", "Running…");
    this.worker = new Worker(this.script);
    this.worker.onmessage = ({ data }: MessageEvent<Report>) => this.hear(data);
    this.worker.onerror = () => this.end("refused", "This browser could not run the cells.");
    this.worker.postMessage(job);
  }

  /** For an input that cannot be run until the reader does what `line` says. */
  wait(line: string): void {
    this.begin();
    this.end("waiting", line);
  }

  stop(): void {
    this.end("stopped", "Stopped.");
  }

  private begin(): void {
    this.dismissWorker();
    this.view.begin();
    this.progress.value = 0;
  }

  private hear(report: Report): void {
    if (report.kind === "cell") {
      this.view.drawNext(report.outputs);
      this.progress.value = this.view.share;
    } else if (report.kind === "done") this.end("done", "Done. The whole page is up to date.");
    else if (report.kind === "refusal") this.end("refused", report.line);
    else this.say("running", report.line || "Running…");
  }

  private end(state: State, line: string): void {
    this.dismissWorker();
    this.view.explain(line);
    this.say(state, line);
  }

  private dismissWorker(): void {
    if (!this.worker) return;
    // A report may already be on its way.
    this.worker.onmessage = null;
    this.worker.terminate();
  }

  private say(state: State, line: string): void {
    const stop = find<HTMLButtonElement>("#stop");
    if (state !== "running" && document.activeElement === stop) find("#run").focus();
    stop.disabled = state !== "running";
    find("#your-input").dataset.state = state;
    find("#status").textContent = line;
  }
}
