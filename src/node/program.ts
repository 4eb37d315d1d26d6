// Runs a reader's program on each input that an examination asks for.
import { ChildProcess, spawn, spawnSync } from "node:child_process";
import {
  closeSync,
  existsSync,
  mkdtempSync,
  openSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { devNull, tmpdir } from "node:os";
import { basename, delimiter, join, relative, resolve } from "node:path";
import { Conduct, Examination, Verdict } from "../diagnosis/examine";
import { RockloopError } from "../error";
import { Input, Puzzle } from "../puzzle";
import { STOP_SIGNALS } from "./stopping";
import { fromTyped, HOME } from "./home";
import { progress } from "./progress";
import { copyFolder, isWithin } from "./scratch-copy";

export const SECONDS_PER_RUN = 30;
/** The first run may have to compile, and the reader's own input is large. A program that hangs gets no more. */
const LONG_RUN_FACTOR = 4;
const MOST_BYTES_PRINTED = 32 * 2 ** 20;
const PATH_VARIABLE = "ROCKLOOP_INPUT";
const IS_WINDOWS = process.platform === "win32";

export interface Program {
  /** For the shell. `{}` stands for the input's path. */
  command: string;
  folder: string;
  /** The file that it reads its input from, as a path from the folder. */
  reads?: string;
  seconds?: number;
}

/** `own.bytes` is the reader's file as it is, since how that is encoded may be the bug. */
export async function testProgram(
  puzzle: Puzzle,
  program: Program,
  own?: Input & { bytes?: Uint8Array },
): Promise<Verdict> {
  const { command, seconds = SECONDS_PER_RUN } = program;
  const folder = fromTyped(program.folder);
  const reads = checked({ ...program, folder });
  const examination = new Examination(puzzle, own);
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "rockloop-")));
  const cwd = reads ? join(scratch, basename(folder) || "copy") : folder;
  const file = reads ? join(cwd, reads) : join(scratch, "input.txt");
  let child: ChildProcess | undefined;
  let isStopped = false;
  const cleanUp = (): void => {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    if (child) endAll(child);
    progress.publish("");
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  };
  const stop = (signal: NodeJS.Signals): void => {
    isStopped = true;
    cleanUp();
    // A kernel listens too, and lives on.
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    if (reads) copyFolder(folder, cwd, reads);
    for (let run = 1, next; (next = examination.next); run++) {
      progress.publish(`Running your program: input ${run} of at most ${examination.length}`);
      const input = next.probe ? next.text : (own?.bytes ?? next.text);
      rmSync(file, { force: true }); // It may be a link, or read-only.
      writeFileSync(file, input);
      // The file itself, and no pipe of Node's, which a program could not open as /dev/stdin.
      const stdin = openSync(reads || command.includes("{}") ? devNull : file, "r");
      child = spawn(withPath(command), {
        cwd,
        stdio: [stdin, "pipe", "pipe"],
        env: { ...readersEnvironment(), PWD: cwd, [PATH_VARIABLE]: file },
        shell: true,
        detached: !IS_WINDOWS, // so that it can be ended with all that it has started
      });
      closeSync(stdin);
      const isLong = run === 1 || (!next.probe && !examination.verdict.trouble?.trouble);
      const conduct = await watch(child, seconds * (isLong ? LONG_RUN_FACTOR : 1));
      child = undefined;
      if (isStopped) throw new RockloopError("setup", "Stopped.");
      examination.record(next, conduct);
    }
    return examination.verdict;
  } finally {
    cleanUp();
  }
}

/** Gives the path that the program reads, from its folder. */
function checked({ command, folder, reads }: Program): string | undefined {
  const refuse = (cause: string): RockloopError => new RockloopError("input", cause);
  if (command.trim() === "") throw refuse("the command to test is empty");
  if (!existsSync(folder) || !statSync(folder).isDirectory())
    throw refuse(`${folder}: no such folder`);
  if (!reads) return undefined;
  const path = relative(folder, resolve(folder, reads));
  if (path && isWithin(folder, resolve(folder, reads))) return path;
  throw refuse(
    `${reads}: not a file inside ${folder}; name a folder that holds both, and begin the command with cd`,
  );
}

/** Puts a variable in place of each `{}`, quoted to suit its place, so that no path is ever parsed. */
function withPath(command: string): string {
  if (IS_WINDOWS) return command.replace(/"\{\}"|\{\}/g, `"%${PATH_VARIABLE}%"`);
  const variable = `\${${PATH_VARIABLE}}`;
  return command.replace(/'[^']*'|"(?:\\.|[^"\\])*"|\\.|\{\}/gs, (piece) => {
    const quoted = { "'": `'"${variable}"'`, '"': variable }[piece[0]] ?? `"${variable}"`;
    return piece.replaceAll("{}", () => quoted);
  });
}

/** Without the tools that npm has put first on the path for us, which would hide the reader's own. */
function readersEnvironment(): NodeJS.ProcessEnv {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const ours = join(HOME, "node_modules", ".bin");
  return { ...process.env, PATH: folders.filter((folder) => folder !== ours).join(delimiter) };
}

function endAll({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  if (IS_WINDOWS) return void spawnSync("taskkill", ["/F", "/T", "/PID", `${pid}`]);
  try {
    process.kill(-pid, "SIGKILL");
  } catch {
    // All of them have ended already.
  }
}

/** What it prints, with its errors first if it ends well, so that the answers come last. */
function watch(child: ChildProcess, seconds: number): Promise<Conduct> {
  const [out, err]: Buffer[][] = [[], []];
  let [bytes, trouble]: [number, string?] = [0];
  const cutShort = (cause: string): void => {
    trouble ??= cause;
    endAll(child);
  };
  const collect = (chunks: Buffer[]) => (chunk: Buffer) => {
    if ((bytes += chunk.length) <= MOST_BYTES_PRINTED) chunks.push(chunk);
    else cutShort("printed over 32 MB, and was stopped");
  };
  child.stdout?.on("data", collect(out));
  child.stderr?.on("data", collect(err));
  const late = `had not ended after ${seconds} s, and was stopped`;
  let timer = setTimeout(cutShort, 1000 * seconds, late);
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("exit", (status, signal) => {
      if (status === 126 || status === 127) trouble ??= "could not be started";
      if (status !== 0) trouble ??= `crashed, with ${signal ?? `exit status ${status}`}`;
      endAll(child);
      // Something that it started may have left its group, and still hold the pipes.
      clearTimeout(timer);
      timer = setTimeout(() => child.stdio.forEach((pipe) => pipe?.destroy()), 1000);
    });
    child.on("close", () => {
      clearTimeout(timer);
      const streams = (trouble ? [out, err] : [err, out]).map((it) => Buffer.concat(it).toString());
      resolve({ printed: streams.join("\n").trim(), trouble });
    });
  });
}
