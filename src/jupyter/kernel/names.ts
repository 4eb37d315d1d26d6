// tslab turns each name from an earlier cell into `exports.name`. This mends the two places where
// it goes wrong: it skips the shorthand `{ x }`, and takes the key in `{ x: y } = …` for a variable.
// It also renames whatever a cell declares under a name that the compiled code needs for itself.
import * as ts from "@tslab/typescript-for-tslab";
import { basename } from "node:path";

const { factory } = ts;

/** Where tslab declares what earlier cells have defined. */
const EARLIER_CELLS = "__prev__.d.ts";

/** The compiled code uses these names. Its helpers begin with two underscores. */
const RESERVED = /^(exports|require|Object|Promise|__\w+)$/;

export function rewriteNames(checker: ts.TypeChecker): ts.TransformerFactory<ts.SourceFile> {
  const isEarlier = (node: ts.Node): boolean =>
    checker
      .getShorthandAssignmentValueSymbol(ts.getOriginalNode(node))
      ?.declarations?.some((at) => basename(at.getSourceFile().fileName) === EARLIER_CELLS) ??
    false;

  return (context) => {
    const visit = (original: ts.Node): ts.Node => {
      const node = ts.visitEachChild(original, visit, context);
      if (ts.isShorthandPropertyAssignment(node) && isEarlier(node)) return spelledOut(node);
      // A key is replaced by a copy, since tslab rewrites only the names that come from the source.
      return ts.isIdentifier(node) && isKey(node) ? factory.createIdentifier(node.text) : node;
    };
    return (file) => ts.visitEachChild(file, visit, context);
  };
}

/** `x` becomes `x: exports.x`, and `x = 1` becomes `x: exports.x = 1`. */
function spelledOut(node: ts.ShorthandPropertyAssignment): ts.PropertyAssignment {
  const { name, objectAssignmentInitializer: fallback } = node;
  const variable = factory.createPropertyAccessExpression(
    factory.createIdentifier("exports"),
    name.text,
  );
  const value = fallback ? factory.createAssignment(variable, fallback) : variable;
  return factory.createPropertyAssignment(name.text, value);
}

function isKey(name: ts.Identifier): boolean {
  const { parent } = name;
  if (ts.isBindingElement(parent)) return parent.propertyName === name;
  return ts.isPropertyAssignment(parent) && parent.name === name;
}

/** Later cells still find such a variable under its first name, since it is exported under that. */
export function renameReserved(checker: ts.TypeChecker): ts.TransformerFactory<ts.SourceFile> {
  const isOwn = (name: ts.Node): name is ts.Identifier => {
    if (!ts.isIdentifier(name) || !RESERVED.test(name.text) || !name.parent) return false;
    const { parent } = name;
    const symbol = ts.isShorthandPropertyAssignment(parent)
      ? checker.getShorthandAssignmentValueSymbol(parent)
      : checker.getSymbolAtLocation(name);
    if (!symbol || symbol.flags & (ts.SymbolFlags.ClassMember | ts.SymbolFlags.EnumMember))
      return false;
    return symbol.declarations?.some((at) => at.getSourceFile() === name.getSourceFile()) ?? false;
  };
  const renamed = ({ text }: ts.Identifier): ts.Identifier => factory.createIdentifier(`$${text}$`);

  return (context) => {
    const visit = (node: ts.Node): ts.Node => {
      if (isOwn(node)) return renamed(node);
      // In each of these, one word is both a key and a variable. Only the variable is renamed.
      if (ts.isShorthandPropertyAssignment(node) && isOwn(node.name))
        return factory.createPropertyAssignment(node.name.text, renamed(node.name));
      if (ts.isExportSpecifier(node) && isOwn(node.name))
        return factory.createExportSpecifier(false, renamed(node.name), node.name.text);
      if (ts.isImportSpecifier(node) && isOwn(node.name))
        return factory.createImportSpecifier(
          false,
          node.propertyName ?? node.name,
          renamed(node.name),
        );
      const visited = ts.visitEachChild(node, visit, context);
      if (!ts.isBindingElement(node) || !isOwn(node.name)) return visited;
      const { propertyName, dotDotDotToken: rest, name, initializer } = visited as typeof node;
      const isKeyToo = !rest && ts.isObjectBindingPattern(node.name.parent.parent);
      const key = propertyName ?? (isKeyToo ? node.name.text : undefined);
      return factory.createBindingElement(rest, key, name, initializer);
    };
    return (file) => ts.visitEachChild(file, visit, context);
  };
}
