// Whether a clone's dist/ is that of its src/. Asking loads no compiler.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { RockloopError } from "../error";
import { DIST, HOME, IS_CLONE } from "./home";

/** Holds the digest of the sources that dist/ was made from. */
export const STAMP = join(DIST, "sources.sha256");

export function sourcesDigest(): string {
  const sources = readdirSync(join(HOME, "src"), { recursive: true, encoding: "utf8" })
    .filter((file) => /(^|[\\/])[\w-]+\.\w+$/.test(file)) // not an editor's lock or swap file
    .map((file) => join("src", file));
  const hash = createHash("sha256");
  for (const file of [...sources.sort(), "package.json", "tsconfig.json"])
    hash.update(`${file}\0`).update(readFileSync(join(HOME, file)));
  return hash.digest("hex");
}

export function isBuilt(): boolean {
  return existsSync(STAMP) && readFileSync(STAMP, "utf8") === sourcesDigest();
}

export function buildIfStale(): void {
  if (!IS_CLONE || isBuilt()) return;
  const build = [require.resolve("ts-node/dist/bin"), join(HOME, "src", "tools", "build.ts")];
  if (spawnSync(process.execPath, build, { stdio: ["ignore", "ignore", "inherit"] }).status !== 0)
    throw new RockloopError("setup", "src/ could not be compiled; the messages are above.");
}
