// What the kernel reads from a cell's text. The parser makes the best of one that does not compile.
import * as ts from "@tslab/typescript-for-tslab";
import type { Names } from "./variables";

function parse(code: string): ts.SourceFile {
  return ts.createSourceFile("cell.ts", code, ts.ScriptTarget.Latest, true);
}

/** The names that a cell declares and imports, and the modules that it imports them from. */
export function outline(code: string): Names & { modules: string[] } {
  const { statements } = parse(code);
  const imports = statements.filter(ts.isImportDeclaration);
  return {
    declared: statements.flatMap(declaredBy),
    imported: imports.flatMap(({ importClause }) => (importClause ? namesIn(importClause) : [])),
    modules: imports.map(({ moduleSpecifier }) => (moduleSpecifier as ts.StringLiteral).text),
  };
}

function declaredBy(node: ts.Node): string[] {
  if (ts.isIdentifier(node)) return [node.text];
  if (ts.isVariableStatement(node)) return node.declarationList.declarations.flatMap(declaredBy);
  if (ts.isObjectBindingPattern(node) || ts.isArrayBindingPattern(node))
    return [...node.elements].flatMap(declaredBy);
  const isNamed =
    ts.isVariableDeclaration(node) ||
    ts.isBindingElement(node) ||
    ts.isFunctionDeclaration(node) ||
    ts.isClassDeclaration(node);
  return isNamed && node.name ? declaredBy(node.name) : [];
}

function namesIn({ name, namedBindings: bound }: ts.ImportClause): string[] {
  const bindings = bound ? (ts.isNamedImports(bound) ? bound.elements : [bound]) : [];
  return [name, ...bindings.map(({ name }) => name)].flatMap((name) => name?.text ?? []);
}

/** Where the name is of the innermost call whose brackets hold `position`, if there is one. */
export function calleeAround(code: string, position: number): number | undefined {
  const search = (node: ts.Node): number | undefined => {
    const isCall = ts.isCallExpression(node) || ts.isNewExpression(node);
    const isOpen = position < node.end || code[node.end - 1] !== ")";
    const holds = isCall && node.arguments && node.arguments.pos <= position && isOpen;
    const inner = node.forEachChild((child) => (child.pos <= position ? search(child) : undefined));
    const reaches = code.slice(node.end, position).trim() === "";
    return inner ?? (holds && reaches ? node.expression.end : undefined);
  };
  return search(parse(code));
}
