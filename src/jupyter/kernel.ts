// What Jupyter starts. Arguments: its connection file, and the reader's workspace.
import "../node/warnings";
import { join } from "node:path";
import { buildIfStale } from "../node/built";
import { DIST } from "../node/home";

process.on("SIGINT", () => {}); // Stop, pressed while the kernel starts, must not end it
buildIfStale();
// By path, so that the kernel and its cells share compiled modules even if ts-node runs this file.
module.require(join(DIST, "src", "jupyter", "kernel", "start.js"));
