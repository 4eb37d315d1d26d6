// Runs a reader's code in a Worker, inside a sandboxed frame. Chromium ends a whole process when one
// of its Workers runs out of memory, and it gives such a frame a process that is not the page's.
import { make } from "../../live/controls";
import type { News, Request, Stop } from "./messages";

/** Starts the Worker, passes its news on, and answers the page's asking whether it is still there. */
export const FRAME_SCRIPT = `onmessage = ({ data: { script, request }, ports: [port] }) => {
  port.onmessage = () => port.postMessage({ kind: "here" });
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.onmessage = ({ data }) => port.postMessage(data);
  worker.onerror = ({ message, lineno }) => port.postMessage({ kind: "error", message, lineno });
  worker.postMessage(request);
};`;

type FrameNews = News | { kind: "here" } | { kind: "error"; message?: string; lineno?: number };

/** Time is counted in ticks, so a page that is itself held up does not blame the reader's code. */
const TICKS_PER_SECOND = 4;
/** The limit outside a check. Work that reports its progress may go on for longer. */
const QUIET_SECONDS = 15;
/** A frame that has answered, and then does not for this long, has died. */
const DEAD_SECONDS = 5;
const MOST_TRIES = 8;

export class Sandbox {
  /** Ends the run. */
  stop = (): void => {};
  private readonly stopped: Record<number, Stop> = {};
  private tries = 0;

  /** `listen` hears the Worker's news. After a restart, it hears of the earlier cells again. */
  constructor(
    private readonly script: string,
    private readonly request: Request,
    private readonly listen: (news: News) => void,
  ) {
    this.start();
  }

  private start(): void {
    const { script, request, stopped } = this;
    const { port1: port, port2 } = new MessageChannel();
    const frame = make("iframe", { hidden: true, srcdoc: `<script>${FRAME_SCRIPT}</script>` });
    frame.sandbox.add("allow-scripts");
    frame.onload = () =>
      frame.contentWindow?.postMessage({ script, request: { ...request, stopped } }, "*", [port2]);

    let open: { call: number; seconds: number } | undefined;
    let printed: string[] = [];
    let [quiet, unanswered] = [0, -Infinity];
    port.onmessage = ({ data: news }: MessageEvent<FrameNews>) => {
      unanswered = 0;
      if (news.kind === "here") return;
      if (news.kind === "printed") return void printed.push(news.line);
      quiet = 0;
      if (news.kind !== "progress") [open, printed] = [news.kind === "call" ? news : undefined, []];
      if (news.kind === "error") {
        const place = request.places?.[news.lineno ?? 0];
        const line = news.message ?? "This browser could not run the code.";
        return this.refuse(place ? `At ${place}: ${line}` : line, printed);
      }
      if (news.kind === "done" || news.kind === "refusal") this.stop();
      this.listen(news);
    };
    const timer = setInterval(() => {
      port.postMessage("Are you there?");
      const isLate = ++quiet > TICKS_PER_SECOND * (open?.seconds ?? QUIET_SECONDS);
      const isDead = ++unanswered > TICKS_PER_SECOND * DEAD_SECONDS;
      if (isLate || isDead) this.giveUp(open?.call, { outOf: isDead ? "memory" : "time", printed });
    }, 1000 / TICKS_PER_SECOND);
    this.stop = () => {
      clearInterval(timer);
      port.onmessage = null;
      frame.remove();
    };
    document.body.append(frame);
  }

  private giveUp(call: number | undefined, stop: Stop): void {
    if (call === undefined || ++this.tries === MOST_TRIES) {
      const cause =
        stop.outOf === "time"
          ? `was still running after ${QUIET_SECONDS} seconds`
          : "filled the memory";
      return this.refuse(
        `Your code ${cause}, so we stopped it. Look for a loop that never ends.`,
        stop.printed,
      );
    }
    this.stop();
    this.stopped[call] = stop;
    this.start();
  }

  private refuse(line: string, printed: string[]): void {
    this.stop();
    const text = printed.join("\n");
    this.listen({ kind: "refusal", line, outputs: text ? [{ kind: "text", text }] : [] });
  }
}
