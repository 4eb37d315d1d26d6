// tslab's server, but running cells as Jupyter's messaging protocol asks.
import { setTimeout } from "node:timers/promises";
import { format } from "node:util";
import type { Router } from "zeromq";
import { Cells } from "./cells";
import { Handler } from "./handler";
import { Outputs } from "./outputs";
import { ErrorOutput, plainly, report } from "./report";
import { tslab } from "./parts";

const { ZmqServer } = tslab.jupyter;

type Request = Parameters<InstanceType<typeof ZmqServer>["handleExecute"]>[1];

/** Run All sends its cells in one burst. After this long a silence, all of them have come. */
const SILENCE_MS = 200;

export class Server extends ZmqServer {
  private readonly outputs = new Outputs();
  private bound?: Promise<void>;
  private queue = Promise.resolve();
  private received = 0;
  private executed = 0;
  /** The requests that were waiting when a cell failed, and what each is to show. */
  private skipping: { upTo: number; notice?: ErrorOutput } = { upTo: 0 };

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
    await this.bound; // a request can come before there is a socket to publish on
    // tslab at once warns of a type that it does not know, such as `comm_open`, in the last cell.
    const { warn } = console;
    console.warn = () => {};
    const handled = super.handleShellMessage(socket, ...frames);
    console.warn = warn;
    await handled;
  }

  /** tslab calls this first for every request, and has no case for the history. We keep none. */
  override publishStatus(status: string, request: Request): void {
    super.publishStatus(status, request);
    if (status === "busy" && request.header.msg_type === "history_request")
      this.send(this.shell, request, "history_reply", { status: "ok", history: [] });
  }

  override handleCommInfoRequest(socket: Router, request: Request): void {
    this.send(socket, request, "comm_info_reply", { status: "ok", comms: {} });
  }

  override handleExecute(socket: Router, request: Request): Promise<void> {
    const turn = ++this.received;
    return (this.queue = this.queue.then(async () => {
      const reply = turn <= this.skipping.upTo ? this.skip(request) : await this.execute(request);
      this.send(socket, request, "execute_reply", reply);
    }));
  }

  private async execute(request: Request): Promise<object> {
    const { code, silent, store_history, stop_on_error, user_expressions } = {
      silent: false,
      store_history: true,
      stop_on_error: true,
      user_expressions: {} as Record<string, string>,
      ...(request.content as { code: string }),
    };
    if (store_history && !silent) this.executed++;
    const execution_count = this.executed;
    const publish = silent ? () => {} : this.send.bind(this, this.iopub, request);
    publish("execute_input", { code, execution_count });
    const output = this.outputs.beginCell(publish);
    try {
      const { value } = await this.cells.run(code).finally(() => this.outputs.endCell());
      if (value !== undefined) output.showValue(format(value), execution_count);
      const results: Record<string, object> = {};
      for (const [name, expression] of Object.entries(user_expressions))
        results[name] = await this.evaluate(expression);
      return { status: "ok", execution_count, payload: [], user_expressions: results };
    } catch (error) {
      const failure = report(error);
      output.show("error", failure);
      if (stop_on_error && !silent) await this.skipTheRest(error);
      return { status: "error", execution_count, ...failure };
    } finally {
      output.flush();
    }
  }

  /** Answers one of the `user_expressions` that a request can carry beside its cell. */
  private async evaluate(expression: string): Promise<object> {
    try {
      const [value] = (await this.cells.run(`[${expression}\n]`)).value as unknown[];
      return { status: "ok", data: { "text/plain": format(value) }, metadata: {} };
    } catch (error) {
      return { status: "error", ...report(error) };
    }
  }

  /** The reply waits for this, so whatever is sent after the reply does run. */
  private async skipTheRest(error: unknown): Promise<void> {
    let upTo: number;
    do {
      upTo = this.received;
      await setTimeout(SILENCE_MS);
    } while (upTo < this.received);
    // Run All scrolls to the last cell, far from a refused input's message.
    const { refusal } = this.cells.variables;
    const isRefusal = refusal && error === refusal;
    const notice = isRefusal ? plainly(refusal.name, `Not run: ${refusal.message}`) : undefined;
    this.skipping = { upTo, notice };
  }

  private skip(request: Request): object {
    if (this.skipping.notice) this.send(this.iopub, request, "error", this.skipping.notice);
    return { status: "aborted" };
  }

  private send(socket: unknown, request: Request, type: string, content: object): void {
    const message = request.createReply();
    message.header.msg_type = type;
    message.content = content;
    message.signAndSend(this.connInfo.key, socket);
  }
}
