// All cells share their names, so a reader's own `input` or `answer` replaces the notebook's. A cell
// needs the notebook's if it compiles with that one, and does not with the reader's.
import { RockloopError } from "../../common/error";
import { CellNames } from "./syntax";
import { listOf, renamingAdvice } from "./variables";

const FROM_SOURCE = /^import .* from .\.\/src\//;

export class ReplacedNames {
  /** For each name that was imported or loaded, a statement that gives it that meaning again. */
  private readonly statements = new Map<string, string>();
  private readonly replaced = new Set<string>();

  constructor(
    private readonly compiles: (code: string) => boolean,
    private readonly values: Record<string, unknown>,
  ) {}

  /** Takes note of a cell that is about to run. Gives a notice if the cell hides a name of ours. */
  record({ declared, provided }: CellNames): string | undefined {
    const hidden = declared.filter((name) => this.statements.has(name) && !this.replaced.has(name));
    for (const name of hidden) this.replaced.add(name);
    for (const [name, statement] of provided) {
      this.statements.set(name, statement);
      this.replaced.delete(name);
    }
    const ours = hidden.filter((name) => FROM_SOURCE.test(this.statements.get(name) ?? ""));
    if (ours.length === 0) return undefined;
    return `Your own ${listOf(ours)} will be used by cells, but the modules in src/ still use the original. To change a rule of a puzzle everywhere, edit the cell under "Change it yourself" in notebook 01 or 02.`;
  }

  /** Gives an error if the cell needs what one of its names meant before it was replaced. */
  complaintAbout(code: string, { used }: CellNames, isCompiled: boolean): Error | undefined {
    const names = used.filter((name) => this.replaced.has(name));
    if (names.length === 0 || (isCompiled && !this.misusesOwnInput(code, names))) return undefined;
    const restored = [...names.map((name) => this.statements.get(name)), code].join(";\n");
    return this.compiles(restored) ? new RockloopError("setup", renamingAdvice(names)) : undefined;
  }

  /** Whatever is loaded with `require` has the type `any`, with which every cell compiles. */
  private misusesOwnInput(code: string, names: string[]): boolean {
    const isTextOrList = names.includes("input") && Symbol.iterator in Object(this.values.input);
    return isTextOrList && !this.compiles(`declare const input: {};\n${code}`);
  }
}
