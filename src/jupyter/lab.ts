import { delimiter, join } from "node:path";
import { HOME } from "../node/home";
import { RockloopError } from "../error";
import { exitWithParent, run } from "./child";
import { jupyterCommand } from "./install";
import { KERNEL, userDataFolder, writeKernelspec } from "./kernelspec";
import { furnish, notebooksIn, privateFolder } from "./workspace";

/** Opens JupyterLab on the first notebook, and runs until it stops. */
export async function openLab(workspace: string, args: readonly string[]): Promise<void> {
  // npm starts us through a shell, which does not pass on a signal that only npm was sent.
  if (process.env.npm_command) exitWithParent();
  furnish(workspace);
  const command = await jupyterCommand("lab", workspace);
  const ours = privateFolder(workspace);
  // Its paths are absolute, so it is written at every start: the folder or Node may have moved.
  writeKernelspec(ours, workspace);
  const env = {
    ...process.env,
    JUPYTER_PATH: [ours, process.env.JUPYTER_PATH].filter(Boolean).join(delimiter),
    // Which tabs are open is kept here, not among the reader's own.
    JUPYTERLAB_WORKSPACES_DIR: join(ours, "workspaces"),
  };
  const defaults = [
    `--ServerApp.root_dir=${workspace}`,
    `--LabApp.default_url=/lab/tree/${notebooksIn(HOME)[0]}`,
  ];
  console.error("Starting JupyterLab. Press Ctrl-C to stop it.");
  if (!(await run([...command, ...defaults, ...args], { env })))
    throw new RockloopError("setup", "JupyterLab stopped with an error; its messages are above.");
}

/** Makes the kernel known to the reader's own Jupyter and to VS Code. */
export function register(workspace: string): void {
  furnish(workspace);
  const folder = writeKernelspec(userDataFolder(), workspace);
  console.log(`Registered the kernel "${KERNEL.display_name}". To undo that, delete ${folder}`);
}
