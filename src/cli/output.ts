import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { RockloopError } from "../error";

const LINES_PER_WRITE = 1000;
const MOST_MS_BETWEEN_WRITES = 100;

/** Prints one line of JSON, in which a bigint is a decimal string. */
export function printJson(data: object): void {
  console.log(
    JSON.stringify(data, (_, value: unknown) => (typeof value === "bigint" ? `${value}` : value)),
  );
}

export function printLines(lines: readonly string[]): void {
  console.log(lines.join("\n"));
}

/** Prints lines no faster than they are read, and stops quietly if the reader goes away. */
export async function streamLines(lines: Iterable<string>): Promise<void> {
  try {
    const chunks = Readable.from(inChunks(lines), { objectMode: false, highWaterMark: 0 });
    await pipeline(chunks, process.stdout, { end: false });
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall !== "write") throw error;
    if (code !== "EPIPE" && code !== "ECONNRESET")
      throw new RockloopError("setup", `standard output: cannot be written (${code})`);
  }
}

/** A write for each line would cost more than the lines do. */
function* inChunks(lines: Iterable<string>): Generator<string> {
  let chunk: string[] = [];
  let written = performance.now();
  for (const line of lines) {
    chunk.push(`${line}\n`);
    if (chunk.length < LINES_PER_WRITE && performance.now() < written + MOST_MS_BETWEEN_WRITES)
      continue;
    yield chunk.join("");
    [chunk, written] = [[], performance.now()];
  }
  yield chunk.join("");
}
