// Jupyter starts this file. Its arguments are Jupyter's connection file and the reader's workspace.
import "../common/node/warnings";
import { buildIfStale } from "../common/node/built";

// If the reader presses Stop while the kernel is starting, the kernel must not end.
process.on("SIGINT", () => {});
buildIfStale();
// The rest is loaded only after the build, so that it is compiled from the latest sources.
void import("./kernel/start");
