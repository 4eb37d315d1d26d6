// Turns a code cell into JavaScript. The build does this for a notebook's own cells, and a page for
// those that the reader has edited.
import { ImportDeclaration, parse, Program } from "acorn";
import { analyze } from "eslint-scope";
import { transform } from "sucrase";
import { withMovedImports } from "../../notebook/moved";
import type { CellCode } from "./script";

/** Both parsers throw this for code that they cannot read. Lines count from 1. */
export type ParseError = SyntaxError & { pos: number; loc?: { line: number } };

/** One name that a cell imports. The `name` of a whole module is "*". */
export interface Imported {
  path: string;
  name: string;
  local: string;
}

/** Types are stripped, and not checked. */
export function compile(source: string): { code: CellCode; imported: Imported[] } {
  const { code } = transform(withMovedImports(source), {
    transforms: ["typescript"],
    disableESTransforms: true,
    keepUnusedImports: true,
  });
  const tree = parse(code, { ecmaVersion: "latest", sourceType: "module", ranges: true });
  const { globalScope } = analyze(tree as never, {
    ecmaVersion: 2022,
    sourceType: "module",
    fallback: "iteration",
  });
  const variables = globalScope?.childScopes[0].variables ?? [];
  const imported = tree.body.filter((it) => it.type === "ImportDeclaration").flatMap(importedBy);
  // A cell may use an import on any of its lines, so the imports go in front of the first.
  const bindings = imported.map(({ path, name, local }) => {
    if (name === "*") return `const ${local} = $import(${JSON.stringify(path)}, []);`;
    // A name that is only a type is missing from its module, and is never read.
    const isRead = variables.some((it) => it.name === local && it.references.length > 0);
    return `const ${local} = $import(...${JSON.stringify([path, isRead ? [name] : []])}).${name};`;
  });
  return {
    code: {
      body: `${bindings.join("")}let $value;${statementsOf(tree, code)}\n;$end(await $value);`,
      declares: variables.map(({ name }) => name),
      imports: imported.map(({ local }) => local),
      uses: [...new Set(globalScope?.through.map(({ identifier }) => identifier.name))],
    },
    imported,
  };
}

function importedBy({ source, specifiers }: ImportDeclaration): Imported[] {
  return specifiers.map((it) => {
    const name =
      it.type === "ImportSpecifier" && "name" in it.imported ? it.imported.name : "default";
    const isWhole = it.type === "ImportNamespaceSpecifier";
    return { path: String(source.value), name: isWhole ? "*" : name, local: it.local.name };
  });
}

/** The code without `import` and `export`, and with its last expression kept in `$value`. */
function statementsOf({ body }: Program, code: string): string {
  const replace = (from: number, to: number, text: string): void => {
    code = code.slice(0, from) + text + code.slice(from, to).replace(/[^\n]/g, "") + code.slice(to);
  };
  const last = body.filter(({ type }) => type !== "ImportDeclaration").at(-1);
  // Going backwards leaves the earlier positions as they were.
  for (const statement of [...body].reverse()) {
    const { type, start, end } = statement;
    if ("declaration" in statement && statement.declaration) {
      const { declaration } = statement;
      const isNamed = type === "ExportNamedDeclaration" || ("id" in declaration && declaration.id);
      replace(start, declaration.start, isNamed ? ";" : ";const $default = ");
    } else if (type.startsWith("Import") || type.startsWith("Export")) replace(start, end, ";");
    else if (type === "ExpressionStatement" && statement === last)
      replace(start, start, ";$value = ");
  }
  return code;
}
