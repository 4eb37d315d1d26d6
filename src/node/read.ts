import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { channel } from "node:diagnostics_channel";
import { createReadStream, existsSync, readdirSync, statSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { RockloopError } from "../error";
import { refuseOversize } from "../input/limits";
import { systemReason } from "./failure";

const MOST_FILES_LISTED = 20;

export interface FileRead {
  name: string;
  hasChanged: () => boolean;
}

/** Carries a `FileRead` to the kernel whenever a cell looks for an input. */
export const fileReads = channel("rockloop:file");

/** UTF-8, or UTF-16 with a byte order mark. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** Reads a stream, or the file `name` in a folder. An endless one is refused at the size limit. */
export async function readBytes(
  name: string,
  from: AsyncIterable<Buffer> | string,
): Promise<Buffer> {
  if (typeof from === "string" && !existsSync(resolve(from, name)))
    throw new RockloopError("input", `${name}: no such file; ${describeInputs(from)}`);
  const stream: AsyncIterable<Buffer> =
    typeof from === "string" ? createReadStream(resolve(from, name)) : from;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of stream) {
      refuseOversize((size += chunk.length), name);
      chunks.push(chunk);
    }
  } catch (error) {
    const reason = systemReason(error);
    throw reason ? new RockloopError("input", `${name}: cannot be read (${reason})`) : error;
  }
  return Buffer.concat(chunks);
}

/** Reads the file at `path`, which is relative to `folder`. */
export async function readInput(path: string, folder: string = "."): Promise<string> {
  return decode(await readBytes(path, folder));
}

/** Reads the file at `path`, which starts from the notebook's folder or from the workspace. */
export async function readNotebookInput(path: string): Promise<string> {
  // The kernel sets the first, and works in the workspace. Jupyter sets the second.
  const { ROCKLOOP_NOTEBOOK_FOLDER: beside = ".", JPY_SESSION_NAME: notebook } = process.env;
  if (notebook)
    (await import("./originals")).refuseInOriginal(resolve(beside, basename(notebook)), path);
  const places = [...new Set([resolve(beside, path), resolve(path)])];
  const stamps = (): string => places.map(stampOf).join();
  const before = stamps();
  const read: FileRead = { name: path, hasChanged: () => stamps() !== before };
  fileReads.publish(read);
  const files = places.filter(existsSync);
  if (files.length === 0)
    throw new RockloopError(
      "input",
      `${path}: no such file; ${describeBeside(beside)}, and ${describeInputs(".")}`,
    );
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

function stampOf(file: string): string {
  if (!existsSync(file)) return "";
  const { ino, size, ctimeNs } = statSync(file, { bigint: true });
  return `${ino} ${size} ${ctimeNs}`;
}

function describeBeside(folder: string): string {
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && !/^\.|\.ipynb$/.test(entry.name))
    .map(({ name }) => name);
  const place = `beside the notebook, in ${relative(".", folder) || "."}/,`;
  return `${place} there is ${files.length > 0 ? listed(files) : "no input"}`;
}

function describeInputs(folder: string): string {
  const files = filesUnder(folder, "inputs");
  return files.length > 0 ? `inputs/ holds ${listed(files)}` : "there is nothing in inputs/";
}

function listed(files: string[]): string {
  const more = files.length > MOST_FILES_LISTED ? " and more" : "";
  return `${files.slice(0, MOST_FILES_LISTED).join(", ")}${more}`;
}

function filesUnder(folder: string, path: string): string[] {
  if (!existsSync(join(folder, path, "/"))) return [];
  return readdirSync(join(folder, path), { withFileTypes: true })
    .filter(({ name }) => !name.startsWith("."))
    .flatMap((entry) => {
      const child = `${path}/${entry.name}`;
      return entry.isDirectory() ? filesUnder(folder, child) : [child];
    });
}
