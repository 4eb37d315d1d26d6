// Without a private view, a program runs in a plain copy of its repository, or else of its folder.
// The copy of /home/me/aoc is SCRATCH/home/me/aoc, so that a path such as ../inputs stays in SCRATCH.
import { spawn, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { devNull, homedir, tmpdir } from "node:os";
import { basename, dirname, join, sep } from "node:path";
import { IS_WINDOWS, Job, realPath, refuse, Room, SHELL } from "./command";

/** On Windows it takes a privilege to make a link, so there we copy what a link leads to. */
const HOW = { dereference: IS_WINDOWS, verbatimSymlinks: !IS_WINDOWS, preserveTimestamps: true };

export function openCopy(job: Job): Room {
  const tmp = realPath(fs.mkdtempSync(join(tmpdir(), "rockloop-")));
  const twinOf = (path: string): string => join(tmp, "copy", path.replace(":", ""));
  const [source, cwd] = [repositoryOf(job.folder) ?? job.folder, twinOf(job.folder)];
  const file = twinOf(job.file ?? "rockloop-input.txt");
  const env = { ...job.env, ROCKLOOP_INPUT: file, PWD: cwd, TMPDIR: tmp, TEMP: tmp, TMP: tmp };
  let bytesLeft = 2 * 2 ** 30;
  const filter = (path: string): boolean =>
    (bytesLeft -= fs.lstatSync(path).size) < 0
      ? refuse(`${source} is too large to copy: it holds over 2 GB. Delete its build files.`)
      : basename(path) !== ".git";
  const start: Room["start"] = (input) => {
    if (!fs.existsSync(cwd)) fs.cpSync(source, twinOf(source), { ...HOW, filter, recursive: true });
    if (!realPath(dirname(file)).startsWith(tmp + sep))
      refuse(`${job.file} lies behind a link, so we cannot give it to your program in a copy.`);
    fs.mkdirSync(dirname(file), { recursive: true });
    fs.rmSync(file, { force: true }); // It may be a link, or read-only.
    fs.writeFileSync(file, input);
    // We give it the file itself, since a program cannot open one of Node's pipes as /dev/stdin.
    const stdin = fs.openSync(job.isOnStdin ? file : devNull, "r");
    const options = { cwd, env, shell: SHELL ?? true, detached: !IS_WINDOWS };
    const child = spawn(job.command, { ...options, stdio: [stdin, "pipe", "pipe"] });
    return child.once("spawn", () => fs.closeSync(stdin));
  };
  const close = (): void => {
    if (!IS_WINDOWS) spawnSync("chmod", ["-R", "u+rwX", tmp]); // It may hold read-only folders.
    fs.rmSync(tmp, { recursive: true, force: true, maxRetries: 5 });
  };
  return { start, close };
}

/** A home folder that is kept in git is no program's repository. */
function repositoryOf(folder: string): string | undefined {
  if (folder === dirname(folder) || folder === realPath(homedir())) return undefined;
  return fs.existsSync(join(folder, ".git")) ? folder : repositoryOf(dirname(folder));
}
