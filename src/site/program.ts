// Turns a notebook's code cells into one script for a Worker.
import { compileFunction, runInNewContext } from "node:vm";
import ts from "typescript";
import { RockloopError } from "../error";
import { HOME } from "../node/home";
import { bundle } from "../tools/bundle";
import { compile, scriptOf } from "./page/cell-code";
import type { News, Parameters, Request } from "./page/messages";
import type { Output } from "./page/outputs";

/** `early` is the index of a cell that runs straight after the first, and needs no other. */
export function programOf(
  sources: readonly string[],
  defaults: Parameters,
  early: number = -1,
  runtime: string = runtimeOf(sources, defaults),
): string {
  const cells = sources.map(compile);
  if (early > 0) cells.splice(1, 0, ...cells.splice(early, 1));
  return scriptOf(runtime, Object.keys(defaults), cells).script;
}

/** All of the script but the cells: the modules that they import, and the code that runs them. */
export function runtimeOf(sources: readonly string[], defaults: Parameters): string {
  const paths = new Set(sources.map(compile).flatMap(({ modules }) => modules));
  const quoted = [...paths].map((path) => JSON.stringify(path));
  const contents = `import { runCells } from "./src/site/page/worker";
${quoted.map((path, i) => `import * as $${i} from ${path};`).join("\n")}
runCells($cells, ${JSON.stringify(defaults)}, { ${quoted.map((path, i) => `${path}: $${i}`).join()} });`;
  return bundle({ stdin: { contents, loader: "ts", resolveDir: HOME } });
}

/** Runs a Worker's script in this process, on its defaults. Gives the outputs of each cell. */
export function firstRun(program: string): Promise<Output[][]> {
  return new Promise((resolve, reject) => {
    const cells: Output[][] = [];
    const scope = {
      console: {},
      addEventListener: (_: string, listener: (event: { data: Request }) => void) =>
        listener({ data: { given: {} } }),
      postMessage: (news: News) => {
        if (news.kind === "cell") cells[news.index] = news.outputs;
        if (news.kind === "done") resolve(cells);
        if (news.kind === "refusal")
          reject(new RockloopError("setup", `a cell failed: ${news.line}`));
      },
    };
    Reflect.apply(compileFunction(program, Object.keys(scope)), undefined, Object.values(scope));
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
