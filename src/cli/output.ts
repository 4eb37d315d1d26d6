import { RockloopError } from "../common/error";
import { systemReason } from "../common/node/failure";
import { progress } from "../common/node/progress";

const LINES_PER_WRITE = 1000;
const MOST_MS_BETWEEN_WRITES = 100;
const MS_BETWEEN_LOGGED_LINES = 5000;

/** Prints one line of JSON, in which a bigint is a decimal string. */
export function printJson(data: object): Promise<void> {
  return printLines([
    JSON.stringify(data, (_, value: unknown) => (typeof value === "bigint" ? `${value}` : value)),
  ]);
}

/** Prints lines no faster than they are read, and stops quietly if the reader goes away. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  const { stdout } = process;
  const ignore = (): void => {}; // The write's own callback has the error.
  if (stdout.listenerCount("error") === 0) stdout.on("error", ignore);
  for (const chunk of inChunks(lines)) {
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) =>
      stdout.write(chunk, done),
    );
    if (error?.code === "EPIPE" || error?.code === "ECONNRESET") return;
    if (error)
      throw new RockloopError(
        "setup",
        `standard output: cannot be written (${systemReason(error)})`,
      );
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
  if (chunk.length > 0) yield chunk.join("");
}

/** A terminal has one line that changes. With `logs`, anything else gets a line now and then. */
export function showProgress(logs: boolean): void {
  let logged = performance.now();
  progress.subscribe((line) => {
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${String(line)}`);
    else if (logs && line && performance.now() > logged + MS_BETWEEN_LOGGED_LINES) {
      console.error(line);
      logged = performance.now();
    }
  });
}
