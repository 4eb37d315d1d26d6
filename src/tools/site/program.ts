// Turns a notebook's code cells into one script for a Worker.
import { buildSync, BuildOptions } from "esbuild";
import { runInNewContext } from "node:vm";
import ts from "typescript";
import type { Parameters } from "../../live/page/worker";
import { HOME } from "../../node/home";

/** Bundles an entry point for a browser. */
export function bundle(entry: Pick<BuildOptions, "stdin" | "entryPoints">): string {
  const { outputFiles } = buildSync({
    ...entry,
    absWorkingDir: HOME,
    bundle: true,
    format: "iife",
    platform: "browser",
    target: "es2022",
    minify: true,
    keepNames: true,
    write: false,
  });
  return outputFiles[0].text;
}

/** Each cell is a block inside the one before, so it sees earlier names and may declare them anew. */
export function programOf(cells: readonly string[], defaults: Parameters): string {
  const modules: string[] = [];
  const blocks = cells.map((cell) => `{\n${bodyOf(cell, modules)}\n`);
  const contents = `import { serve as $serve } from "./src/live/page/worker";
${modules.map((module, i) => `import * as $${i} from ${module};`).join("\n")}
$serve(async ({ ${Object.keys(defaults).join()} }, $end) => {
${blocks.join("")}${"}".repeat(blocks.length)}
}, ${JSON.stringify(defaults)});`;
  return bundle({ stdin: { contents, loader: "ts", resolveDir: HOME } });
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
function bodyOf(cell: string, modules: string[]): string {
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
  return [...imports, ...before, value ? `$end((${value}));` : "$end();"].join(";\n");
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
