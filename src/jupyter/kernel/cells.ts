// Compiles and runs one cell at a time. tslab does each step. This file puts the steps in order, and
// decides what happens when one fails.
import { setImmediate } from "node:timers/promises";
import { withMovedImports } from "../../notebook/moved";
import { abandonAwaits } from "./awaits";
import { complaintAbout } from "./complaints";
import { withReadersPackages } from "./packages";
import { Conversion, Executor, needNodeTypes, tslab } from "./parts";
import { ReplacedNames } from "./replaced-names";
import { STOPPED } from "./report";
import { scriptOf } from "./script";
import { calleeAround, namesInCell, withoutExports } from "./syntax";
import { Variables } from "./variables";

export class Cells {
  /** The executor also answers Jupyter's requests for completions and types. */
  readonly executor: Executor;
  readonly variables: Variables;

  private readonly converter = tslab.converter.createConverter();
  private readonly replacedNames: ReplacedNames;
  /** tslab compiles a `@module` cell only once, even if the cell that imports it does not then run. */
  private readonly unloadedModules: NonNullable<Conversion["sideOutputs"]> = [];
  private readonly load: (module: string) => unknown;
  /** The types of all that cells have declared, failed cells included. */
  private declarations = "";
  private compiled: Conversion = { diagnostics: [] };
  private value: unknown;
  private thrown: unknown;
  private stopped = false;

  /** Cells will import from whichever folder is the working directory during this call. */
  constructor() {
    const { converter } = this;
    const node: typeof converter = {
      ...converter,
      convert: () => this.compiled,
      inspect: (_, code, position) => {
        needNodeTypes();
        return (
          converter.inspect(this.declarations, code, position) ??
          converter.inspect(this.declarations, code, calleeAround(code, position) ?? position)
        );
      },
      complete: (_, ...place) => {
        needNodeTypes();
        return converter.complete(this.declarations, ...place);
      },
    };
    this.executor = tslab.executor.createExecutor(
      process.cwd(),
      { node, browser: node, close: () => converter.close() },
      {
        // tslab logs the value of the last expression.
        log: (value: unknown) => (this.value = value),
        // tslab logs a thrown error as one argument, and a `@module` cell's mistakes as several.
        error: (first: unknown, ...rest: unknown[]) =>
          rest.length > 0 ? console.error(first, ...rest) : (this.thrown = first),
      },
    );
    this.variables = new Variables(this.executor.locals);
    const compiles = (code: string): boolean => this.compile(code).diagnostics.length === 0;
    this.replacedNames = new ReplacedNames(compiles, this.executor.locals);
    const scope = Reflect.get(globalThis, "__tslab__") as {
      exports: object;
      require: NodeJS.Require;
    };
    scope.exports = this.variables.watched;
    this.load = scope.require = withReadersPackages(scope.require);
  }

  /** Rejects with what the cell throws, with the reason why it does not compile, or with `STOPPED`. */
  async run(cell: string, number: number): Promise<{ value?: unknown }> {
    this.stopped = false;
    this.value = undefined;
    const { module, mode } = tslab.metadata.getCodeMetadata(cell);
    if (module) needNodeTypes();
    if (module || mode === "browser") return this.executor.execute(cell).then(() => ({}));

    const code = withoutExports(withMovedImports(cell));
    const names = namesInCell(code);
    this.variables.begin(names);
    if (names.modules.some((path) => !path.startsWith("./src/"))) needNodeTypes();
    this.compiled = this.compile(code);
    const { diagnostics } = this.compiled;
    const isCompiled = diagnostics.length === 0;
    const complaint =
      this.replacedNames.complaintAbout(code, names, isCompiled) ??
      (isCompiled ? undefined : complaintAbout(code, names, diagnostics, this.variables));
    if (complaint) {
      this.variables.fail(complaint);
      throw complaint;
    }
    const { output, hasToplevelAwait } = this.compiled;
    if (output)
      this.compiled.output = scriptOf(
        output,
        number,
        cell,
        names.isExperiment && !hasToplevelAwait,
      );
    preload(names.modules, this.load);
    await this.heedStop();
    this.declarations = this.compiled.declOutput ?? "";
    const notice = this.replacedNames.record(names);
    if (notice) console.log(notice);
    this.compiled.sideOutputs = this.unloadedModules.splice(0);
    if (!(await this.executor.execute(code))) {
      const cutShort = (this.thrown as Partial<NodeJS.ErrnoException> | undefined)?.code;
      this.stopped ||= cutShort === "ERR_SCRIPT_EXECUTION_INTERRUPTED";
      if (this.stopped) forgetHalfLoaded();
      const error = this.stopped ? STOPPED : this.thrown;
      this.variables.fail(error);
      throw error;
    }
    await this.heedStop();
    return { value: this.value };
  }

  /** Jupyter starts the kernel when a notebook is opened, so this work is done before Run All. */
  warmUp(): void {
    this.compile(
      'import { check } from "./src/notebook/index"; const a = [1].map(String); check(a, a);',
    );
    preload(["./src/notebook/index", "./src/figures/index"], this.load);
  }

  stop(): void {
    this.stopped = true;
    abandonAwaits();
    this.executor.interrupt();
  }

  private compile(code: string): Conversion {
    const compiled = this.converter.convert(this.declarations, code);
    this.unloadedModules.push(...(compiled.sideOutputs ?? []));
    return compiled.diagnostics.length > 0 && needNodeTypes() ? this.compile(code) : compiled;
  }

  /** A signal that came while the kernel was busy is heard only after a whole turn of the event loop. */
  private async heedStop(): Promise<void> {
    await setImmediate();
    await setImmediate();
    if (this.stopped) throw STOPPED;
  }
}

/**
 * Stop skips `finally` blocks, so during a `require` it would leave modules half loaded, and an ES
 * module cannot be loaded a second time. So a cell's imports are loaded before Stop can take effect.
 */
function preload(modules: string[], load: (module: string) => unknown): void {
  for (const module of modules)
    try {
      load(module);
    } catch {
      // The cell will meet the same error, unless it imports only types.
    }
}

/** Forgets a module that a cell's own `require` left unfinished, and those loaded after it. */
function forgetHalfLoaded(): void {
  const files = Object.keys(require.cache);
  const first = files.findIndex((file) => !require.cache[file]?.loaded);
  if (first >= 0) for (const file of files.slice(first)) delete require.cache[file];
}
