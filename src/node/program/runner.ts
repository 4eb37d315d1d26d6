// Runs a reader's program on one input after another, in a copy of its folder.
import { ChildProcess, spawn } from "node:child_process";
import * as fs from "node:fs";
import { devNull, tmpdir } from "node:os";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import { Run } from "../../diagnosis/program-test";
import { RockloopError } from "../../error";
import { fromTyped } from "../home";
import { STOP_SIGNALS } from "../stopping";
import {
  environmentFor,
  forShell,
  INPUT_VARIABLE,
  IS_WINDOWS,
  pathsIn,
  SHELL,
  takesPath,
} from "./command";
import { Copy, isGeneral, isInstalled, isWithin } from "./copy";
import { Leftovers, MARK } from "./leftovers";
import { watchOriginals } from "./originals";

const MOST_BYTES_PRINTED = 32 * 2 ** 20;

export interface Program {
  /** For the shell. A `{}` that stands alone is the input's path. */
  command: string;
  /** By default, the folder where the command was typed, or the notebook's. */
  folder?: string;
  /** The file that it reads its input from, as a path from the folder. */
  reads?: string;
}

export type Runner = (input: string | Uint8Array, mostSeconds: number) => Promise<Run>;

/** Hands `work` a way to run the program. Afterwards, no process and no copy is left. */
export async function withRunner<Result>(
  program: Program,
  work: (run: Runner) => Promise<Result>,
): Promise<Result> {
  const scratch = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "rockloop-")));
  const leftovers = new Leftovers(scratch);
  let isStopped = false;
  const cleanUp = (): void => {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    leftovers.clear();
  };
  const stop = (signal: NodeJS.Signals): void => {
    isStopped = true;
    cleanUp();
    // A kernel listens too, and lives on.
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    const { command, cwd, env, file, isOnStdin, checkOriginals } = setUp(program, scratch);
    let runs = 0;
    return await work(async (input, mostSeconds) => {
      fs.rmSync(file, { force: true }); // It may be a link, or read-only.
      fs.writeFileSync(file, input);
      // We give it the file itself, since a program cannot open one of Node's pipes as /dev/stdin.
      const stdin = fs.openSync(isOnStdin ? file : devNull, "r");
      const options = { cwd, env, shell: SHELL, detached: !IS_WINDOWS };
      const child = spawn(command, { ...options, stdio: [stdin, "pipe", "pipe"] });
      fs.closeSync(stdin);
      leftovers.begin(child.pid);
      const run = await watch(child, mostSeconds, () => leftovers.endProcesses());
      if (isStopped) throw new RockloopError("setup", "Stopped.");
      if (runs++ === 0) checkOriginals();
      // A stack trace is easier to follow with the paths of the reader's own files.
      return { ...run, stderr: run.stderr.replaceAll(join(scratch, "copy"), "") };
    });
  } finally {
    cleanUp();
  }
}

/** The real path of the program's folder. In a notebook, a path starts from the notebook's folder. */
export function folderOf({ folder = "." }: Program): string {
  const places = [process.env.ROCKLOOP_NOTEBOOK_FOLDER, undefined].map((it) =>
    fromTyped(folder, it),
  );
  const path = places.find((it) => fs.existsSync(it) && fs.statSync(it).isDirectory());
  if (path) return fs.realpathSync(path);
  return refuse(`${places[0]}: no such folder. Name the folder in which you run your program.`);
}

interface SetUp {
  command: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Where each input is put. */
  file: string;
  isOnStdin: boolean;
  checkOriginals: () => void;
}

