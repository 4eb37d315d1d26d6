// What we ship, as package.json lists it. A reader's files are never among them.
import { existsSync, realpathSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { RockloopError } from "../error";
import { HOME, IS_CLONE, MANIFEST } from "./home";

const { files } = MANIFEST;

/** The notebooks, in order, as paths from HOME. */
export const ORIGINALS = files.filter((file) => file.endsWith(".ipynb"));

/** The sample inputs, as paths from HOME. */
export const SAMPLES = files.filter((file) => file.startsWith("inputs/"));

/** Where a clone's reader works, as a path from HOME. */
export const CLONE_COPIES = "notebooks/mine";

/** Whether a path leads to a listed file. It may go through a link, or have letters in another case. */
export function isAmong(list: readonly string[], file: string): boolean {
  const real = (path: string): string =>
    existsSync(path) ? realpathSync.native(path) : resolve(path);
  return list.some((listed) => real(join(HOME, listed)) === real(file));
}

/** Git tracks a clone's originals, and Jupyter saves what they show, so they take only samples. */
export function refuseInOriginal(notebook: string, path: string): void {
  if (IS_CLONE && isAmong(ORIGINALS, notebook) && !isAmong(SAMPLES, path))
    throw new RockloopError(
      "input",
      `git tracks this notebook, so it takes only the samples; use your copy, ${CLONE_COPIES}/${basename(notebook)}, which \`npm start\` or \`npm run register\` makes`,
    );
}
