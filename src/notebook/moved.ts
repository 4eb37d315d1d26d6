// Readers' saved notebooks import by path. This brings a saved cell's paths up to date as it is
// compiled, and leaves the reader's file as it is. Every line stays where it was.

const MODULES = new Map([
  ["day14/solve", "day14/engine/solve"],
  ["day17/solve", "day17/engine/solve"],
  ["day17/engine/well", "day17/engine/well-proof"],
  ["day17/engine/window", "day17/engine/window-proof"],
  ["figures/probing", "diagnosis/notebook"],
  ["figures/systems", "systems/figures/index"],
  ["figures/true-state", "diagnosis/figures/true-state"],
  ["walkers", "systems/walkers"],
]);

const PATH = /(?<=\bfrom\s*["']\.\/src\/)[\w/-]+/g;
const FROM_NOTEBOOK = /import\s*\{([^}]*)\}\s*from\s*["']\.\/src\/notebook\/index["']/g;
/** Notebook 05 once imported these from `notebook/index`. */
const JUDGES = /^\s*show(Catalogue|Test|Verdict)\b/;

export function movedModule(module: string): string {
  return MODULES.get(module) ?? module;
}

export function withMovedImports(cell: string): string {
  return cell.replace(PATH, movedModule).replace(FROM_NOTEBOOK, (statement, list: string) => {
    const names = list.split(",");
    const [moved, kept] = [true, false].map((is) => names.filter((it) => JUDGES.test(it) === is));
    if (moved.length === 0) return statement;
    return `import {${moved.join()}} from "./src/diagnosis/notebook"; import {${kept.join()}} from "./src/notebook/index"`;
  });
}
