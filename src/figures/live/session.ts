import { Live } from "../figure";
import { Action } from "../toy";
import { Question, Reply } from "./worker";

/** Work that has lasted this long gives way to the reader's next action. */
const PATIENCE_MS = 400;

/** Keeps a live figure's state, and takes the reader's actions to a Worker one at a time. */
export class Session {
  private state: unknown;
  private worker?: Worker;
  private busySince?: number;
  private waiting: Action[] = [];
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly script: string,
    private readonly start: Live,
    private readonly hear: (reply: Reply) => void,
  ) {}

  get isBusy(): boolean {
    return this.busySince !== undefined;
  }

  reset(): void {
    if (this.isBusy) this.stop();
    this.waiting = [];
    this.state = this.start.state;
    this.send();
  }

  /** With `replaces`, as for a slider, it overtakes a waiting action of the same control. */
  act(action: Action, replaces: boolean = false): void {
    if (this.busySince === undefined) return this.send(action);
    this.waiting = [...this.waiting.filter(({ id }) => !replaces || id !== action.id), action];
    clearTimeout(this.timer);
    if (!replaces) return;
    this.timer = setTimeout(
      () => {
        this.stop();
        this.sendNext();
      },
      this.busySince + PATIENCE_MS - performance.now(),
    );
  }

  stop(): void {
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.worker = this.busySince = undefined;
  }

  private send(action?: Action): void {
    try {
      this.worker ??= this.newWorker();
    } catch {
      return this.fail();
    }
    this.busySince = performance.now();
    const question: Question = { toy: this.start.toy, state: this.state, action };
    this.worker.postMessage(question);
  }

  private sendNext(): void {
    clearTimeout(this.timer);
    this.busySince = undefined;
    const next = this.waiting.shift();
    if (next) this.send(next);
  }

  private newWorker(): Worker {
    const worker = new Worker(this.script);
    worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      if (reply.kind === "scene") this.state = reply.state;
      if (reply.kind !== "progress") this.sendNext();
      this.hear(reply);
    };
    worker.onerror = () => this.fail();
    return worker;
  }

  private fail(): void {
    this.stop();
    this.waiting = [];
    this.hear({
      kind: "failure",
      line: "This browser could not start the figure, so it stays still.",
    });
  }
}
