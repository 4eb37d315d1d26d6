// Loads tslab's parts, with the repairs that cannot be made from outside them.
import type * as TypeScript from "@tslab/typescript-for-tslab";
import type { Publisher } from "zeromq";
import { rewriteNames } from "./names";

const COMPILER = require.resolve("@tslab/typescript-for-tslab");
const ts = module.require(COMPILER) as typeof TypeScript;

type Builder = TypeScript.EmitAndSemanticDiagnosticsBuilderProgram;

const createProgram: TypeScript.CreateProgram<Builder> = (...args) => {
  const builder = ts.createEmitAndSemanticDiagnosticsBuilderProgram(...args);
  // tslab puts a line in front of each cell, so the compiler would overlook a cell's @ts-nocheck.
  for (const file of builder.getSourceFiles())
    if (/^export {};\s*\/\/ @ts-nocheck/.test(file.text))
      Object.assign(file, { checkJsDirective: { enabled: false } });
  const emit: Builder["emit"] = (file, write, token, onlyTypes, transformers) =>
    builder.emit(file, write, token, onlyTypes, {
      ...transformers,
      before: [rewriteNames(builder.getProgram().getTypeChecker())],
    });
  return { ...builder, emit };
};

/** tslab ignores tsconfig.json: it would not narrow unions, and would load every @types package. */
function createWatchCompilerHost(
  files: string[],
  options: TypeScript.CompilerOptions,
  system: TypeScript.System,
  _: unknown,
  ...reporters: [TypeScript.DiagnosticReporter, TypeScript.WatchStatusReporter]
): unknown {
  const ours = { ...options, strict: true, types: ["node"] };
  return ts.createWatchCompilerHost(files, ours, system, createProgram, ...reporters);
}

// The compiler's exports are read-only, so they are replaced whole.
Object.assign(require.cache[COMPILER] ?? {}, { exports: { ...ts, createWatchCompilerHost } });

export const tslab = {
  converter: module.require("tslab/dist/converter") as typeof import("tslab/dist/converter"),
  executor: module.require("tslab/dist/executor") as typeof import("tslab/dist/executor"),
  jupyter: module.require("tslab/dist/jupyter") as typeof import("tslab/dist/jupyter"),
  metadata: module.require("tslab/dist/metadata") as typeof import("tslab/dist/metadata"),
};

export type Conversion = import("tslab/dist/converter").ConvertResult;
export type Executor = import("tslab/dist/executor").Executor;

// tslab does not await its sends, so zeromq must never make one wait, or output is lost.
const server = tslab.jupyter.ZmqServer.prototype as unknown as {
  bindSocket: (socket: Publisher, port: number) => Promise<void>;
};
const { bindSocket } = server;
server.bindSocket = function (socket, port) {
  socket.sendTimeout = 0;
  socket.sendHighWaterMark = 0;
  return bindSocket.call(this, socket, port);
};
