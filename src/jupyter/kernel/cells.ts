// Compiles and runs one cell at a time. tslab does each step; the order and the failures are ours.
import { setImmediate } from "node:timers/promises";
import { forgetHalfLoaded, importsOf, preload } from "./imports";
import { CompileError, STOPPED } from "./report";
import { Conversion, Executor, tslab } from "./parts";
import { Variables } from "./variables";

/** The compiler's ways of saying that a name is unknown. */
const UNKNOWN_NAME = /^(Cannot find name|No value exists in scope)/;

export class Cells {
  /** Also answers Jupyter's requests for completions and types. */
  readonly executor: Executor;
  readonly variables: Variables;

  private readonly converter = tslab.converter.createConverter();
  private readonly load: (module: string) => unknown;
  /** The types of all that cells have declared, failed cells included. */
  private declarations = "";
  private compiled: Conversion = { diagnostics: [] };
  private thrown: unknown;
  private stopped = false;

  /** Cells import from the working directory as it is now. */
  constructor() {
    const { converter } = this;
    const node: typeof converter = {
      ...converter,
      convert: () => this.compiled,
      inspect: (_, ...place) => converter.inspect(this.declarations, ...place),
      complete: (_, ...place) => converter.complete(this.declarations, ...place),
    };
    this.executor = tslab.executor.createExecutor(
      process.cwd(),
      { node, browser: node, close: () => converter.close() },
      {
        log: console.log,
        // tslab logs what a cell throws, alone, and a `@module` cell's mistakes, with a format.
        error: (first: unknown, ...rest: unknown[]) =>
          rest.length > 0 ? console.error(first, ...rest) : (this.thrown = first),
      },
    );
    this.variables = new Variables(this.executor.locals);
    const scope = Reflect.get(globalThis, "__tslab__") as {
      exports: object;
      require: NodeJS.Require;
    };
    scope.exports = this.variables.watched;
    this.load = scope.require;
  }

  /** Rejects with what the cell throws, a `CompileError`, or `STOPPED`. */
  async run(code: string): Promise<void> {
    this.stopped = false;
    const { module, mode } = tslab.metadata.getCodeMetadata(code);
    if (module || mode === "browser") return void (await this.executor.execute(code));

    const { output = "", declOutput = "" } = (this.compiled = this.compile(code));
    const { modules, names: imported } = importsOf(code);
    preload(modules, this.load);
    await this.heedStop();
    this.declarations = declOutput;
    this.variables.begin({ declared: declaredBy(output), imported });
    if (!(await this.executor.execute(code))) {
      const cutShort = (this.thrown as Partial<NodeJS.ErrnoException> | undefined)?.code;
      this.stopped ||= cutShort === "ERR_SCRIPT_EXECUTION_INTERRUPTED";
      if (this.stopped) forgetHalfLoaded();
      const error = this.stopped ? STOPPED : this.thrown;
      this.variables.fail(error);
      throw error;
    }
    await this.heedStop();
  }

  stop(): void {
    this.stopped = true;
    this.executor.interrupt();
  }

  private compile(code: string): Conversion {
    const compiled = this.converter.convert(this.declarations, code);
    const { diagnostics } = compiled;
    if (diagnostics.length === 0) return compiled;
    const { refusal } = this.variables;
    if (refusal && diagnostics.some(({ messageText }) => UNKNOWN_NAME.test(messageText)))
      throw refusal;
    const lines = diagnostics.map(
      ({ fileName, start, messageText }) =>
        `${fileName ? `${fileName} ` : ""}${start.line + 1}:${start.character + 1} - ${messageText}`,
    );
    throw new CompileError(lines.join("\n"));
  }

  /** A signal that came while we were busy is heard only after a whole turn of the event loop. */
  private async heedStop(): Promise<void> {
    await setImmediate();
    await setImmediate();
    if (this.stopped) throw STOPPED;
  }
}

/** A compiled cell begins `exports.a = exports.b = void 0;`. */
function declaredBy(output: string): string[] {
  const clearing = output.match(/^(exports\.\S+ = )+void 0;$/gm)?.join("") ?? "";
  return clearing.match(/(?<=exports\.)\S+/g) ?? [];
}
