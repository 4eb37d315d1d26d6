// Compiles and runs one cell at a time. tslab does each step; the order and the failures are ours.
import { setImmediate } from "node:timers/promises";
import { RockloopError } from "../../error";
import { CompileError, STOPPED } from "./report";
import { Conversion, Executor, tslab } from "./parts";
import { calleeAround, outline } from "./syntax";
import { Names, setsParameters, Variables } from "./variables";

/** The compiler's ways of saying that a name is unknown. */
const UNKNOWN_NAME = /^(?:Cannot find name|No value exists in scope)[^']*'([^']+)'/;
const MOST_NAMES_LISTED = 3;

export class Cells {
  /** Also answers Jupyter's requests for completions and types. */
  readonly executor: Executor;
  readonly variables: Variables;

  private readonly converter = tslab.converter.createConverter();
  private readonly load: (module: string) => unknown;
  /** The types of all that cells have declared, failed cells included. */
  private declarations = "";
  private compiled: Conversion = { diagnostics: [] };
  private value: unknown;
  private thrown: unknown;
  private stopped = false;

  /** Cells import from the working directory as it is now. */
  constructor() {
    const { converter } = this;
    const node: typeof converter = {
      ...converter,
      convert: () => this.compiled,
      inspect: (_, code, position) =>
        converter.inspect(this.declarations, code, position) ??
        converter.inspect(this.declarations, code, calleeAround(code, position) ?? position),
      complete: (_, ...place) => converter.complete(this.declarations, ...place),
    };
    this.executor = tslab.executor.createExecutor(
      process.cwd(),
      { node, browser: node, close: () => converter.close() },
      {
        // tslab logs the value of the last expression.
        log: (value: unknown) => (this.value = value),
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
  async run(code: string): Promise<{ value?: unknown }> {
    this.stopped = false;
    this.value = undefined;
    const { module, mode } = tslab.metadata.getCodeMetadata(code);
    if (module || mode === "browser") return this.executor.execute(code).then(() => ({}));

    const names = outline(code);
    this.variables.begin(names);
    this.compiled = this.converter.convert(this.declarations, code);
    if (this.compiled.diagnostics.length > 0) {
      const error = this.complaint(names);
      this.variables.fail(error);
      throw error;
    }
    // Or a write to a frozen input would be dropped without a word.
    this.compiled.output &&= `"use strict";${this.compiled.output}`;
    preload(names.modules, this.load);
    await this.heedStop();
    this.declarations = this.compiled.declOutput ?? "";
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

  stop(): void {
    this.stopped = true;
    this.executor.interrupt();
  }

  /** Why the cell does not compile. */
  private complaint(names: Names): Error {
    const { diagnostics } = this.compiled;
    const lines = diagnostics.map(
      ({ fileName, start, messageText }) =>
        `${fileName ? `${fileName} ` : ""}${start.line + 1}:${start.character + 1} - ${messageText}`,
    );
    if (setsParameters(names)) {
      const advice = "a path or a paste goes between two backticks, and cannot hold another";
      return new RockloopError(
        "input",
        `the input's cell does not compile (${lines[0]}); ${advice}`,
      );
    }
    const unknown = [
      ...new Set(
        diagnostics.flatMap(({ messageText }) => UNKNOWN_NAME.exec(messageText)?.[1] ?? []),
      ),
    ];
    if (unknown.length === 0) return new CompileError(lines.join("\n"));
    const listed = unknown.slice(0, MOST_NAMES_LISTED).map((name) => `\`${name}\``);
    const more = unknown.length > listed.length ? " and more" : "";
    const guess = /Did you mean '[^']+'\?/.exec(lines.length === 1 ? lines[0] : "")?.[0] ?? "";
    const advice =
      `run all cells, or check the spelling and the order of the cells. ${guess}`.trim();
    return (
      this.variables.refusal ??
      new CompileError(`No cell that has run declares ${listed.join(", ")}${more}; ${advice}`)
    );
  }

  /** A signal that came while we were busy is heard only after a whole turn of the event loop. */
  private async heedStop(): Promise<void> {
    await setImmediate();
    await setImmediate();
    if (this.stopped) throw STOPPED;
  }
}

/**
 * An interrupt skips `finally`, so one that lands in a `require` leaves modules half loaded, and an
 * ES module beyond repair. This loads them while no interrupt can land.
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
