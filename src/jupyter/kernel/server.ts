// tslab's server, changed to run cells in the way that Jupyter's messaging protocol asks.
import { setTimeout } from "node:timers/promises";
import { format } from "node:util";
import type { Router } from "zeromq";
import { CellOutput } from "./cell-output";
import { Cells } from "./cells";
import { Handler } from "./handler";
import { Outputs } from "./outputs";
import { ErrorOutput, plainly, report, STOPPED } from "./report";
import { tslab } from "./parts";
import { CutShort } from "./script";
import "./sockets";

const { ZmqServer } = tslab.jupyter;

type ShellMessage = Parameters<InstanceType<typeof ZmqServer>["handleExecute"]>[1];

/** Run All sends its cells in one burst. Once none has come for this long, all have come. */
const SILENCE_MS = 200;

const NOT_RUN = "This cell was not run, because a cell before it ended with this message:";

export class Server extends ZmqServer {
  private readonly outputs = new Outputs();
  private bound?: Promise<void>;
  private queue = Promise.resolve();
  private received = 0;
  private executed = 0;
  /** The requests that were waiting when a cell failed, with that failure. */
  private skipping?: { upTo: number; failure: ErrorOutput; isRefusal: boolean };

  constructor(
    private readonly cells: Cells,
    connectionFile: string,
  ) {
    super(new Handler(cells.executor, false), connectionFile);
  }

  override init(): Promise<void> {
    return (this.bound = super.init());
  }

  override async handleShellMessage(socket: Router, ...frames: Buffer[]): Promise<void> {
    await this.bound; // A request can come before there is a socket to publish on.
    // For a message that tslab does not know, such as `comm_open`, it would print a warning in a cell.
    const { warn } = console;
    console.warn = () => {};
    const handled = super.handleShellMessage(socket, ...frames);
    console.warn = warn;
    await handled;
  }

  /** tslab never answers a request for the history, but calls this for every request. We keep no history. */
  override publishStatus(status: string, request: ShellMessage): void {
    super.publishStatus(status, request);
    if (status === "busy" && request.header.msg_type === "history_request")
      this.send(this.shell, request, "history_reply", { status: "ok", history: [] });
  }

  override handleCommInfoRequest(socket: Router, request: ShellMessage): void {
    this.send(socket, request, "comm_info_reply", { status: "ok", comms: {} });
  }

  override handleExecute(socket: Router, request: ShellMessage): Promise<void> {
    const turn = ++this.received;
    return (this.queue = this.queue.then(async () => {
      const reply = this.skip(request, turn) ?? (await this.execute(request));
      this.send(socket, request, "execute_reply", reply);
    }));
  }

  private async execute(request: ShellMessage): Promise<object> {
    const { code, silent, store_history, stop_on_error, user_expressions } = {
      silent: false,
      store_history: true,
      stop_on_error: true,
      user_expressions: {},
      ...(request.content as { code: string }),
    };
    if (store_history && !silent) this.executed++;
    const execution_count = this.executed;
    const publish = silent ? () => {} : this.send.bind(this, this.iopub, request);
    publish("execute_input", { code, execution_count });
    try {
      await this.run(code, this.outputs.beginCell(publish));
    } catch (error) {
      if (stop_on_error && !silent) await this.skipTheRest(error);
      return { status: "error", execution_count, ...report(error) };
    }
    const results: Record<string, object> = {};
    for (const [name, expression] of Object.entries<string>(user_expressions))
      results[name] = await this.evaluate(expression);
    return { status: "ok", execution_count, payload: [], user_expressions: results };
  }

  /** Runs a cell, and shows its value or its error. It rejects with that error too. */
  private async run(code: string, output: CellOutput): Promise<void> {
    try {
      const { value } = await this.cells
        .run(code, this.executed)
        .finally(() => this.outputs.endCell());
      if (value !== undefined) output.showValue(format(value), this.executed);
    } catch (error) {
      if (error === STOPPED || error instanceof CutShort) output.shorten();
      if (error instanceof CutShort)
        return output.show("stream", { name: "stdout", text: `${error.message}\n` });
      output.show("error", report(error));
      throw error;
    } finally {
      output.flush();
    }
  }

  /** Answers one of the `user_expressions` that a request can carry beside its cell. */
  private async evaluate(expression: string): Promise<object> {
    try {
      const [value] = (await this.cells.run(`[${expression}\n]`, this.executed)).value as unknown[];
      return { status: "ok", data: { "text/plain": format(value) }, metadata: {} };
    } catch (error) {
      return { status: "error", ...report(error) };
    }
  }

  /** The failed cell's reply waits for this, so a request that is sent after that reply does run. */
  private async skipTheRest(error: unknown): Promise<void> {
    let upTo: number;
    do {
      upTo = this.received;
      await setTimeout(SILENCE_MS);
    } while (upTo < this.received);
    const { refusal } = this.cells.variables;
    const isRefusal = !!refusal && error === refusal;
    this.skipping = { upTo, failure: report(error), isRefusal };
  }

  /** Gives the reply to a request that was waiting when a cell failed, and nothing for any other. */
  private skip(request: ShellMessage, turn: number): object | undefined {
    if (!this.skipping || turn > this.skipping.upTo) return undefined;
    const { failure, isRefusal } = this.skipping;
    // Run All may scroll to the last cell, far from the cell that failed.
    const notice = isRefusal ? `Not run: ${failure.evalue}` : `${NOT_RUN}\n${failure.evalue}`;
    if (isRefusal || turn === this.skipping.upTo)
      this.send(this.iopub, request, "error", plainly(failure.ename, notice));
    return { status: "aborted" };
  }

  private send(socket: unknown, request: ShellMessage, type: string, content: object): void {
    const message = request.createReply();
    message.header.msg_type = type;
    message.content = content;
    message.signAndSend(this.connInfo.key, socket);
  }
}
