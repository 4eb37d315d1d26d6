// What we ship, as package.json lists it. A reader's files are never among them.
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

/** Git tracks a clone's originals, and Jupyter saves what they show, so they take only samples. */
export function refuseInOriginal(notebook: string, path: string): void {
  const isAmong = (list: string[], file: string): boolean =>
    list.some((listed) => join(HOME, listed) === resolve(file));
  if (IS_CLONE && isAmong(ORIGINALS, notebook) && !isAmong(SAMPLES, path))
    throw new RockloopError(
      "input",
      `git tracks this notebook, so it takes only the samples; use your copy, ${CLONE_COPIES}/${basename(notebook)}, which \`npm start\` or \`npm run register\` makes`,
    );
}
