import * as ts from "@tslab/typescript-for-tslab";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { movedModule } from "./moved";
import { HOME } from "../common/node/home";
import { RockloopError } from "../common/error";

/** Some declarations, under their file's name. The write-ups' modules also name their tests. */
export function listingOf(
  given: string,
  names: readonly string[],
): { title: string; code: string } {
  const module = movedModule(given);
  const tests = /^day\d+\/[\w-]+$/.test(module) ? `. To run its tests: npm test -- ${module}` : "";
  const code = names.map((name) => sourceOf(module, name)).join("\n\n");
  return { title: `src/${module}.ts${tests}`, code };
}

/** The statements of `src/<module>.ts`. */
export function statementsOf(module: string): readonly ts.Statement[] {
  const text = readFileSync(join(HOME, "src", `${module}.ts`), "utf8").replaceAll("\r", "");
  return ts.createSourceFile(module, text, ts.ScriptTarget.Latest, true).statements;
}

/** A declaration in `src/<module>.ts`. A method is "Class.method", and may be an inherited one. */
export function sourceOf(module: string, name: string): string {
  const [outer, member] = name.split(".");
  const statements = statementsOf(module);
  const named = statements.filter((it) => nameOf(it) === outer);
  const members = [...named, ...statements]
    .filter(ts.isClassDeclaration)
    .flatMap((it) => it.members);
  const node = member ? members.find((it) => nameOf(it) === member) : named[0];
  if (!node) throw new RockloopError("input", `src/${module}.ts declares no ${name}`);
  return textOf(node);
}

export function nameOf(node: ts.Node): string | undefined {
  const declared = ts.isVariableStatement(node) ? node.declarationList.declarations[0] : node;
  return (declared as ts.NamedDeclaration).name?.getText();
}

/** A declaration with its comments, and without `export`, so that it can be pasted anywhere. */
export function textOf(node: ts.Node): string {
  const file = node.getSourceFile();
  const start = node.getStart(file, true);
  const indent = file.getLineAndCharacterOfPosition(start).character;
  const text = file.text.slice(start, file.getLineEndOfPosition(node.end));
  return text.replaceAll(`\n${" ".repeat(indent)}`, "\n").replace(/^export /m, "");
}
