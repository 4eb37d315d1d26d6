// The workspace is the reader's folder: the clone, or wherever they ran `rockloop lab`.
import { copyFileSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { HOME } from "../node/home";

/** The numbered notebooks, as paths from the workspace. A reader's copies and drafts are left out. */
export function notebooksIn(workspace: string): string[] {
  return readdirSync(join(workspace, "notebooks"))
    .filter((name) => /^\d\d-[a-z-]+\.ipynb$/.test(name))
    .sort()
    .map((name) => `notebooks/${name}`);
}

/** Copies the notebooks and samples that are missing. It never replaces a file. */
export function furnish(workspace: string): void {
  if (workspace === HOME) return;
  // Puzzle inputs are not to be published. An inputs/ that was already there is the reader's affair.
  if (!existsSync(join(workspace, "inputs"))) ignoredFolder(join(workspace, "inputs"));
  for (const file of [
    ...notebooksIn(HOME),
    "inputs/samples/day14.txt",
    "inputs/samples/day17.txt",
  ]) {
    const copy = join(workspace, file);
    if (existsSync(copy)) continue;
    mkdirSync(dirname(copy), { recursive: true });
    copyFileSync(join(HOME, file), copy);
    console.error(`Added ${file}`);
  }
}

/** Holds what we install and generate. It can be deleted at any time. */
export function privateFolder(workspace: string): string {
  return ignoredFolder(join(workspace, ".rockloop"));
}

function ignoredFolder(folder: string): string {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, ".gitignore"), "*\n");
  return folder;
}
