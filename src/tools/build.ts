// Makes dist/ from src/, unless it is up to date. Types are not checked: `npm run lint` does that.
// Builds can overlap, since each replaces whole files and writes the stamp last.
import { buildSync } from "esbuild";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import ts from "typescript";
import { sync as writeFileAtomic } from "write-file-atomic";
import { RockloopError } from "../common/error";
import { isBuilt, sourcesDigest, STAMP } from "../common/node/built";
import { reportFailure } from "../common/node/failure";
import { DIST, HOME } from "../common/node/home";
import { bundle } from "./bundle";

/** A file's path, and its text. */
type Emitted = [string, string];

function compile(): Emitted[] {
  const { config } = ts.readConfigFile(join(HOME, "tsconfig.json"), (file) =>
    readFileSync(file, "utf8"),
  ) as { config: object };
  const { fileNames, options } = ts.parseJsonConfigFileContent(
    { ...config, exclude: ["src/tools", "**/live", "**/live.ts", "**/page-host.ts", "src/site"] },
    ts.sys,
    HOME,
  );
  const program = ts.createProgram(fileNames, { ...options, noCheck: true });
  const [mistake] = program.getSyntacticDiagnostics();
  if (mistake) {
    const { line } = mistake.file.getLineAndCharacterOfPosition(mistake.start);
    const message = ts.flattenDiagnosticMessageText(mistake.messageText, " ");
    throw new RockloopError("setup", `${mistake.file.fileName}, line ${line + 1}: ${message}`);
  }
  const emitted: Emitted[] = [];
  program.emit(undefined, (file, text) => emitted.push([resolve(file), text]));
  return emitted;
}

/** A bundler can leave out the unused parts of ES modules, but not those of CommonJS. */
function browserModules(): Emitted[] {
  const { outputFiles } = buildSync({
    entryPoints: { library: "src/library.ts", figures: "src/figures/index.ts" },
    absWorkingDir: HOME,
    outdir: join(DIST, "browser"),
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    packages: "external",
    format: "esm",
    target: "es2022",
    write: false,
  });
  return outputFiles.map(({ path, text }) => [path, text]);
}

/** Each feature's live figures have a script of their own. */
function liveScripts(): Emitted[] {
  const entries = {
    days: "src/figures/live/days.ts",
    diagnosis: "src/diagnosis/figures/live.ts",
    systems: "src/systems/figures/live.ts",
  };
  return Object.entries(entries).map(([name, entry]) => [
    join(DIST, "live", `${name}.js`),
    bundle({ entryPoints: [entry] }),
  ]);
}

/** Node loads one file much sooner than fifty. What solving does not need stays in its own files. */
function commandLine(): string {
  return bundle({
    entryPoints: ["src/cli/main.ts"],
    external: ["./diagnosing", "../jupyter/lab", "rockloop/package.json"],
    format: "cjs",
    platform: "node",
    supported: { "dynamic-import": false },
    minify: false,
    keepNames: false,
  });
}

function build(): void {
  const digest = sourcesDigest();
  const files = new Map([...compile(), ...browserModules(), ...liveScripts()]);
  files.set(join(DIST, "src", "cli", "main.js"), commandLine());
  rmSync(STAMP, { force: true });
  for (const [file, text] of files) {
    if (existsSync(file) && readFileSync(file, "utf8") === text) continue;
    mkdirSync(dirname(file), { recursive: true });
    writeFileAtomic(file, text, { fsync: false });
  }
  for (const name of readdirSync(DIST, { recursive: true, encoding: "utf8" }))
    if (/\.m?[jt]s$/.test(name) && !files.has(join(DIST, name)))
      rmSync(join(DIST, name), { force: true });
  writeFileAtomic(STAMP, digest);
}

try {
  if (!isBuilt()) build();
} catch (error) {
  reportFailure(error);
}
