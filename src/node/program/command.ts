// A reader's command and environment, changed so that they lead into the copy of the reader's folder.
import { existsSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
import { HOME } from "../home";
import { isWithin } from "./copy";

export const IS_WINDOWS = process.platform === "win32";
/** People type their commands into bash or its like, and `source` is not known to every sh. */
export const SHELL = existsSync("/bin/bash") ? "/bin/bash" : true;

/** Paths reach the shell in variables, so that it never parses one. */
export const INPUT_VARIABLE = "ROCKLOOP_INPUT";

/** One word of a shell command, with its quotes. */
const WORD = /(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s;&|<>()'"\\])+/gs;
/** A `{}` among other text, as in `python3 -c "seen = {}"`, belongs to the program. */
const PLACEHOLDER = /^([\w-]+=)?(["']?)\{\}\2$/;

export function takesPath(command: string): boolean {
  return (command.match(WORD) ?? []).some((word) => PLACEHOLDER.test(word));
}

/** The files and folders that a command names by their whole paths: each word, and its real path. */
export function pathsIn(command: string): Map<string, string> {
  const paths = (command.match(WORD) ?? []).flatMap((word) => {
    const path = word
      .replace(IS_WINDOWS ? /"/g : /["']|\\(?=.)/g, "")
      .replace(/^[\w-]+=/, "")
      .replace(/^~(?=\/|$)/, homedir)
      .replace(
        /^\$\{?(\w+)\}?/,
        (all, name: string) => (name !== "PWD" && process.env[name]) || all,
      );
    const stats = isAbsolute(path) && existsSync(path) && statSync(path);
    return stats && (stats.isFile() || stats.isDirectory())
      ? [[word, realpathSync(path)] as const]
      : [];
  });
  return new Map(paths);
}

/** Puts the input's path in place of `{}`, and the path in `moved` in place of each of its words. */
export function forShell(
  command: string,
  moved: ReadonlyMap<string, string>,
): { text: string; variables: Record<string, string> } {
  const variables: Record<string, string> = {};
  const text = command.replace(WORD, (word) => {
    const path = moved.get(word);
    if (path === undefined && !PLACEHOLDER.test(word)) return word;
    const name = path ? `ROCKLOOP_PATH_${Object.keys(variables).length}` : INPUT_VARIABLE;
    if (path) variables[name] = path;
    return `${/^[\w-]+=/.exec(word)?.[0] ?? ""}"${IS_WINDOWS ? `%${name}%` : `$${name}`}"`;
  });
  return { text, variables };
}

/** The environment that the reader had, without what npm has added for us. */
export function environmentFor(folder: string, copy: string): NodeJS.ProcessEnv {
  const isFromNpm = (name: string): boolean =>
    "npm_command" in process.env && /^(npm_|INIT_CWD$)/.test(name);
  const inCopy = (path: string): string =>
    isAbsolute(path) && isWithin(folder, path) ? copy + path.slice(folder.length) : path;
  const env = Object.fromEntries(
    Object.entries(process.env)
      .filter(([name]) => !isFromNpm(name))
      .map(([name, value = ""]) => [
        name,
        value
          .split(delimiter)
          .filter((path) => path !== join(HOME, "node_modules", ".bin"))
          .map(inCopy)
          .join(delimiter),
      ]),
  );
  // An editable install points at the original package. Python looks here before it looks there.
  if (["pyproject.toml", "setup.py"].some((name) => existsSync(join(copy, name))))
    env.PYTHONPATH = [env.PYTHONPATH ?? [], copy, join(copy, "src")].flat().join(delimiter);
  return {
    ...env,
    PWD: copy,
    // A build folder elsewhere would be left with one of our inputs compiled into it.
    CARGO_TARGET_DIR: "target",
    CARGO_BUILD_BUILD_DIR: "target",
    UV_PROJECT_ENVIRONMENT: undefined,
    PYTHONDONTWRITEBYTECODE: "1",
    // Otherwise, an answer that is printed before the program hangs would never reach us.
    PYTHONUNBUFFERED: "1",
  };
}
