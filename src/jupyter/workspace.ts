// The workspace is the reader's folder: the clone, or wherever they first ran `rockloop lab`.
import { copyFileSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { HOME } from "../common/node/home";
import { CLONE_COPIES, ORIGINALS, SAMPLES } from "../common/node/originals";
import { updateCopy } from "./copies";
import { ignoreCopies, ignoredFolder } from "./ignore";

/** The workspace that `folder` lies in, within the same npm project, or else `folder` itself. */
export function findWorkspace(folder: string): string {
  for (let above = folder; ; above = dirname(above)) {
    if (ORIGINALS.some((file) => existsSync(join(above, file)))) return above;
    if (existsSync(join(above, "package.json")) || above === dirname(above)) return folder;
  }
}

/** Brings the reader's copies and samples up to date, and returns the folder of the copies. */
export function updateWorkspace(workspace: string): string {
  const folder = join(workspace, isClone(workspace) ? CLONE_COPIES : "notebooks");
  const shown = (file: string): string => relative(".", file) || ".";
  if (ignoreCopies(folder) && !isClone(workspace))
    console.error(
      `${shown(folder)}/ already held files of yours. In that folder, git will ignore only our notebooks, and inputs with names such as day14.txt or input.txt.`,
    );
  addSamples(workspace);
  for (const original of ORIGINALS) {
    const copy = join(folder, basename(original));
    const news = {
      added: `Added ${shown(copy)}`,
      updated: `Updated ${shown(copy)}, which you had not changed`,
      kept: `Kept your ${shown(copy)}, which you have changed. To get the newer version, rename yours and run this command again.`,
      unreadable: `Kept your ${shown(copy)}, which cannot be read as a notebook. To get a fresh one, rename yours and run this command again.`,
      current: "",
    }[updateCopy(join(HOME, original), copy)];
    if (news) console.error(news);
  }
  for (const stray of straysIn(workspace))
    console.error(`To see ${shown(stray)} in JupyterLab, move it into ${shown(folder)}/`);
  return folder;
}

/** The folder for what we install and generate. The reader can delete it at any time. */
export function privateFolder(workspace: string): string {
  return ignoredFolder(join(workspace, ".rockloop"));
}

/** Whether the workspace is any clone. An installed `rockloop` can be run inside one too. */
function isClone(workspace: string): boolean {
  return existsSync(join(workspace, "src", "jupyter", "kernelspec.ts"));
}

function addSamples(workspace: string): void {
  // Puzzle inputs are not to be published. But if the reader made inputs/, we leave its rules alone.
  if (!existsSync(join(workspace, "inputs"))) ignoredFolder(join(workspace, "inputs"));
  for (const sample of SAMPLES) {
    const copy = join(workspace, sample);
    if (existsSync(copy)) continue;
    mkdirSync(dirname(copy), { recursive: true });
    copyFileSync(join(HOME, sample), copy);
  }
}

/** The reader's notebooks that lie above the folder of the copies. */
function straysIn(workspace: string): string[] {
  const originals = ORIGINALS.map((file) => join(workspace, file));
  return (isClone(workspace) ? [workspace, join(workspace, "notebooks")] : [workspace])
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .filter((file) => file.endsWith(".ipynb") && !originals.includes(file));
}
