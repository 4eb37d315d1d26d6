// Repairs how tslab binds its sockets, and how it waits on them.
import { createRequire } from "node:module";
import type { Publisher } from "zeromq";
import { tslab } from "./parts";

const server = tslab.jupyter.ZmqServer.prototype as unknown as {
  connInfo: { transport: string; ip: string };
  bindSocket: (socket: Publisher, port: number) => Promise<void>;
};
const binds = new WeakMap<object, Promise<void>>();

server.bindSocket = function (socket, port) {
  // tslab does not await its sends, so output would be lost if zeromq ever made a send wait.
  socket.sendTimeout = 0;
  socket.sendHighWaterMark = 0;
  const { transport, ip } = this.connInfo;
  // tslab would put a colon in the name of an `ipc` socket too, where Jupyter does not look for it.
  const bound = socket.bind(`${transport}://${ip}${transport === "ipc" ? "-" : ":"}${port}`);
  binds.set(socket, bound);
  return bound;
};

// If a request comes before its socket's bind has ended, zeromq throws when tslab asks for the next.
const { Socket } = createRequire(require.resolve("tslab"))("zeromq") as typeof import("zeromq");
const { receive } = Socket.prototype as unknown as { receive: () => Promise<Buffer[]> };
Object.defineProperty(Socket.prototype, "receive", {
  value(this: object): Promise<Buffer[]> {
    return binds.get(this)?.then(() => receive.call(this)) ?? receive.call(this);
  },
});
