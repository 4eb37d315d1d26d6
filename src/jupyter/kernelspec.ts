import { mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { buildIfStale } from "../common/node/built";
import { DIST } from "../common/node/home";

export const KERNEL = {
  name: "rockloop",
  display_name: "TypeScript (rockloop)",
  language: "typescript",
};

/** The command that starts the kernel. In a clone, the kernel's code is compiled first. */
export function kernelCommand(connectionFile: string, workspace: string): string[] {
  buildIfStale();
  return [process.execPath, join(DIST, "src", "jupyter", "kernel.js"), connectionFile, workspace];
}

/** Writes the kernelspec under one of Jupyter's data folders, and returns its folder. */
export function writeKernelspec(dataFolder: string, workspace: string): string {
  const { name, ...described } = KERNEL;
  const folder = join(dataFolder, "kernels", name);
  const spec = { argv: kernelCommand("{connection_file}", workspace), ...described };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "kernel.json"), `${JSON.stringify(spec, null, 2)}\n`);
  return folder;
}

/** Where Jupyter and VS Code look for the user's kernels. Neither has to be installed yet. */
export function userDataFolder(): string {
  const { env, platform } = process;
  if (env.JUPYTER_DATA_DIR) return env.JUPYTER_DATA_DIR;
  if (platform === "darwin") return join(homedir(), "Library", "Jupyter");
  if (platform === "win32") return join(env.APPDATA ?? homedir(), "jupyter");
  return join(env.XDG_DATA_HOME || join(homedir(), ".local", "share"), "jupyter");
}
