// Turns code cells into a script for a Worker. The build does this for a notebook's own cells, and
// a page for those that the reader has edited. Each line of a cell stays one line of the script.
import { ImportDeclaration, parse, Program } from "acorn";
import { analyze } from "eslint-scope";
import { transform } from "sucrase";

export interface CellCode {
  /** JavaScript that ends by reporting the value of its last expression. */
  body: string;
  /** The names that it leaves for later cells, and those that it takes from earlier ones. */
  declares: string[];
  uses: string[];
  /** The paths that it imports. */
  modules: string[];
}

/** Both parsers throw this for code that they cannot read. Lines count from 1. */
export type ParseError = SyntaxError & { pos: number; loc: { line: number } };

/** Types are stripped, and not checked. `index` is the cell's place among the code cells. */
export function compile(source: string, index: number): CellCode {
  const { code } = transform(source, {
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
  const imports = tree.body.filter((it) => it.type === "ImportDeclaration");
  // A cell may use an import on any of its lines, so the imports go in front of the first.
  const bindings = imports.map(bindingsOf).join("");
  return {
    body: `${bindings}let $value;${statementsOf(tree, code)}\n;$end(${index}, $value);`,
    declares: globalScope?.childScopes[0].variables.map(({ name }) => name) ?? [],
    uses: globalScope?.through.map(({ identifier }) => identifier.name) ?? [],
    modules: imports.map(({ source }) => String(source.value)),
  };
}

/** An import's names as constants. One that is only a type is undefined, and never read. */
function bindingsOf({ source, specifiers }: ImportDeclaration): string {
  const constants = specifiers.map((it) => {
    const module = `$import(${source.raw})`;
    if (it.type === "ImportNamespaceSpecifier") return `const ${it.local.name} = ${module};`;
    const name =
      it.type === "ImportSpecifier" && "name" in it.imported ? it.imported.name : "default";
    return `const ${it.local.name} = ${module}.${name};`;
  });
  return constants.join("");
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

/**
 * Each cell is a block inside the one before, so it sees earlier names and may declare them anew.
 * `runtime` calls `$cells`. Also gives the line of the script on which each cell begins.
 */
export function scriptOf(
  runtime: string,
  parameters: readonly string[],
  cells: readonly CellCode[],
): { script: string; starts: number[] } {
  let script = `${runtime}\nasync function $cells($given, $end, $import) {
"use strict"; const { ${parameters.join()} } = $given;`;
  const starts = cells.map(({ body }) => {
    const start = script.split("\n").length + 1;
    script += `{\n${body}`;
    return start;
  });
  return { script: `${script}${"}".repeat(cells.length)}}`, starts };
}
