// Turns a notebook's code cells into one script for a Worker.
import { compileFunction, runInNewContext } from "node:vm";
import ts from "typescript";
import { RockloopError } from "../error";
import { HOME } from "../node/home";
import { bundle } from "../tools/bundle";
import type { Output } from "./page/outputs";
import type { News, Parameters } from "./page/worker";

/**
 * Each cell is a block inside the one before, so it sees earlier names and may declare them anew.
 * `early` is the index of a cell that runs straight after the first, and needs no other.
 */
export function programOf(
  cells: readonly string[],
  defaults: Parameters,
  early: number = -1,
): string {
  const modules: string[] = [];
  const order = [...cells.keys()].sort((a, b) => (a === early ? 0.5 : a) - (b === early ? 0.5 : b));
  const blocks = order.map((index) => `{\n${bodyOf(cells[index], index, modules)}\n`);
  const contents = `import { runCells as $runCells } from "./src/site/page/worker";
${modules.map((module, i) => `import * as $${i} from ${module};`).join("\n")}
$runCells(async ({ ${Object.keys(defaults).join()} }, $end) => {
${blocks.join("")}${"}".repeat(blocks.length)}
}, ${JSON.stringify(defaults)});`;
  return bundle({ stdin: { contents, loader: "ts", resolveDir: HOME } });
}

/** Runs a Worker's script in this process, on its defaults. Gives the outputs of each cell. */
export function firstRun(program: string): Promise<Output[][]> {
  return new Promise((resolve, reject) => {
    const cells: Output[][] = [];
    const scope = {
      console: {},
      addEventListener: (_: string, listener: (event: { data: Parameters }) => void) =>
        listener({ data: {} }),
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

/** Whether the cell only shows listings, so that its own code tells the reader nothing more. */
export function onlyLists(cell: string): boolean {
  const statements = statementsOf(cell).filter((statement) => !ts.isImportDeclaration(statement));
  return statements.length > 0 && statements.every((call) => call.getText().startsWith("listing("));
}

function statementsOf(cell: string): readonly ts.Statement[] {
  return ts.createSourceFile("cell.ts", cell, ts.ScriptTarget.Latest, true).statements;
}

/** Adds what the cell imports to `modules`. */
function bodyOf(cell: string, index: number, modules: string[]): string {
  const statements = statementsOf(cell);
  const imports = statements
    .filter(ts.isImportDeclaration)
    .map(({ importClause, moduleSpecifier }) =>
      bindings(importClause, `$${modules.push(moduleSpecifier.getText()) - 1}`),
    );
  const rest = statements.filter((statement) => !ts.isImportDeclaration(statement));
  const last = rest.at(-1);
  const value = last && ts.isExpressionStatement(last) ? last.expression.getText() : "";
  const before = (value ? rest.slice(0, -1) : rest).map((statement) => statement.getText());
  return [...imports, ...before, value ? `$end(${index}, (${value}));` : `$end(${index});`].join(
    ";\n",
  );
}

/** An import's names as constants. One that is only a type is undefined, and never read. */
function bindings(clause: ts.ImportClause | undefined, module: string): string {
  const { name, namedBindings: bound } = clause ?? {};
  const constants = name ? [`${name.text} = ${module}.default`] : [];
  if (bound && ts.isNamespaceImport(bound)) constants.push(`${bound.name.text} = ${module}`);
  else if (bound) {
    const pairs = bound.elements.map(
      ({ name, propertyName = name }) => `${propertyName.text}: ${name.text}`,
    );
    constants.push(`{ ${pairs.join()} } = ${module}`);
  }
  return constants.map((constant) => `const ${constant}`).join(";");
}