function setUp(program: Program, scratch: string): SetUp {
  const { command, reads } = program;
  if (command.trim() === "") refuse("The command to test is empty. Give the one that you type.");
  const folder = folderOf(program);
  const scripts = scriptsOutside(folder, program);
  const copy = new Copy(join(scratch, "copy"));
  for (const path of [folder, ...scripts.values()]) copy.add(path);
  copy.make();

  const original = reads && resolve(folder, reads);
  const [file, setAside] = [
    original ? copy.placeOf(original) : join(scratch, "input.txt"),
    join(scratch, "original"),
  ];
  if (original) {
    if (isAbsolute(reads) && !isWithin(folder, original))
      refuse(
        `${reads} is not in the copy that we make of ${folder}. Make the program read its input by a path from that folder, and name that path.`,
      );
    if (fs.existsSync(file) && fs.statSync(file).isDirectory())
      refuse(`${reads} is a folder. Name the file that the program reads.`);
    let above = dirname(file);
    while (!fs.existsSync(above)) above = dirname(above);
    if (!isWithin(scratch, fs.realpathSync(above)))
      refuse(`${reads} is in a folder that we cannot copy. Make the program read another file.`);
    fs.mkdirSync(dirname(file), { recursive: true });
    if (fs.existsSync(file)) fs.renameSync(file, setAside);
  }

  // With no folder named, a script's whole path is all that tells us where the program is.
  const moved = [...scripts].filter(() => program.folder === undefined);
  const { text, variables } = forShell(
    command,
    new Map(moved.map(([word, path]) => [word, copy.placeOf(path)])),
  );
  const [cwd, TMPDIR] = [copy.placeOf(folder), join(scratch, "tmp")];
  fs.mkdirSync(TMPDIR);
  const near = [...scripts.values()]
    .map((it) => (fs.statSync(it).isFile() ? dirname(it) : it))
    .filter((it) => !isGeneral(it));
  return {
    command: text,
    cwd,
    env: {
      ...environmentFor(folder, cwd),
      ...variables,
      TMPDIR,
      [INPUT_VARIABLE]: file,
      [MARK]: scratch,
    },
    file,
    isOnStdin: !reads && !takesPath(command),
    checkOriginals: watchOriginals([folder, original || [], near].flat(), (path) =>
      path === original ? setAside : copy.placeOf(path),
    ),
  };
}

/** The scripts and their folders that a command names by whole paths. Some such paths are refused. */
function scriptsOutside(folder: string, program: Program): Map<string, string> {
  const paths = [...pathsIn(program.command)];
  for (const [word, path] of paths) {
    const leads = `Your program runs in a copy of its folder, but ${word} in the command leads to your own files.`;
    if (isWithin(folder, path)) refuse(`${leads} Write ./${relative(folder, path)} in its place.`);
    if (program.command.includes(`cd ${word}`))
      refuse(`${leads} Leave out the cd, and name that folder as the one to run in.`);
  }
  const isScript = (path: string): boolean =>
    fs.statSync(path).isFile() || (program.folder === undefined && !isGeneral(path));
  return new Map(paths.filter(([, path]) => isScript(path) && !isInstalled(path)));
}

function refuse(message: string): never {
  throw new RockloopError("input", message);
}

function watch(child: ChildProcess, mostSeconds: number, endAll: () => void): Promise<Run> {
  const [out, err]: Buffer[][] = [[], []];
  const started = performance.now();
  let [bytes, last, end]: [number, number, Run["end"]?] = [0, started];
  const cutShort = (limit: "time" | "output"): void => {
    end ??= limit;
    endAll();
  };
  const collect = (chunks: Buffer[]) => (chunk: Buffer) => {
    last = performance.now();
    if ((bytes += chunk.length) <= MOST_BYTES_PRINTED) chunks.push(chunk);
    else if (end === undefined) cutShort("output");
  };
  child.stdout?.on("data", collect(out));
  child.stderr?.on("data", collect(err));
  let timer = setTimeout(cutShort, 1000 * mostSeconds, "time");
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("exit", (status, signal) => {
      if (end === undefined) [end, last] = [signal ?? status ?? 0, performance.now()];
      endAll();
      // Something that it started may have escaped us, and still hold the pipes.
      clearTimeout(timer);
      timer = setTimeout(() => child.stdio.forEach((pipe) => pipe?.destroy()), 1000);
    });
    child.on("close", () => {
      clearTimeout(timer);
      const [stdout, stderr] = [out, err].map((chunks) => Buffer.concat(chunks).toString());
      resolve({ stdout, stderr, end: end ?? 0, seconds: (last - started) / 1000 });
    });
  });
}
