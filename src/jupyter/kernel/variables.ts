// Cells reach earlier cells' variables through one object. Watching it tells what each was computed
// from: which run of the parameters cell and of the loading cell, and which state of a file. A
// variable is refused once any of those has changed.
import { RockloopError } from "../../error";
import { fileReads, FileRead } from "../../node/read";
import { isOurs, STOPPED } from "./report";

/** Something that a value was computed from. It says how it has changed, if it has. */
type Premise = () => string | undefined;

export interface Names {
  declared: string[];
  imported: string[];
}

interface Origin {
  premises: Set<Premise>;
  /** Its cell ended with this before giving it a value. */
  failure?: { error: unknown };
}

interface Cell extends Names {
  premises: Set<Premise>;
  /** Those that it has been allowed to read. */
  checked: Set<string>;
  writes: Map<string, number>;
}

export function setsParameters({ declared }: Names): boolean {
  return declared.some((name) => name.startsWith("INPUT"));
}

function loadsInput({ declared }: Names): boolean {
  return declared.includes("input");
}

export class Variables {
  /** Stands in for `values` in cells. */
  readonly watched: object;

  private readonly origins = new Map<string, Origin>();
  /** For each parameter, and each name of the loading cell: that it has not been set again. */
  private readonly roots = new Map<string, Premise>();
  private refused?: { error: Error; premises: Set<Premise> };
  private cell = newCell({ declared: [], imported: [] });

  constructor(private readonly values: Record<string, unknown>) {
    this.watched = new Proxy(values, {
      get: (_, name: string) => this.read(name),
      set: (_, name: string, value) => this.write(name, value),
      defineProperty: (_, name: string, { get, value }: TypedPropertyDescriptor<unknown>) =>
        name === "__esModule" || this.write(name, get ? get() : value),
    });
    fileReads.subscribe((read) => {
      const { name, hasChanged } = read as FileRead;
      this.cell.premises.add(() => (hasChanged() ? `${name} has changed` : undefined));
    });
  }

  /** Why there is no input, for as long as nothing that led to that has changed. */
  get refusal(): Error | undefined {
    return this.refused && !changeIn(this.refused.premises) ? this.refused.error : undefined;
  }

  begin(names: Names): void {
    this.cell = newCell(names);
  }

  fail(error: unknown): void {
    const { cell } = this;
    const { declared, imported, premises, writes } = cell;
    // A cell first clears all that it declares, so the second write is the value.
    for (const name of declared.filter((name) => (writes.get(name) ?? 0) < 2)) {
      if (imported.includes(name)) continue;
      this.write(name, undefined);
      this.origins.set(name, { premises, failure: { error } });
    }
    if (this.refused && error === this.refusal)
      for (const premise of this.refused.premises) premises.add(premise);
    else if (
      isOurs(error) &&
      error.kind === "input" &&
      (loadsInput(cell) || setsParameters(cell))
    ) {
      for (const name of declared) this.dependOn(name);
      this.refused = { error, premises };
    }
    cell.checked.clear();
  }

  private read(name: string): unknown {
    const { checked, premises } = this.cell;
    if (!checked.has(name)) {
      this.refuseUnusable(name);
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

  private refuseUnusable(name: string): void {
    const { premises = [], failure } = this.origins.get(name) ?? {};
    const change = changeIn(premises);
    if (!change && !failure) return;
    if (this.refusal) throw this.refusal;
    if (change)
      throw new RockloopError("setup", `\`${name}\` is out of date, as ${change}; run all cells`);
    const error = failure?.error;
    if (isOurs(error) && error.kind !== "setup") throw error;
    const cause = `its cell ${error === STOPPED ? "was stopped" : "failed"}`;
    const advice = "run its cell again, or all cells";
    throw new RockloopError("setup", `\`${name}\` has no value, as ${cause}; ${advice}`);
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
    const isLoaded = loadsInput(cell) && cell.declared.includes(name);
    if (isParameter || isLoaded || roots.has(name)) {
      const root: Premise = () =>
        roots.get(name) === root ? undefined : `\`${name}\` was set again`;
      cell.premises.delete(roots.get(name) ?? root);
      roots.set(name, root);
      cell.checked.clear();
      // What the loading cell declares stands or falls together.
      if (isLoaded) cell.premises.add(root);
    }
    // An object or a function can still take in whatever the rest of its cell reads.
    const premises = Object(value) === value ? cell.premises : new Set(cell.premises);
    this.origins.set(name, { premises });
    return true;
  }
}

function changeIn(premises: Iterable<Premise>): string | undefined {
  return [...premises].map((premise) => premise()).find(Boolean);
}

function newCell(names: Names): Cell {
  return { ...names, premises: new Set(), checked: new Set(), writes: new Map() };
}
