// tslab turns each name from an earlier cell into `exports.name`. This mends the two places where
// it goes wrong: it skips the shorthand `{ x }`, and takes the key in `{ x: y } = …` for a variable.
import * as ts from "@tslab/typescript-for-tslab";
import { basename } from "node:path";

const { factory } = ts;

/** Where tslab declares what earlier cells have defined. */
const EARLIER_CELLS = "__prev__.d.ts";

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
