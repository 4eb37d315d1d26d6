import { RockloopError } from "../../error";
import { CellView } from "./cell-view";
import { find } from "./find";
import { remember } from "./memory";
import type { News, Parameters } from "./worker";

type State = "running" | "done" | "refused" | "stopped" | "waiting";

const CANNOT_RUN = "This browser could not run the cells.";

/** Runs the notebook in a new Worker each time, and shows how that is going. */
export class Runner {
  private readonly script = URL.createObjectURL(
    new Blob([find("#cells").textContent], { type: "text/javascript" }),
  );
  private readonly view = new CellView();
  private readonly progress = find<HTMLProgressElement>("progress");
  private worker?: Worker;
  /** Counts the runs that have ended, so that a slow read cannot start one that has. */
  private ended = 0;

  async run(read: () => Promise<Parameters>): Promise<void> {
    this.begin();
    this.say("running", "Running…");
    const { ended } = this;
    try {
      const given = await read();
      if (this.ended !== ended) return;
      this.worker = new Worker(this.script);
      this.worker.onmessage = ({ data }: MessageEvent<News>) => this.hear(data);
      this.worker.onerror = () => this.end("refused", CANNOT_RUN);
      this.worker.postMessage(given);
    } catch (error) {
      if (this.ended === ended)
        this.end("refused", error instanceof RockloopError ? error.message : CANNOT_RUN);
    }
  }

  /** For a form that is not to be run until the reader does what `line` says. */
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

  private hear(news: News): void {
    if (news.kind === "cell") {
      this.view.draw(news.index, news.outputs);
      this.progress.value = this.view.share;
    } else if (news.kind === "accepted") remember(find("form").dataset.day ?? "", news.input);
    else if (news.kind === "done") this.end("done", "Done. The whole page is up to date.");
    else if (news.kind === "refusal") this.end("refused", news.line);
    else this.say("running", news.line || "Running…");
  }

  private end(state: State, line: string): void {
    this.dismissWorker();
    this.view.explain(line);
    this.say(state, line);
    if (state === "refused") find("#status").scrollIntoView({ block: "nearest" });
  }

  private dismissWorker(): void {
    this.ended++;
    if (!this.worker) return;
    // A report may already be on its way.
    this.worker.onmessage = this.worker.onerror = null;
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
