// Notebooks 01 and 02 each have a cell that holds the whole solution. Its last lines are written in
// the notebook. All that they need, they get from src/, so that there is no second copy to maintain.
import * as ts from "@tslab/typescript-for-tslab";
import { nameOf, statementsOf, textOf } from "../notebook/source";
import { codeCells, joined, Notebook } from "./run-notebook";

/** What comes from src/ stands between these two. */
const FROM_SOURCE = /(?<=^experiment: \{\n)[^]*?(?=^ {2}\/\/ Only the lines below use)/m;

/** A copy of the notebook, in which such a cell holds the present source. */
export function withWholeProgram(notebook: Notebook): Notebook {
  const copy = structuredClone(notebook);
  for (const cell of codeCells(copy)) {
    const modules = cell.metadata.modules as string[] | undefined;
    if (!modules) continue;
    const source = joined(cell.source);
    const needed = declarationsFor(source.replace(FROM_SOURCE, ""), modules);
    const indented = needed.map((text) => `${text.replace(/^(?=.)/gm, "  ")}\n\n`).join("");
    cell.source = source.replace(FROM_SOURCE, () => indented).split(/(?<=\n)/);
  }
  return copy;
}

/** The declarations that some code names, and those that they name, in the order of the modules. */
function declarationsFor(code: string, modules: readonly string[]): string[] {
  const all = modules.flatMap(statementsOf);
  const needed = new Set<ts.Node>([ts.createSourceFile("cell.ts", code, ts.ScriptTarget.Latest)]);
  const visit = (node: ts.Node): void => {
    const declaration = ts.isIdentifier(node) && all.find((it) => nameOf(it) === node.text);
    if (declaration) needed.add(declaration);
    node.forEachChild(visit);
  };
  needed.forEach(visit);
  return all.filter((it) => needed.has(it)).map(textOf);
}
