// A reader's program runs in a copy of its folder, so that whatever it writes, their own files stay as
// they are. The copy of /home/me/aoc/14 is ROOT/home/me/aoc/14. Small files and folders near it are
// copied to their places too, so that a path such as ../common still leads somewhere.
import * as fs from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join, relative, sep } from "node:path";
import { RockloopError } from "../../error";
import { HOME } from "../home";

interface Size {
  files: number;
  bytes: number;
}

const MOST: Size = { files: 100_000, bytes: 2 * 2 ** 30 };
const MOST_IN_A_NEIGHBOUR: Size = { files: 500, bytes: 20 * 2 ** 20 };
const MOST_IN_ALL_NEIGHBOURS: Size = { files: 5000, bytes: 100 * 2 ** 20 };
const MOST_LEVELS_UP = 3;
const LEFT_OUT = [".git", ".rockloop"];

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** Whether a folder holds all sorts of things, as a home folder does, and so belongs to no program. */
export function isGeneral(folder: string): boolean {
  return [homedir(), tmpdir(), "/tmp"].some((general) => isWithin(folder, general));
}

/** An interpreter or a tool looks for its library beside itself, so it must stay where it is. */
export function isInstalled(path: string): boolean {
  if (process.env.PATH?.split(delimiter).includes(dirname(path))) return true;
  if (!fs.statSync(path).isFile() || !may(path, fs.constants.R_OK | fs.constants.X_OK))
    return false;
  const [handle, start] = [fs.openSync(path, "r"), Buffer.alloc(256, " ")];
  fs.readSync(handle, start);
  fs.closeSync(handle);
  return start.includes(0); // A script has no such byte.
}

export class Copy {
  /** What is to be copied, by its real path. A folder comes before what it holds. */
  private readonly planned = new Map<string, fs.Stats>();
  /** Installed software and the like, which the copy only links to. */
  private readonly linked = new Set<string>();
  private readonly leftForNeighbours = { ...MOST_IN_ALL_NEIGHBOURS };

  constructor(private readonly root: string) {}

  placeOf(original: string): string {
    return join(this.root, original.replace(/^(\w):/, "$1"));
  }

  /** Plans to copy a file or a folder, what its links lead to, and its small neighbours. */
  add(path: string): void {
    if (this.planned.has(path)) return;
    const found = this.survey(path, MOST);
    if (!found)
      throw new RockloopError(
        "input",
        `${path} is too large to copy: it holds over 2 GB or 100,000 files. Name a smaller folder, or delete its build files.`,
      );
    for (const [file, stats] of found) this.planned.set(file, stats);
    for (const [file, stats] of found) {
      const target = stats.isSymbolicLink() && fs.realpathSync(file);
      if (!target || this.planned.has(target)) continue;
      if (!may(target, fs.constants.W_OK) || isInstalled(target)) this.linked.add(target);
      else this.add(target);
    }
    this.addNeighbours(path, found.get(path)?.isFile() ?? false);
  }

  make(): void {
    const make = (original: string, how: (place: string) => void): void => {
      const place = this.placeOf(original);
      fs.mkdirSync(dirname(place), { recursive: true });
      if (!fs.existsSync(place)) how(place);
    };
    for (const [file, stats] of this.planned)
      make(file, (place) => {
        if (stats.isDirectory()) return fs.mkdirSync(place);
        if (stats.isSymbolicLink())
          return fs.symlinkSync(this.placeOf(fs.realpathSync(file)), place);
        fs.copyFileSync(file, place, fs.constants.COPYFILE_FICLONE);
        fs.utimesSync(place, stats.atime, stats.mtime); // Otherwise a build tool would start afresh.
      });
    for (const file of this.linked) make(file, (place) => fs.symlinkSync(file, place));
  }

  /** A script's own folder always counts as near, since its modules are there. */
  private addNeighbours(path: string, isFile: boolean): void {
    for (let up = 0, folder = dirname(path); up < MOST_LEVELS_UP; up++, folder = dirname(folder)) {
      if (isGeneral(folder) && !(isFile && up === 0)) return;
      for (const name of namesIn(folder)) {
        const neighbour = join(folder, name);
        if (name === "node_modules") this.linked.add(neighbour);
        else if (!name.startsWith(".") && !this.planned.has(neighbour)) {
          const left = this.leftForNeighbours;
          if (left.files < 0 || left.bytes < 0) return;
          const found = this.survey(neighbour, MOST_IN_A_NEIGHBOUR);
          left.files -= found?.size ?? MOST_IN_A_NEIGHBOUR.files;
          for (const [file, stats] of found ?? []) {
            this.planned.set(file, stats);
            left.bytes -= stats.size;
          }
        }
      }
    }
  }

  /** All at or under a path that can be read. It gives nothing if that is more than `most`. */
  private survey(path: string, most: Size): Map<string, fs.Stats> | undefined {
    const [found, waiting] = [new Map<string, fs.Stats>(), [path]];
    for (let file, bytes = 0; (file = waiting.pop());) {
      if (file === join(HOME, "node_modules")) this.linked.add(file);
      if (this.linked.has(file) || file === dirname(this.root)) continue;
      if (LEFT_OUT.includes(basename(file)) || !may(file, fs.constants.R_OK)) continue;
      const stats = fs.lstatSync(file);
      if (stats.isDirectory()) for (const name of namesIn(file)) waiting.push(join(file, name));
      else if (!stats.isFile() && !stats.isSymbolicLink()) continue;
      found.set(file, stats);
      if (found.size > most.files || (bytes += stats.size) > most.bytes) return undefined;
    }
    return found;
  }
}

export function namesIn(folder: string): string[] {
  return may(folder, fs.constants.R_OK | fs.constants.X_OK) ? fs.readdirSync(folder) : [];
}

function may(path: string, access: number): boolean {
  try {
    fs.accessSync(path, access);
    return true;
  } catch {
    return false;
  }
}
