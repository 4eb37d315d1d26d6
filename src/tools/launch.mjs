// Begins each npm script, so that they work on a bare clone. With `cli`, it goes on to run the compiled
// command line. It is JavaScript because ts-node is one of the things that it installs.
import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { createRequire } from "node:module";

/** @type {(file: string) => number} */
const modified = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (!process.features.require_module) {
  console.error(
    `rockloop needs Node 20.19, 22.12, or 24 or later, but this is ${process.version}.`,
  );
  process.exit(1);
}

// npm writes its hidden lock file last, so an interrupted install is tried again. So is one that
// left out the development packages.
if (
  modified("node_modules/.package-lock.json") < modified("package-lock.json") ||
  !existsSync("node_modules/ts-node")
) {
  console.error("Installing the npm packages…");
  const { status } = spawnSync("npm install --no-save --include=dev --no-audit --fetch-retries=1", {
    shell: true,
    stdio: ["ignore", process.stderr, process.stderr],
  });
  if (status !== 0) {
    console.error("npm install failed, for the reason above. Put that right, and try again.");
    process.exit(1);
  }
}

if (process.argv[2] === "cli") {
  const require = createRequire(import.meta.url);
  const built = "../../dist/src/common/node/built.js";
  // The stamp is written last, so it means that a build has ended. An older build has other files.
  const hasBuild = ["dist/sources.sha256", "dist/src/common/node/built.js"].every(existsSync);
  if (!hasBuild || !require(built).isBuilt()) {
    const build = [require.resolve("ts-node/dist/bin"), "src/tools/build.ts"];
    const { status } = spawnSync(process.execPath, build, {
      stdio: ["ignore", "ignore", "inherit"],
    });
    if (status !== 0) process.exit(1);
    for (const file of Object.keys(require.cache)) delete require.cache[file];
  }
  process.argv.splice(2, 1);
  require("../../dist/src/cli/bin.js");
}
