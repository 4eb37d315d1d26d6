import { basename, delimiter, join, relative, sep } from "node:path";
import { RockloopError } from "../common/error";
import { fromTyped } from "../common/node/home";
import { ORIGINALS } from "../common/node/originals";
import { exitWithParent } from "../common/node/stopping";
import { run } from "./child";
import { jupyterCommand } from "./install";
import { KERNEL, userDataFolder, writeKernelspec } from "./kernelspec";
import { findWorkspace, updateWorkspace, privateFolder } from "./workspace";

const FIRST_NOTEBOOK = basename(ORIGINALS[0]);

const ROOT_OPTION = /^--(notebook-dir|\w+App\.(root|notebook)_dir)(=|$)/;

/** Jupyter's banner says this, but we handle Ctrl-C ourselves, and ask for no confirmation. */
const CONFIRMATION_HINT = " (twice to skip confirmation)";

/** Opens JupyterLab on the reader's copies, and resolves when JupyterLab stops. */
export function openLab(cwd: string, args: readonly string[]): Promise<void> {
  const workspace = findWorkspace(cwd);
  return serve(workspace, updateWorkspace(workspace), args);
}

/** Runs a JupyterLab that shows `folder` and nothing above it. */
export async function serve(
  workspace: string,
  folder: string,
  args: readonly string[],
): Promise<void> {
  // npm starts us through a shell, which does not pass on a signal that only npm was sent.
  if (process.env.npm_command) exitWithParent();
  const command = await jupyterCommand("lab", workspace);
  const ours = privateFolder(workspace);
  // The kernelspec holds absolute paths, and the folder or Node may have moved since the last start.
  writeKernelspec(ours, workspace);
  const env = {
    ...process.env,
    JUPYTER_PATH: [ours, process.env.JUPYTER_PATH].filter(Boolean).join(delimiter),
    // JupyterLab records its open tabs here, apart from those of the reader's other projects.
    JUPYTERLAB_WORKSPACES_DIR: join(ours, "tabs", basename(folder)),
  };
  const options = withDefaults(args, folder);
  console.error("Starting JupyterLab. Press Ctrl-C to stop it.");
  if (!(await run([...command, ...options], { env, omit: CONFIRMATION_HINT })))
    throw new RockloopError(
      "setup",
      "JupyterLab stopped with an error. Its messages above give the cause.",
    );
}

/** Jupyter refuses an option that is given twice, so the reader's choice replaces ours. */
function withDefaults(args: readonly string[], folder: string): string[] {
  const rest = [...args];
  const at = rest.findIndex((arg) => ROOT_OPTION.test(arg));
  const [option = "", next] = at < 0 ? [] : rest.splice(at, rest[at].includes("=") ? 1 : 2);
  const chosen = next ?? option.replace(/^[^=]*=?/, "");
  const root = chosen ? fromTyped(chosen) : folder;
  const path = relative(root, join(folder, FIRST_NOTEBOOK)).split(sep);
  const opens = path[0] !== ".." && !rest.some((arg) => /^--\w+\.default_url\b/.test(arg));
  const url = `--LabApp.default_url=/lab/tree/${path.map(encodeURIComponent).join("/")}`;
  return [`--ServerApp.root_dir=${root}`, ...(opens ? [url] : []), ...rest];
}

/** Makes the kernel known to the reader's own Jupyter and to VS Code. */
export function register(cwd: string): void {
  const workspace = findWorkspace(cwd);
  const copies = updateWorkspace(workspace);
  const folder = writeKernelspec(userDataFolder(), workspace);
  console.log(
    `Registered the kernel "${KERNEL.display_name}". To remove the kernel, delete ${folder}`,
  );
  console.log(`Now open ${join(copies, FIRST_NOTEBOOK)}`);
}
