import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../helpers";

/** The environment of a reader's shell: without what `npm run` has added for this checkout. */
export const READER_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_|INIT_CWD|NODE_ENV|NODE_PATH)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(":")
    .filter((folder) => !folder.includes("node_modules"))
    .join(":"),
};

export function sh(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, env: READER_ENV, encoding: "utf8", stdio: "pipe" });
}

/** Makes `folder` a bare clone of the work tree as it is now, uncommitted changes included. */
export function cloneInto(folder) {
  const files = sh(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0").filter(Boolean))
    cpSync(join(ROOT, file), join(folder, file));
  sh(folder, "git", "init");
  commitAll(folder);
  return folder;
}

export function commitAll(folder) {
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
  sh(folder, "git", "add", ".");
  sh(folder, "git", ...author, "commit", "-m", "Update");
}

export function makePages(folder) {
  sh(ROOT, process.execPath, require.resolve("ts-node/dist/bin"), "src/site/make.ts", folder);
}
