import * as ts from "@tslab/typescript-for-tslab";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { HOME } from "../node/home";
import { RockloopError } from "../error";

/** A declaration in `src/<module>.ts`, with its comment. A method is "Class.method". */
export function sourceOf(module: string, name: string): string {
  const text = readFileSync(join(HOME, "src", `${module}.ts`), "utf8").replaceAll("\r", "");
  const file = ts.createSourceFile(module, text, ts.ScriptTarget.Latest, true);
  const node = name.split(".").reduce<ts.Node | undefined>(childNamed, file);
  if (!node) throw new RockloopError("input", `src/${module}.ts declares no ${name}`);
  const start = node.getStart(file, true);
  const indent = file.getLineAndCharacterOfPosition(start).character;
  return text.slice(start, node.end).replaceAll(`\n${" ".repeat(indent)}`, "\n");
}

function childNamed(parent: ts.Node | undefined, name: string): ts.Node | undefined {
  return parent?.forEachChild((child) => {
    const declared = ts.isVariableStatement(child) ? child.declarationList.declarations[0] : child;
    return (declared as ts.NamedDeclaration).name?.getText() === name ? child : undefined;
  });
}
