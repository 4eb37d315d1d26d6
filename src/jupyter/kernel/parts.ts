// Loads tslab's parts, with the repairs that cannot be made from outside them.
import type * as TypeScript from "@tslab/typescript-for-tslab";
import { SourceMapPayload } from "node:module";
import { dirname, join } from "node:path";
import { DIST } from "../../common/node/home";
import { guardAwaits } from "./awaits";
import { renameReserved, rewriteNames } from "./names";
import { moduleFinder, PACKAGE_PATHS } from "./packages";

const COMPILER = require.resolve("@tslab/typescript-for-tslab");
const ts = module.require(COMPILER) as typeof TypeScript;

const { bindSourceFile } = ts as unknown as {
  bindSourceFile: (file: TypeScript.SourceFile, options: TypeScript.CompilerOptions) => void;
};

type Builder = TypeScript.BuilderProgram;

const CELL_FILE = "__tslab__.ts";

/** tslab compiles a cell to an ES module, and that to CommonJS. These map the last cell's two steps. */
export const lastMaps: { toModule?: SourceMapPayload; toScript?: string } = {};

/** The notebooks import these, so they are read once, as the kernel starts. */
const OUR_TYPES = ["notebook", "figures"].map((it) => join(DIST, "src", it, "index.d.ts"));

/** Reading Node's types takes half of a kernel's start, and most cells need only `console`. */
const NODE_TYPES = dirname(require.resolve("@types/node/package.json"));
let nodeTypes = "console.d.ts";

/** Has the compiler read all of Node's types from now on. Says whether that is a change. */
export function needNodeTypes(): boolean {
  const before = nodeTypes;
  nodeTypes = "index.d.ts";
  return nodeTypes !== before;
}

const createProgram: TypeScript.CreateProgram<Builder> = (roots = [], ...rest) => {
  // The usual builder works out which file needs which, for each cell. Only the cell ever changes.
  const builder = ts.createAbstractBuilder(
    [...roots, ...OUR_TYPES, join(NODE_TYPES, nodeTypes)],
    ...rest,
  );
  const program = builder.getProgram();
  for (const file of builder.getSourceFiles()) {
    // tslab makes two programs for each cell, and needs of the first only the names that it declares.
    bindSourceFile(file, program.getCompilerOptions());
    // tslab puts a line in front of each cell, so the compiler would overlook a cell's @ts-nocheck.
    if (/^export {};\s*\/\/ @ts-nocheck/.test(file.text))
      Object.assign(file, { checkJsDirective: { enabled: false } });
  }
  const emit: Builder["emit"] = (file, write, token, onlyTypes, transformers) => {
    const checker = program.getTypeChecker();
    const result = builder.emit(file, write, token, onlyTypes, {
      ...transformers,
      before: [rewriteNames(checker), guardAwaits],
      after: [...(transformers?.after ?? []), renameReserved(checker)],
    });
    const { sourceMaps } = result as { sourceMaps?: { sourceMap: SourceMapPayload }[] };
    if (file?.fileName.endsWith(CELL_FILE)) lastMaps.toModule = sourceMaps?.[0].sourceMap;
    return result;
  };
  const getAllDependencies = (): string[] => builder.getSourceFiles().map((it) => it.fileName);
  return { ...builder, emit, getAllDependencies };
};

/** tslab ignores tsconfig.json. Left alone, it would not narrow unions, and would load all of @types. */
function createWatchCompilerHost(
  files: string[],
  options: TypeScript.CompilerOptions,
  system: TypeScript.System,
  _: unknown,
  ...reporters: [TypeScript.DiagnosticReporter, TypeScript.WatchStatusReporter]
): unknown {
  const ours = { ...options, strict: true, sourceMap: true, types: [], paths: PACKAGE_PATHS };
  const host = ts.createWatchCompilerHost(files, ours, system, createProgram, ...reporters);
  return Object.assign(host, {
    resolveModuleNameLiterals: moduleFinder(system),
    // tslab lists a cell's names in a last line, with a third underscore in a name like `__dirname`.
    readFile: (file: string) =>
      file.endsWith(CELL_FILE)
        ? system.readFile(file)?.replace(/\nexport \{.*\}$/, (line) => line.replace(/\b___/g, "__"))
        : system.readFile(file),
    // Otherwise the compiler would look up the imports of every file again, for each cell.
    hasInvalidatedResolutions: () => false,
  });
}

/** The number of the compiler's error for a package that has no types. */
const UNTYPED_PACKAGE = 7016;

/** Lets a cell import a package that has no types. What it imports has the type `any`. */
function getPreEmitDiagnosticsOfFiles(
  program: TypeScript.Program,
  files: TypeScript.SourceFile[],
): TypeScript.Diagnostic[] {
  const diagnostics = ts.getPreEmitDiagnosticsOfFiles(program, files);
  return diagnostics.filter(({ code }) => code !== UNTYPED_PACKAGE);
}

const transpileModule: typeof ts.transpileModule = (code, options) => {
  const compilerOptions = { ...options.compilerOptions, sourceMap: true };
  const result = ts.transpileModule(code, { ...options, compilerOptions });
  lastMaps.toScript = result.sourceMapText;
  return result;
};

// The compiler's exports are read-only, so they are replaced whole.
Object.assign(require.cache[COMPILER] ?? {}, {
  exports: { ...ts, createWatchCompilerHost, getPreEmitDiagnosticsOfFiles, transpileModule },
});

export const tslab = {
  converter: module.require("tslab/dist/converter") as typeof import("tslab/dist/converter"),
  executor: module.require("tslab/dist/executor") as typeof import("tslab/dist/executor"),
  jupyter: module.require("tslab/dist/jupyter") as typeof import("tslab/dist/jupyter"),
  metadata: module.require("tslab/dist/metadata") as typeof import("tslab/dist/metadata"),
};

export type Conversion = import("tslab/dist/converter").ConvertResult;
export type Executor = import("tslab/dist/executor").Executor;
