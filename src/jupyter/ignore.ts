// A notebook that has been run holds its input, so git must ignore the copies. Git must still see
// whatever the reader already kept in their folder.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ORIGINALS } from "../common/node/originals";

const NOTE = "# rockloop: these hold puzzle inputs, which are not to be published.";

/** Version 0.2 added this rule to every folder of copies, even one that held the reader's own files. */
const BLANKET =
  "# rockloop: a notebook that has been run holds its input, which is not to be published.\n*\n";

/** The copies, their checkpoints and duplicates, and the usual names of an uploaded input. */
const BY_NAME = [
  ...ORIGINALS.map((file) => `${basename(file, ".ipynb")}*.ipynb`),
  "/day[0-9]*.txt",
  "/input",
  "/input*.txt",
];

/** Makes a folder in which git ignores everything. */
export function ignoredFolder(folder: string): string {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, ".gitignore"), `${NOTE}\n*\n`);
  return folder;
}

/** Makes git ignore the copies. Returns true if the folder is the reader's, and rules were added. */
export function ignoreCopies(folder: string): boolean {
  if (!existsSync(folder) || readdirSync(folder).length === 0) ignoredFolder(folder);
  const file = join(folder, ".gitignore");
  const found = existsSync(file) ? readFileSync(file, "utf8") : "";
  const hidesTheirs = found.includes(BLANKET) && (!found.startsWith(BLANKET) || isTracked(folder));
  const text = hidesTheirs ? found.replace(BLANKET, "") : found;
  const lines = text.split(/\r?\n/);
  const missing = [NOTE, ...BY_NAME].filter((line) => !lines.includes(line));
  if (lines.includes("*") || missing.length === 0) return false;
  writeFileSync(file, `${text.replace(/[^\n]$/, "$&\n")}${missing.join("\n")}\n`);
  return true;
}

function isTracked(folder: string): boolean {
  return Boolean(spawnSync("git", ["ls-files"], { cwd: folder, encoding: "utf8" }).stdout);
}
