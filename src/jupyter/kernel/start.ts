// Puts the kernel together from tslab's parts. Only this folder touches tslab's internals.
import { keepBytecode } from "./bytecode"; // This comes first, because it loads the compiler.
import { resolve } from "node:path";
import { DIST } from "../../common/node/home";
import { exitWithParent } from "../../common/node/stopping";
import { Cells } from "./cells";
import { NOTEBOOK_FOLDER } from "./packages";
import { report } from "./report";
import { Server } from "./server";

const [connectionFile, workspace] = process.argv.slice(2).map((path) => resolve(path));
exitWithParent(); // Otherwise the kernel would outlive a Jupyter that was killed.

process.env.ROCKLOOP_WORKSPACE = workspace;
process.chdir(DIST);
const cells = new Cells();
process.chdir(NOTEBOOK_FOLDER);
cells.warmUp();
keepBytecode();

process.on("SIGINT", () => cells.stop());
void new Server(cells, connectionFile).init().then(() => {
  // What a cell leaves running may throw later, and must not end the kernel.
  process.on("uncaughtException", (error) => console.error(report(error).traceback.join("\n")));
});
