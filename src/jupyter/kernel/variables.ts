// Cells reach earlier cells' variables through one object. Watching that object tells what each
// variable was computed from: which run of the parameters cell, which run of the loading cell, and
// which state of a file. A variable is refused once any of those has changed.
import { RockloopError } from "../../common/error";
import { fileReads, FileRead } from "../../notebook/read";
import { isOurs, STOPPED } from "./report";
import { CellNames, namesInCell } from "./syntax";

/** Something that a value was computed from. Once it has changed, it says how, and what to do. */
type Premise = () => string | undefined;

interface Origin {
  premises: Set<Premise>;
  /** The error that ended the variable's cell before the variable had a value. */
  failure?: { error: unknown };
}

interface Cell extends CellNames {
  premises: Set<Premise>;
  /** The variables that the cell has already been allowed to read. */
  checked: Set<string>;
  writes: Map<string, number>;
}

export function setsParameters({ declared }: CellNames): boolean {
  return declared.some((name) => name.startsWith("INPUT"));
}

export function listOf(names: string[]): string {
  return names.map((name) => `\`${name}\``).join(" and ");
}

export function renamingAdvice(names: string[]): string {
  return `One of your cells declares its own ${listOf(names)}, which replaces the notebook's. Rename yours, and run all cells.`;
}

export class Variables {
  /** Cells are given this object in place of `values`. */
  readonly watched: object;

  private readonly origins = new Map<string, Origin>();
  /** Each parameter, and each name of the loading cell, has the premise that it is not set again. */
  private readonly roots = new Map<string, Premise>();
  /** For each name of the loading cell, whether the value is still the one that it loaded. */
  private readonly isStillLoaded = new Map<string, boolean>();
  private refused?: { error: Error; premises: Set<Premise> };
  private cell = newCell(namesInCell(""));

  constructor(private readonly values: Record<string, unknown>) {
    this.watched = new Proxy(values, {
      get: (_, name: string) => this.read(name),
      set: (_, name: string, value) => this.write(name, value),
      defineProperty: (_, name: string, { get, value }: TypedPropertyDescriptor<unknown>) =>
        name === "__esModule" || this.write(name, get ? get() : value),
    });
    fileReads.subscribe((read) => {
      const { name, hasChanged } = read as FileRead;
      this.cell.premises.add(() =>
        hasChanged() ? `${name} has changed. Run all cells.` : undefined,
      );
    });
  }

  /** Why the input was refused. It is forgotten once the parameters or the file change. */
  get refusal(): Error | undefined {
    return this.refused && !changeIn(this.refused.premises) ? this.refused.error : undefined;
  }

  begin(names: CellNames): void {
    this.cell = newCell(names);
  }

  fail(error: unknown): void {
    const { cell } = this;
    const { declared, imported, premises, writes } = cell;
    // A cell first clears all that it declares, so the second write is the value.
    const unset = declared.filter((name) => (writes.get(name) ?? 0) < 2);
    for (const name of cell.loadsInput ? declared : unset) {
      if (imported.includes(name)) continue;
      this.write(name, undefined);
      this.origins.set(name, { premises, failure: { error } });
    }
    if (this.refused && error === this.refusal)
      for (const premise of this.refused.premises) premises.add(premise);
    else if (
      isOurs(error) &&
      error.kind === "input" &&
      (cell.loadsInput || declared.includes("INPUT"))
    ) {
      for (const name of declared) this.dependOn(name);
      this.refused = { error, premises };
    }
    cell.checked.clear();
  }

  whyUnusable(name: string): Error | undefined {
    const { premises = [], failure } = this.origins.get(name) ?? {};
    const change = changeIn(premises);
    if (change)
      return this.refusal ?? new RockloopError("setup", `\`${name}\` is out of date. ${change}`);
    if (!failure) return undefined;
    const { error } = failure;
    if (isOurs(error) && error.kind !== "setup") return error;
    const cause = `its cell ${error === STOPPED ? "was stopped" : "failed"}`;
    const advice = "Run that cell again, or run all cells.";
    return new RockloopError("setup", `\`${name}\` has no value, because ${cause}. ${advice}`);
  }

  private read(name: string): unknown {
    const { checked, premises } = this.cell;
    if (!checked.has(name)) {
      const reason = this.whyUnusable(name);
      if (reason) throw reason;
      for (const premise of this.origins.get(name)?.premises ?? []) premises.add(premise);
      this.dependOn(name);
      checked.add(name);
    }
    return this.values[name];
  }

  private dependOn(name: string): void {
    const root = this.roots.get(name);
    if (root) this.cell.premises.add(root);
  }

  private write(name: string, value: unknown): true {
    const { cell, roots } = this;
    this.values[name] = value;
    cell.writes.set(name, (cell.writes.get(name) ?? 0) + 1);
    if (cell.imported.includes(name)) {
      this.origins.delete(name);
      return true;
    }
    const isParameter = setsParameters(cell) && name === name.toUpperCase();
    const isLoaded = cell.loadsInput && cell.declared.includes(name);
    if (isLoaded || this.isStillLoaded.has(name)) this.isStillLoaded.set(name, isLoaded);
    if (isParameter || isLoaded || roots.has(name)) {
      const root: Premise = () => (roots.get(name) === root ? undefined : this.changeTo(name));
      cell.premises.delete(roots.get(name) ?? root);
      roots.set(name, root);
      cell.checked.clear();
      // If one of the loading cell's names is set again, the others are out of date too.
      if (isLoaded) cell.premises.add(root);
    }
    // An object or a function may come to depend on anything that the rest of its cell reads.
    const premises = Object(value) === value ? cell.premises : new Set(cell.premises);
    this.origins.set(name, { premises });
    return true;
  }

  private changeTo(name: string): string {
    return this.isStillLoaded.get(name) === false
      ? renamingAdvice([name])
      : `\`${name}\` has been set again. Run all cells.`;
  }
}

function changeIn(premises: Iterable<Premise>): string | undefined {
  return [...premises].map((premise) => premise()).find(Boolean);
}

function newCell(names: CellNames): Cell {
  return { ...names, premises: new Set(), checked: new Set(), writes: new Map() };
}
