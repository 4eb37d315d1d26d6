import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { createReadStream, existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { RockloopError } from "../error";
import { refuseOversize } from "../../input/limits";
import { systemReason } from "./failure";

const MOST_FILES_LISTED = 20;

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

export function describeInputs(folder: string): string {
  const files = filesUnder(folder, "inputs");
  return files.length > 0 ? `inputs/ holds ${listed(files)}` : "there is nothing in inputs/";
}

export function listed(files: string[]): string {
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
