// Just enough of Jupyter's messaging protocol to run cells on the real kernel without Python.
import { ChildProcess, spawn, SpawnOptions } from "node:child_process";
import { createHmac, randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Dealer, Subscriber } from "zeromq";
import { RockloopError } from "../common/error";

const DELIMITER = "<IDS|MSG>";
const PORTS = ["shell_port", "iopub_port", "control_port", "stdin_port", "hb_port"];

export interface Message {
  type: string;
  parent: string;
  content: Record<string, unknown>;
}

export interface Execution {
  ok: boolean;
  reply: Message["content"];
  /** What the cell published since it last cleared its outputs, in order. */
  messages: Message[];
}

export class Kernel {
  private readonly session = randomUUID();
  private readonly key = randomUUID();
  private readonly folder = mkdtempSync(join(tmpdir(), "rockloop-"));
  private readonly shell = new Dealer({ linger: 0 });
  private readonly iopub = new Subscriber({ linger: 0, receiveHighWaterMark: 0 });
  private process?: ChildProcess;

  /** `command` gives the kernel's command line for a connection file. */
  static async start(
    command: (connectionFile: string) => string[],
    options: Pick<SpawnOptions, "cwd" | "env"> = {},
  ): Promise<Kernel> {
    const kernel = new Kernel();
    const { transport, ip, ports } = await freeAddresses(kernel.folder);
    const file = join(kernel.folder, "connection.json");
    writeFileSync(file, JSON.stringify({ transport, ip, key: kernel.key, ...ports }));
    const [program, ...args] = command(file);
    // Jupyter starts a kernel in its notebook's folder. Here that holds no input.
    kernel.process = spawn(program, args, {
      cwd: kernel.folder,
      ...options,
      stdio: ["ignore", "ignore", "inherit"],
    });
    kernel.process.on("exit", () => kernel.stop());
    const address = transport === "ipc" ? `ipc://${ip}-` : `tcp://${ip}:`;
    kernel.shell.connect(`${address}${ports.shell_port}`);
    kernel.iopub.connect(`${address}${ports.iopub_port}`);
    kernel.iopub.subscribe();
    // A subscriber misses whatever is published before it has joined, so ask until it hears.
    do await kernel.ask("kernel_info_request", {});
    while (!kernel.iopub.readable);
    return kernel;
  }

  async execute(code: string): Promise<Execution> {
    const [execution] = await this.executeAll([code], false);
    return execution;
  }

  /** Sends the cells all at once, as Run All does. `listener` hears what they publish. */
  async executeAll(
    cells: string[],
    stopOnError: boolean = true,
    listener?: (message: Message) => void,
  ): Promise<Execution[]> {
    const published = new Map<string, Message[]>();
    for (const code of cells)
      published.set(await this.send("execute_request", { code, stop_on_error: stopOnError }), []);
    for (let running = cells.length; running > 0;) {
      const message = await receive(this.iopub);
      const messages = published.get(message.parent);
      listener?.(message);
      if (!messages) continue;
      if (message.content.execution_state === "idle") running--;
      else if (message.type === "clear_output") messages.length = 0;
      else if (!["status", "execute_input"].includes(message.type)) messages.push(message);
    }
    const executions: Execution[] = [];
    for (const messages of published.values()) {
      const { content: reply } = await receive(this.shell);
      executions.push({ ok: reply.status === "ok", reply, messages });
    }
    return executions;
  }

  /** Sends one request, and resolves to the reply. */
  async ask(type: string, content: object): Promise<Message> {
    await this.send(type, content);
    return receive(this.shell);
  }

  /** What Jupyter's Stop button does. */
  interrupt(): void {
    this.process?.kill("SIGINT");
  }

  stop(): void {
    this.process?.kill("SIGKILL");
    this.shell.close();
    this.iopub.close();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Resolves to the message's id. */
  async send(type: string, content: object): Promise<string> {
    const header = { msg_id: randomUUID(), msg_type: type, session: this.session, version: "5.3" };
    const parts = [header, {}, {}, content].map((part) => JSON.stringify(part));
    const signature = createHmac("sha256", this.key).update(parts.join("")).digest("hex");
    await this.shell.send([DELIMITER, signature, ...parts]).catch(died);
    return header.msg_id;
  }
}

async function receive(socket: Dealer | Subscriber): Promise<Message> {
  const frames = (await socket.receive().catch(died)).map(String);
  const [header, parent, , content] = frames
    .slice(frames.indexOf(DELIMITER) + 2)
    .map((frame) => JSON.parse(frame) as Record<string, string>);
  return { type: header.msg_type, parent: parent.msg_id, content };
}

/** The sockets close when the kernel's process ends. */
function died(): never {
  throw new RockloopError("setup", "the kernel died");
}

/** Sockets in a folder where there are such, since a kernel that starts beside ours can take a port. */
async function freeAddresses(
  folder: string,
): Promise<{ transport: string; ip: string; ports: Record<string, number> }> {
  const named = (numbers: number[]): Record<string, number> =>
    Object.fromEntries(PORTS.map((name, i) => [name, numbers[i]]));
  if (process.platform !== "win32")
    return { transport: "ipc", ip: join(folder, "socket"), ports: named([...PORTS.keys()]) };
  const servers = PORTS.map(() => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = named(servers.map((server) => (server.address() as AddressInfo).port));
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return { transport: "tcp", ip: "127.0.0.1", ports };
}
