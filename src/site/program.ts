// Compiles a notebook's code cells, with the modules that they import, for a Worker.
import { compileFunction, runInNewContext } from "node:vm";
import ts from "typescript";
import { RockloopError } from "../common/error";
import { HOME } from "../common/node/home";
import type * as JupyterHost from "../notebook/host";
import { bundle } from "../tools/bundle";
import { compile, Imported } from "./page/compiler";
import type * as PageHost from "./page/host";
import type { News, Parameters, Request } from "./page/messages";
import { append, Output } from "./page/outputs";
import { Program, scriptOf } from "./page/script";

/** Of Node's `inspect`, only the plain call is needed. */
type Host = Omit<typeof JupyterHost, "inspect"> & { inspect(value: unknown): string };
type Implements<Module extends Host> = Module;
/** Does not compile unless the pages' host has all of the exports of Jupyter's. */
export type CheckedHost = Implements<typeof PageHost>;

/** The runtime has only the names that the cells import, unless readers may import others too. */
export function programOf(
  sources: readonly string[],
  defaults: Parameters,
  hasWholeModules: boolean = false,
): Program {
  const compiled = sources.map(compile);
  const imported = compiled
    .flatMap((it) => it.imported)
    .map((it) => (hasWholeModules ? { ...it, name: "*" } : it));
  return {
    runtime: runtimeOf(imported, defaults),
    parameters: Object.keys(defaults),
    cells: compiled.map(({ code }) => code),
  };
}

function runtimeOf(imported: readonly Imported[], defaults: Parameters): string {
  const paths = [...new Set(imported.map(({ path }) => path))];
  const modules = paths.map((path, i) => {
    const names = new Set(imported.filter((it) => it.path === path).map(({ name }) => name));
    const picked = [...names].map((name) => `${name}: $${i}.${name}`);
    return `${JSON.stringify(path)}: ${names.has("*") ? `$${i}` : `{ ${picked.join()} }`}`;
  });
  const contents = `import { runCells } from "./src/site/page/worker";
${paths.map((path, i) => `import * as $${i} from ${JSON.stringify(path)};`).join("\n")}
runCells($cells, ${JSON.stringify(defaults)}, { ${modules.join()} });`;
  return bundle({
    stdin: { contents, loader: "ts", resolveDir: HOME },
    // Some of the names are only types.
    logOverride: { "import-is-undefined": "silent" },
  });
}

/** Runs all of the cells in this process, on the defaults. Gives the outputs of each cell. */
export function firstRun(program: Program): Promise<Output[][]> {
  const { script } = scriptOf(program, [...program.cells.keys()]);
  return new Promise((resolve, reject) => {
    const cells = program.cells.map((): Output[] => []);
    let running = 0;
    const scope = {
      console: {},
      addEventListener: (_: string, listener: (event: { data: Request }) => void) =>
        listener({ data: { given: {} } }),
      postMessage: (news: News) => {
        if (news.kind === "begin") running = news.index;
        if (news.kind === "output") append(cells[running], news.output);
        if (news.kind === "done") resolve(cells);
        if (news.kind === "refusal")
          reject(new RockloopError("setup", `a cell failed: ${news.line}`));
      },
    };
    Reflect.apply(compileFunction(script, Object.keys(scope)), undefined, Object.values(scope));
  });
}

/** The constants of a parameters cell, as text. */
export function constantsOf(cell: string): Record<string, string> {
  const declarations = statementsOf(cell)
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations);
  return Object.fromEntries(
    declarations.map(({ name, initializer }) => [
      name.getText(),
      String(runInNewContext(initializer?.getText() ?? "")),
    ]),
  );
}

/** Whether the cell only imports, or shows listings, so that its own code teaches nothing. */
export function isPlumbing(cell: string): boolean {
  const statements = statementsOf(cell).filter((statement) => !ts.isImportDeclaration(statement));
  return statements.every((call) => call.getText().startsWith("listing("));
}

function statementsOf(cell: string): readonly ts.Statement[] {
  return ts.createSourceFile("cell.ts", cell, ts.ScriptTarget.Latest, true).statements;
}
