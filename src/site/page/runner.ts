import { CellView } from "./cell-view";
import { find } from "./find";
import type { News, Parameters, Request } from "./messages";

type State = "running" | "done" | "refused" | "stopped" | "waiting";

const CANNOT_RUN = "This browser could not run the cells.";

/** Runs the notebook in a new Worker each time, and shows how that is going. */
export class Runner {
  private readonly script = URL.createObjectURL(
    new Blob([JSON.parse(find("#cells").textContent) as string], { type: "text/javascript" }),
  );
  private readonly view = new CellView();
  private readonly progress = find<HTMLProgressElement>("progress");
  private worker?: Worker;

  run(given: Parameters): void {
    this.begin();
    this.say("running", "Running…");
    try {
      this.worker = new Worker(this.script);
      this.worker.onmessage = ({ data }: MessageEvent<News>) => this.hear(data);
      this.worker.onerror = () => this.end("refused", CANNOT_RUN);
      this.worker.postMessage({ given } satisfies Request);
    } catch {
      this.end("refused", CANNOT_RUN);
    }
  }

  /** Takes all results away, and says why there are no new ones. */
  clear(state: State, line: string): void {
    this.begin();
    this.end(state, line);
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
    } else if (news.kind === "done") this.end("done", "Done. The whole page is up to date.");
    else if (news.kind === "refusal") this.end("refused", news.line);
    else if (news.kind === "progress") this.say("running", news.line || "Running…");
  }

  private end(state: State, line: string): void {
    this.dismissWorker();
    this.view.explain(line);
    this.say(state, line);
    if (state === "refused") find("#status").scrollIntoView({ block: "nearest" });
  }

  private dismissWorker(): void {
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
