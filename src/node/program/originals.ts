// A program can still reach the reader's own files, by a whole path in its code. No copy can prevent
// that, but we can notice it after the first run, keep what was there before, and stop.
import { copyFileSync, existsSync, lstatSync, mkdtempSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { RockloopError } from "../../error";
import { namesIn } from "./copy";

/** Editors and Jupyter write such files all the time. */
const NOT_WATCHED = /^[.#]|~$|\.ipynb$|^node_modules$/;

/**
 * Looks at some files and folders, and returns a function that refuses if they have changed since.
 * `earlier` gives the place where a file's earlier version may still be.
 */
export function watchOriginals(
  paths: readonly string[],
  earlier: (original: string) => string,
): () => void {
  const before = new Map(paths.flatMap(timesUnder));
  return () => {
    const after = new Map(paths.flatMap(timesUnder));
    const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
      (file) => before.get(file) !== after.get(file),
    );
    if (changed.length === 0) return;
    const isIntact = (file: string): boolean =>
      existsSync(earlier(file)) &&
      Math.abs(statSync(earlier(file)).mtimeMs - (before.get(file) ?? 0)) < 1;
    const intact = changed.filter(isIntact);
    const kept = intact.length > 0 && mkdtempSync(join(tmpdir(), "rockloop-earlier-"));
    if (kept) for (const file of intact) copyFileSync(earlier(file), join(kept, basename(file)));
    const others = changed.length > 1 ? " and other files" : "";
    throw new RockloopError(
      "input",
      `${changed[0]}${others} changed during the first run, so the test was stopped.${kept ? ` The earlier version is in ${kept}.` : ""} If your program made the change, it reaches your own folder and not our copy. Remove any whole path to that folder from its code, and try again.`,
    );
  };
}

/** Each file at or under a path, with the time of its last change. */
function timesUnder(path: string): [string, number][] {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [[path, stats.mtimeMs]] : [];
  return namesIn(path).flatMap((name) =>
    NOT_WATCHED.test(name) ? [] : timesUnder(join(path, name)),
  );
}
