import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { createReadStream, existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { RockloopError } from "../error";
import { refuseOversize } from "../input/limits";

const MOST_FILES_LISTED = 20;

/** Reads UTF-8, or UTF-16 with a byte order mark. An endless stream is refused at the size limit. */
export async function readStream(stream: AsyncIterable<Buffer>, name: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of stream) {
      refuseOversize((size += chunk.length), name);
      chunks.push(chunk);
    }
  } catch (error) {
    const [, reason] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
    throw reason ? new RockloopError("input", `${name}: cannot be read (${reason})`) : error;
  }
  return legacyHookDecode(Buffer.concat(chunks));
}

/** Reads the file at `path`, which is relative to `folder`. */
export async function readInput(path: string, folder: string = "."): Promise<string> {
  const file = resolve(folder, path);
  if (!existsSync(file))
    throw new RockloopError("input", `${path}: no such file; ${describeInputs(folder)}`);
  return readStream(createReadStream(file), path);
}

function describeInputs(folder: string): string {
  const files = filesUnder(folder, "inputs");
  if (files.length === 0) return "there is nothing in inputs/";
  const more = files.length > MOST_FILES_LISTED ? " and more" : "";
  return `inputs/ holds ${files.slice(0, MOST_FILES_LISTED).join(", ")}${more}`;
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
