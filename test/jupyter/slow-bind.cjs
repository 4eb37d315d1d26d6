// Makes a busy machine's start-up certain: a request comes while the sockets are still being bound.
// zeromq throws if a socket is used during its bind, and here the kernel exits.
/* global module, process */
const { Publisher, Router, Socket } = module.require("zeromq");
const { setTimeout } = module.require("node:timers/promises");

// zeromq's methods are read-only and its sockets are sealed, so assignments would be ignored.
const replace = ({ prototype }, name, value) => Object.defineProperty(prototype, name, { value });
const binding = new Set();
const { bind } = Socket.prototype;

for (const [kind, delay] of [
  [Router, 400],
  [Publisher, 800],
])
  replace(kind, "bind", async function (address) {
    binding.add(this);
    await bind.call(this, address);
    await setTimeout(delay);
    binding.delete(this);
  });

for (const name of ["receive", "send"]) {
  const use = Socket.prototype[name];
  replace(Socket, name, function (...args) {
    return binding.has(this) ? process.exit(1) : use.apply(this, args);
  });
}
