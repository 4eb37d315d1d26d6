// Node takes a few tenths of a second to turn the compiler's 9 MB of source into bytecode. So the
// first kernel keeps that bytecode, and the later ones load it. Node 20 cannot do this by itself.
import { existsSync, readFileSync } from "node:fs";
import { createRequire, Module } from "node:module";
import { dirname, join } from "node:path";
import { Script } from "node:vm";
import writeFileAtomic from "write-file-atomic";
import { DIST } from "../../common/node/home";

const filename = require.resolve("@tslab/typescript-for-tslab");
const CACHE = join(DIST, "compiler.bytecode");

const cachedData = existsSync(CACHE) ? readFileSync(CACHE) : undefined;
const script = new Script(Module.wrap(readFileSync(filename, "utf8")), { filename, cachedData });
const compiler = Object.assign(new Module(filename), { filename, loaded: true });
const load = script.runInThisContext() as (...scope: unknown[]) => void;
load(compiler.exports, createRequire(filename), compiler, filename, dirname(filename));
require.cache[filename] = compiler;

/** Call this once the compiler has done some work, since only code that has run has bytecode. */
export function keepBytecode(): void {
  // V8 rejects the bytecode of another Node. If the folder is read-only, each start is just slower.
  if (!cachedData || script.cachedDataRejected)
    writeFileAtomic(CACHE, script.createCachedData(), { fsync: false }).catch(() => {});
}
