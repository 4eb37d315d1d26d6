// A copy of a reader's folder in which nothing leads back to their files. A link to somewhere inside
// the folder points into the copy, and any other link is replaced by a copy of what it leads to.
import * as fs from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { RockloopError } from "../error";

const [MOST_BYTES, MOST_FILES] = [500 * 2 ** 20, 50_000];

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** Copies all of `folder` but git's own files, and makes room in the copy for a new file at `reads`. */
export function copyFolder(folder: string, copy: string, reads: string): void {
  const root = fs.realpathSync(folder);
  const steps: (() => void)[] = [];
  let bytes = 0;
  const visit = (from: string, to: string, above: readonly string[]): void => {
    if (!fs.existsSync(from)) return; // a link that leads nowhere
    const [real, stats] = [fs.realpathSync(from), fs.statSync(from)];
    if (real !== from && isWithin(root, real))
      steps.push(() => fs.symlinkSync(join(copy, relative(root, real)), to));
    else if (stats.isFile()) {
      bytes += stats.size;
      steps.push(() => {
        fs.copyFileSync(real, to, fs.constants.COPYFILE_FICLONE);
        fs.utimesSync(to, stats.atime, stats.mtime); // or a build tool would start afresh
      });
    } else if (stats.isDirectory() && !above.includes(real) && !isWithin(dirname(copy), real)) {
      steps.push(() => fs.mkdirSync(to));
      for (const name of fs.readdirSync(real))
        if (name !== ".git") visit(join(real, name), join(to, name), [...above, real]);
    }
    if (bytes > MOST_BYTES || steps.length > MOST_FILES)
      throw new RockloopError(
        "input",
        `${folder}: too large to copy, as it holds over 500 MB or 50,000 files; name a smaller folder, or clear out its build files`,
      );
  };
  visit(root, copy, []);
  for (const step of steps) step();
  const file = resolve(copy, reads);
  if (fs.existsSync(file) && fs.statSync(file).isDirectory())
    throw new RockloopError("input", `${reads}: is a folder; name the file that the program reads`);
  fs.mkdirSync(dirname(file), { recursive: true });
}
