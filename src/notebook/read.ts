// Finds and reads a notebook's input file, and lets the kernel know when that file changes.
import { createHash } from "node:crypto";
import { channel } from "node:diagnostics_channel";
import { createReadStream, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import { RockloopError } from "../common/error";
import { refuseOversize } from "../input/limits";
import { refuseInOriginal } from "../common/node/originals";
import { decode, describeInputs, listed, readBytes } from "../common/node/read";

export interface FileRead {
  name: string;
  hasChanged: () => boolean;
}

/** Carries a `FileRead` to the kernel whenever a cell looks for an input. */
export const fileReads = channel("rockloop:file");

/** Reads the file at `path`, which starts from the notebook's folder or from the workspace. */
export async function readNotebookInput(path: string): Promise<string> {
  // The kernel sets the first, and Jupyter sets the second.
  const { ROCKLOOP_WORKSPACE: workspace = ".", JPY_SESSION_NAME: notebook } = process.env;
  if (notebook) refuseInOriginal(basename(notebook), resolve(workspace, path));
  const places = [...new Set([resolve(path), resolve(workspace, path)])];
  const watches = places.map(watchContents);
  const read: FileRead = { name: path, hasChanged: () => watches.some((differs) => differs()) };
  fileReads.publish(read);
  const files = places.filter(existsSync);
  if (files.length === 0) {
    const message = `${path}: no such file; ${describeBeside(workspace)}, and ${describeInputs(workspace)}`;
    throw Object.assign(new RockloopError("input", message), { cause: "no such file" });
  }
  const [text, other = text] = await Promise.all(
    files.map(async (file) => decode(await readBytes(path, createReadStream(file)))),
  );
  if (other !== text)
    throw new RockloopError(
      "input",
      `${path}: could be ${files.join(" or ")}, which differ; rename one, or give its whole path`,
    );
  return text;
}

/** Gives a test of whether a file's contents have changed. It reads only a file that was touched. */
function watchContents(file: string): () => boolean {
  let stamp = stampOf(file);
  const digest = digestOf(file);
  return () => {
    const now = stampOf(file);
    if (now === stamp || digestOf(file) === digest) stamp = now;
    return now !== stamp;
  };
}

function stampOf(file: string): string {
  if (!existsSync(file)) return "";
  const { ino, size, ctimeNs } = statSync(file, { bigint: true });
  return `${ino} ${size} ${ctimeNs}`;
}

/** Where there are no contents to read, the stamp stands in for them. */
function digestOf(file: string): string {
  try {
    const stats = statSync(file);
    refuseOversize(stats.size, file);
    if (stats.isFile()) return createHash("sha256").update(readFileSync(file)).digest("hex");
  } catch {
    // Reading the file as an input will say what is wrong with it.
  }
  return stampOf(file);
}

function describeBeside(workspace: string): string {
  const files = readdirSync(".", { withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && !/^\.|\.ipynb$/.test(entry.name))
    .map(({ name }) => name);
  const place = `beside the notebook, in ${relative(workspace, ".") || "."}/,`;
  return `${place} there is ${files.length > 0 ? listed(files) : "no input"}`;
}
