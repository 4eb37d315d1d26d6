// An interrupt skips `finally`, so one that lands in a `require` leaves modules half loaded.
import * as ts from "@tslab/typescript-for-tslab";

export interface Imports {
  modules: string[];
  names: string[];
}

export function importsOf(code: string): Imports {
  const imports = ts
    .createSourceFile("cell.ts", code, ts.ScriptTarget.Latest)
    .statements.filter(ts.isImportDeclaration);
  return {
    modules: imports.map(({ moduleSpecifier }) => (moduleSpecifier as ts.StringLiteral).text),
    names: imports.flatMap(({ importClause }) => (importClause ? namesIn(importClause) : [])),
  };
}

function namesIn({ name, namedBindings: bound }: ts.ImportClause): string[] {
  const bindings = bound ? (ts.isNamedImports(bound) ? bound.elements : [bound]) : [];
  return [name, ...bindings.map(({ name }) => name)].flatMap((name) => name?.text ?? []);
}

/** Loads modules while no interrupt can land. An ES module, once cut short, is beyond repair. */
export function preload(modules: string[], load: (module: string) => unknown): void {
  for (const module of modules)
    try {
      load(module);
    } catch {
      // The cell will meet the same error, unless it imports only types.
    }
}

/** Forgets a module that a cell's own `require` left unfinished, and those loaded after it. */
export function forgetHalfLoaded(): void {
  const files = Object.keys(require.cache);
  const first = files.findIndex((file) => !require.cache[file]?.loaded);
  if (first >= 0) for (const file of files.slice(first)) delete require.cache[file];
}
