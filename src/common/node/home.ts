import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";

/** The folder of package.json: the clone, or the package's folder in node_modules. */
export const HOME = dirname(require.resolve("rockloop/package.json"));

export const MANIFEST = JSON.parse(readFileSync(join(HOME, "package.json"), "utf8")) as Record<
  "name" | "version" | "description",
  string
> & { files: string[] };

/** The compiled code, which is what cells import. */
export const DIST = join(HOME, "dist");

/** Only a clone has the maintainers' tools. */
export const IS_CLONE = existsSync(join(HOME, "src", "tools"));

/** `npm run` changes to the project's root, but a path is meant from where it was typed. */
export function typedFrom(): string {
  const { npm_package_json: running, INIT_CWD: folder } = process.env;
  return (IS_CLONE && running === join(HOME, "package.json") && folder) || process.cwd();
}

/** A folder as it was typed. No shell expands the ~ in `--in=~/aoc`, or in a cell. */
export function fromTyped(folder: string, from: string = typedFrom()): string {
  return resolve(from, folder.replace(/^~(?=$|[\\/])/, homedir()));
}
