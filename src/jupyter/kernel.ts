// What Jupyter starts. Arguments: its connection file, and the reader's workspace.
import "../node/warnings";
import { buildIfStale } from "../node/built";

process.on("SIGINT", () => {}); // Stop, pressed while the kernel starts, must not end it
buildIfStale();
void import("./kernel/start"); // only now is that the code of the sources
