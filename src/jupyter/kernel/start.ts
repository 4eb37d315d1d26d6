// Starts tslab, with the repairs that these notebooks need. Only this file touches its internals.
// Arguments: Jupyter's connection file, and the folder that the reader's paths start from.
import type * as TypeScript from "@tslab/typescript-for-tslab";
import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import type { Publisher } from "zeromq";
import { DIST } from "../../node/home";
import { progress } from "../../node/progress";
import { Output, outputs } from "../../notebook/output";
import { exitWithParent } from "../child";

type Method = (this: unknown, ...args: never[]) => unknown;

/** Runs `action` with the arguments of every call of a method, just before that call. */
function before(prototype: object, name: string, action: Method): void {
  const methods = prototype as Record<string, Method>;
  const original = methods[name];
  methods[name] = function (...args) {
    action(...args);
    return original.apply(this, args);
  };
}

/** tslab ignores tsconfig.json, and without `strict` the compiler does not narrow unions. */
function compileStrictly(): void {
  const id = require.resolve("@tslab/typescript-for-tslab");
  const ts = module.require(id) as typeof TypeScript;
  const createWatchCompilerHost = (files: string[], options: object, ...rest: unknown[]): unknown =>
    Reflect.apply(ts.createWatchCompilerHost, ts, [files, { ...options, strict: true }, ...rest]);
  // The exports are read-only, so they are replaced whole.
  Object.assign(require.cache[id] ?? {}, { exports: { ...ts, createWatchCompilerHost } });
}

/** tslab does not await its sends, so zeromq must never make one wait, or output is lost. */
function neverDelaySends({ ZmqServer }: typeof import("tslab/dist/jupyter")): void {
  before(ZmqServer.prototype, "bindSocket", (socket: Publisher) => {
    socket.sendTimeout = 0;
    socket.sendHighWaterMark = 0;
  });
}

/** tslab does not rewrite the shorthand `{ x }`, so earlier cells' names must also be globals. */
function mirrorEarlierCells({ JupyterHandlerImpl }: typeof import("tslab/dist/jupyter")): void {
  before(JupyterHandlerImpl.prototype, "handleExecuteImpl", () => {
    const { exports } = Reflect.get(globalThis, "__tslab__") as {
      exports: Record<string, unknown>;
    };
    for (const name of Object.keys(exports))
      if (!(name in globalThis))
        Object.defineProperty(globalThis, name, { get: () => exports[name] });
  });
}

/** tslab's own display takes one type and no metadata, and a figure needs more. */
function forwardOutputs(jupyter: typeof import("tslab/dist/jupyter")): void {
  const write = (output: Output, transient: object = {}, isUpdate: boolean = false): void =>
    jupyter.lastWriteDisplayData({ ...output, transient } as never, isUpdate);
  outputs.subscribe((output) => write(output as Output));
  let progressId: string | undefined;
  progress.subscribe((line) => {
    const isUpdate = progressId !== undefined;
    const transient = { display_id: (progressId ??= randomUUID()) };
    const data: Output["data"] = line ? { "text/plain": line as string } : {};
    write({ data, metadata: { progress: true } }, transient, isUpdate);
    if (!line) progressId = undefined;
  });
  // An interrupted cell never takes its progress line down.
  before(jupyter.JupyterHandlerImpl.prototype, "handleExecuteImpl", () => (progressId = undefined));
}

const [configPath, workspace] = process.argv.slice(2).map((path) => resolve(path));
process.env.ROCKLOOP_NOTEBOOK_FOLDER = process.cwd();
compileStrictly();
const jupyter = module.require("tslab/dist/jupyter") as typeof import("tslab/dist/jupyter");
neverDelaySends(jupyter);
mirrorEarlierCells(jupyter);
forwardOutputs(jupyter);
exitWithParent(); // tslab would outlive a Jupyter that was killed
// Cells import "./src/…" from where tslab starts: the clone's root, or the package's dist/.
process.chdir(DIST);
(module.require("tslab/dist/main") as typeof import("tslab/dist/main")).startKernel({
  configPath,
  enableFindLocal: false,
});
process.chdir(workspace);
