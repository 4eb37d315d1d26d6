// Runs cells in a Worker, inside a sandboxed frame. Chromium ends a whole process when one of its
// Workers runs out of memory, and it gives such a frame a process that is not the page's.
import { make } from "../../figures/live/controls";
import type { News, Parameters, Request } from "./messages";
import { append, Output } from "./outputs";
import { Program, scriptOf } from "./script";

/** Starts the Worker, passes its news on, and answers the page's asking whether it is still there. */
export const FRAME_SCRIPT = `onmessage = ({ data: { script, request }, ports: [port] }) => {
  port.onmessage = () => port.postMessage({ kind: "here" });
  const refuse = ({ message = "This browser could not run the code.", lineno }) => {
    const place = request.places[lineno];
    port.postMessage({ kind: "refusal", line: place ? "At " + place + ": " + message : message });
  };
  onerror = () => (refuse({}), true);
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.onmessage = ({ data }) => port.postMessage(data);
  worker.onerror = refuse;
  worker.postMessage(request);
};`;
/** Its policy adds to the page's, which would let the cells load scripts as the page does. */
const FRAME_HTML = `<meta http-equiv="Content-Security-Policy" content="script-src 'unsafe-inline'; worker-src blob:"><script>${FRAME_SCRIPT}</script>`;

/** Time is counted in ticks, so a page that is itself held up does not blame the reader's code. */
const TICKS_PER_SECOND = 4;
/** The limit outside a limited call. Work that reports its progress may go on for longer. */
const QUIET_SECONDS = 15;
/** A frame that has answered, and then does not for this long, has died. */
const DEAD_SECONDS = 5;
const MOST_TRIES = 8;

export type RunState = "waiting" | "running" | "done" | "refused" | "stopped";

interface RunListener {
  /** A cell has ended, or has been stopped after showing these. */
  show(index: number, outputs: Output[]): void;
  report(state: RunState, line: string): void;
}

export class Sandbox {
  /** Ends the run, without a word to the listener. */
  dismiss = (): void => {};
  private readonly waiting: Set<number>;
  private readonly stopped: NonNullable<Request["stopped"]> = {};
  private cell = { index: -1, outputs: [] as Output[] };

  /** The listener hears only of the cells at `indices`, and of each only once. */
  constructor(
    private readonly program: Program,
    indices: readonly number[],
    private readonly given: Parameters,
    private readonly listener: RunListener,
  ) {
    this.waiting = new Set(indices);
    listener.report("running", "Running…");
    this.start();
  }

  /** Ends the run, and hands over what the running cell has shown so far. */
  stop(state: RunState = "stopped", line: string = "Stopped."): void {
    this.dismiss();
    this.endCell();
    this.listener.report(state, line);
  }

  private start(): void {
    const { given, stopped, listener } = this;
    const { script, places } = scriptOf(this.program, [...this.waiting]);
    // A notebook's own cells always end. Only those that can be edited may not.
    const mayNotEnd = Object.keys(places).length > 0;
    const { port1: port, port2 } = new MessageChannel();
    const frame = make("iframe", { hidden: true, srcdoc: FRAME_HTML });
    const request = { given, places, stopped };
    frame.sandbox.add("allow-scripts");
    frame.onload = () => frame.contentWindow?.postMessage({ script, request }, "*", [port2]);

    let open: { call: string; seconds: number; printed: string[] } | undefined;
    let [quiet, unanswered] = [0, -Infinity];
    port.onmessage = ({ data: news }: MessageEvent<News | { kind: "here" }>) => {
      unanswered = 0;
      if (news.kind === "here") return;
      if (news.kind === "printed") return open?.printed.push(news.line);
      if (news.kind === "output") return append(this.cell.outputs, news.output);
      // Progress buys a limited call no more time.
      if (news.kind !== "progress" || !open) quiet = 0;
      if (news.kind === "progress") return listener.report("running", news.line || "Running…");
      open = news.kind === "call" ? { ...news, printed: [] } : undefined;
      if (news.kind === "begin") this.cell = { index: news.index, outputs: [] };
      else if (news.kind === "end") this.endCell();
      else if (news.kind === "done") this.stop("done", "");
      else if (news.kind === "refusal") this.stop("refused", news.line);
    };
    const timer = setInterval(() => {
      port.postMessage("Are you there?");
      const seconds = open?.seconds ?? (mayNotEnd ? QUIET_SECONDS : Infinity);
      const isLate = ++quiet > TICKS_PER_SECOND * seconds;
      const isDead = ++unanswered > TICKS_PER_SECOND * DEAD_SECONDS;
      if (!isLate && !isDead) return;
      if (!open || (mayNotEnd && Object.keys(stopped).length === MOST_TRIES))
        return this.stop("refused", whyStopped(isDead, mayNotEnd, seconds));
      stopped[open.call] = { outOf: isDead ? "memory" : "time", printed: open.printed };
      this.dismiss();
      this.start();
    }, 1000 / TICKS_PER_SECOND);
    this.dismiss = () => {
      clearInterval(timer);
      port.onmessage = null;
      frame.remove();
    };
    document.body.append(frame);
  }

  private endCell(): void {
    const { index, outputs } = this.cell;
    if (this.waiting.delete(index)) this.listener.show(index, outputs);
  }
}

function whyStopped(isDead: boolean, mayNotEnd: boolean, seconds: number): string {
  if (!mayNotEnd) return "The browser does not have enough memory for this input.";
  const cause = isDead ? "filled the memory" : `was still running after ${seconds} seconds`;
  return `The code ${cause}, so we stopped it. It may have a loop that never ends, or too much to do.`;
}
