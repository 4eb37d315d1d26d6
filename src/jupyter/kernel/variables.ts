// Cells reach earlier cells' variables through one object. Watching it tells which were computed
// from the puzzle input, so that no order of running cells can mix two inputs.
import { isDeepStrictEqual } from "node:util";
import { RockloopError } from "../../error";
import { isOurs, STOPPED } from "./report";

/** The parameters cell's path or text, and what the loading cell makes of it. */
const ROOTS = ["INPUT", "input"];

/** The roots that something was computed from, with the values that they then had. */
type Origin = Map<string, unknown>;

export interface Names {
  declared: string[];
  imported: string[];
}

export class Variables {
  /** What the loading cell threw, until the input is set or loaded again. */
  refusal?: Error;
  /** Stands in for `values` in cells. */
  readonly watched: object;

  private readonly origins = new Map<string, Origin>();
  /** Those that a cell left without a value, and how it ended. */
  private readonly lost = new Map<string, string>();
  /** For some of those, the cell's own message, until the input is set or loaded again. */
  private readonly reasons = new Map<string, Error>();
  private cell = newCell({ declared: [], imported: [] });

  constructor(private readonly values: Record<string, unknown>) {
    this.watched = new Proxy(values, {
      get: (_, name: string) => this.read(name),
      set: (_, name: string, value) => this.write(name, value),
      defineProperty: (_, name: string, { get, value }: TypedPropertyDescriptor<unknown>) =>
        name === "__esModule" || this.write(name, get ? get() : value),
    });
  }

  begin(names: Names): void {
    this.cell = newCell(names);
  }

  fail(error: unknown): void {
    const { declared, writes } = this.cell;
    // A cell first clears all that it declares, so the second write is the value.
    for (const name of declared.filter((name) => (writes.get(name) ?? 0) < 2)) {
      this.lost.set(name, error === STOPPED ? "was stopped" : "failed");
      if (isOurs(error) && error.kind !== "setup") this.reasons.set(name, error);
    }
    if (isOurs(error) && error.kind === "input" && declared.includes("input")) this.refusal = error;
    this.cell.checked.clear();
  }

  private read(name: string): unknown {
    const { checked, origin } = this.cell;
    if (!checked.has(name)) {
      this.refuseUnusable(name);
      for (const [root, value] of this.origins.get(name) ?? []) origin.set(root, value);
      if (ROOTS.includes(name)) origin.set(name, this.values[name]);
      checked.add(name);
    }
    return this.values[name];
  }

  private refuseUnusable(name: string): void {
    const complaint = (problem: string): Error =>
      this.refusal ??
      this.reasons.get(name) ??
      new RockloopError("setup", `\`${name}\` ${problem}; run its cell again, or all cells`);
    if (this.lost.has(name)) throw complaint(`has no value, as its cell ${this.lost.get(name)}`);
    for (const [root, value] of this.origins.get(name) ?? [])
      if (!isDeepStrictEqual(value, this.values[root]))
        throw complaint("comes from an earlier input");
  }

  private write(name: string, value: unknown): true {
    const { checked, imported, origin, writes } = this.cell;
    this.values[name] = value;
    writes.set(name, (writes.get(name) ?? 0) + 1);
    this.lost.delete(name);
    this.reasons.delete(name);
    if (ROOTS.includes(name)) {
      this.refusal = undefined;
      this.reasons.clear();
      checked.clear();
      origin.delete(name);
      // The rest of the loading cell uses its own `input`, unseen from here.
      if (name === "input" && value !== undefined) origin.set(name, value);
    }
    // An object or a function can still take in whatever the rest of its cell reads.
    if (imported.includes(name)) this.origins.delete(name);
    else this.origins.set(name, Object(value) === value ? origin : new Map(origin));
    return true;
  }
}

interface Cell extends Names {
  origin: Origin;
  /** Those that it has been allowed to read. */
  checked: Set<string>;
  writes: Map<string, number>;
}

function newCell(names: Names): Cell {
  return { ...names, origin: new Map(), checked: new Set(), writes: new Map() };
}
