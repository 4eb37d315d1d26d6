// A reader's program, and what it takes to start it.
import { ChildProcess } from "node:child_process";
import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { Program } from "../program-test";
import { RockloopError } from "../../common/error";
import { fromTyped, HOME } from "../../common/node/home";

export const IS_WINDOWS = process.platform === "win32";
/** People type their commands into bash or its like, and `source` is not known to every sh. */
export const SHELL = ["/bin/bash", "/bin/sh"].find(existsSync);

/** One word of a command. A `{}` among other text, as in `-c "s = {}"`, is the program's own. */
const WORD = /(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s;&|<>()'"\\])+/gs;
const PLACEHOLDER = /^([\w-]+=)?(["']?)\{\}\2$/;

export interface Job {
  /** For the shell. The input's path is in a variable, so that the shell never parses it. */
  command: string;
  /** The real paths of the program's folder, and of the file that it reads, if it reads one. */
  folder: string;
  file?: string;
  isOnStdin: boolean;
  env: NodeJS.ProcessEnv;
}

/** Where a program runs: a private view, or a copy. Each run leads a process group of its own. */
export interface Room {
  start(input: string | Uint8Array): ChildProcess;
  close(): void;
}

export function jobOf({ command: typed, folder: from = ".", reads }: Program): Job {
  if (typed.trim() === "") refuse("The command to test is empty. Give the one that you type.");
  const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();
  const folder = realPath(fromTyped(from, process.cwd()));
  if (!isFolder(folder)) refuse(`${folder}: no such folder. Name the one where your program runs.`);
  const file = reads ? fromTyped(reads, folder) : undefined;
  if (file && isFolder(file)) refuse(`${reads} is a folder. Name the file that the program reads.`);
  const path = IS_WINDOWS ? '$1"%ROCKLOOP_INPUT%"' : '$1"$$ROCKLOOP_INPUT"';
  const command = typed.replace(WORD, (word) => word.replace(PLACEHOLDER, path));
  // The program gets the environment that the reader had, without what npm has added for us.
  const ours = process.env.npm_command ? /^(npm_|INIT_CWD$)/ : /^$/;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !ours.test(name)));
  env.PATH &&= env.PATH.replace(join(HOME, "node_modules", ".bin") + delimiter, "");
  // Otherwise, an answer that is printed before the program hangs would never reach us.
  env.PYTHONUNBUFFERED = "1";
  return { command, folder, file, isOnStdin: !file && command === typed, env };
}

/** Follows links, and corrects the case on macOS. The end of the path need not exist. */
export function realPath(path: string): string {
  if (existsSync(path) || path === dirname(path)) return realpathSync.native(path);
  return resolve(realPath(dirname(path)), basename(path));
}

export function refuse(message: string): never {
  throw new RockloopError("input", message);
}
