// Makes a busy machine's start-up certain: a request comes while iopub is still being bound.
/* global module, process */
const { Publisher } = module.require("zeromq");
const { setTimeout } = module.require("node:timers/promises");
const { bind } = Publisher.prototype;

Publisher.prototype.bind = async function (address) {
  Object.defineProperty(this, "send", {
    value: () => process.exit(1),
    configurable: true,
  });
  await setTimeout(500);
  await bind.call(this, address);
  delete this.send;
};
