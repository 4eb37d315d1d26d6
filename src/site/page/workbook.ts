// The notebook behind a page with editors, as the reader has changed it. The changes are kept in
// localStorage, with a key for each cell, so that two tabs do not overwrite each other's cells.
import { CellCode, compile, ParseError, scriptOf } from "./cell-code";
import { find } from "./find";

/** What the build writes into the page. */
export interface Book {
  /** The notebook's file name, and its JSON, with no outputs. */
  file: string;
  notebook: { cells: { id?: unknown; source: unknown }[] };
  runtime: string;
  parameters: string[];
  /** The code cells, but for the parameters. Only those that can be edited have a heading. */
  cells: { id: string; source: string; heading?: string }[];
}

interface Saved {
  source?: string;
  /** The reader's code, and the digest of any input, as they were when this cell passed its check. */
  passed?: string;
  /** The code that Reset has taken out of this cell, with the latest last. */
  setAside?: string[];
}

export class Workbook {
  readonly book = JSON.parse(find("#cells").textContent) as Book;
  /** Whether the browser has taken the last change. */
  isKept = true;
  private readonly saved = this.book.cells.map((_, index) => this.load(index));
  private readonly compiled: { source: string; code: CellCode; error?: ParseError }[] = [];

  keyOf(index: number): string {
    return `rockloop-code ${this.book.file} ${this.book.cells[index].id}`;
  }

  sourceOf(index: number): string {
    return this.saved[index].source ?? this.book.cells[index].source;
  }

  passedWith(index: number): string | undefined {
    return this.saved[index].passed;
  }

  save(index: number, change: Saved): void {
    const saved = Object.assign(this.saved[index], change);
    if (saved.source === this.book.cells[index].source) delete saved.source;
    try {
      localStorage.setItem(this.keyOf(index), JSON.stringify(saved));
      this.isKept = true;
    } catch {
      this.isKept = false;
    }
  }

  canUndoReset(index: number): boolean {
    return Boolean(this.saved[index].setAside?.length);
  }

  reset(index: number): void {
    const { source, setAside = [] } = this.saved[index];
    const others = setAside.filter((it) => it !== source);
    this.save(index, { source: undefined, setAside: source ? [...others, source] : others });
  }

  /** What has been written since goes to the back of the queue, so nothing is ever lost. */
  undoReset(index: number): void {
    const { source, setAside = [] } = this.saved[index];
    const others = setAside.slice(0, -1);
    this.save(index, { source: setAside.at(-1), setAside: source ? [source, ...others] : others });
  }

  /** Takes up what another tab has saved. */
  reload(index: number): void {
    this.saved[index] = this.load(index);
  }

  /** Some cells, and the earlier ones whose names they use. A fault in any other cannot harm them. */
  needs(indices: readonly number[]): number[] {
    const needed = new Set(indices);
    for (const index of needed)
      for (const name of this.compile(index).code.uses) {
        let earlier = index - 1;
        while (earlier >= 0 && !this.compile(earlier).code.declares.includes(name)) earlier--;
        if (earlier >= 0) needed.add(earlier);
      }
    return [...needed].sort((a, b) => a - b);
  }

  parametersOf(indices: readonly number[]): string[] {
    const used = this.needs(indices).flatMap((index) => this.compile(index).code.uses);
    return this.book.parameters.filter((name) => used.includes(name));
  }

  /** The script that runs some cells, with a name for each of the reader's lines; or else an error. */
  scriptFor(
    indices: readonly number[],
  ): { script: string; places: Record<number, string> } | string {
    const { runtime, parameters, cells } = this.book;
    const needed = this.needs(indices);
    const place = (index: number, line: number): string =>
      `line ${line} of your code${indices.includes(index) ? "" : ` under “${cells[index].heading}”`}`;
    for (const index of needed) {
      const { error } = this.compile(index);
      if (!error) continue;
      const said =
        error.pos >= this.sourceOf(index).trimEnd().length
          ? "The code ends too soon. Look for a bracket that is never closed."
          : error.message.replace(/ \(\d+:\d+\)$/, "");
      return `At ${place(index, error.loc.line)}: SyntaxError: ${said}`;
    }
    const lost = this.nameLostFrom(indices);
    if (lost) return `The check looks for a function called ${lost}. Give yours that name.`;
    const { script, starts } = scriptOf(
      runtime,
      parameters,
      needed.map((index) => this.compile(index).code),
    );
    const places: Record<number, string> = {};
    for (const [i, index] of needed.entries())
      if (cells[index].heading !== undefined)
        for (const line of this.sourceOf(index).split("\n").keys())
          places[starts[i] + line] = place(index, line + 1);
    return { script, places };
  }

  /** A name that the first cell declared at first, and that the others need, if it has gone. */
  private nameLostFrom([first, ...others]: readonly number[]): string | undefined {
    const { declares } = this.compile(first).code;
    const used = others.flatMap((index) => this.compile(index).code.uses);
    return compile(this.book.cells[first].source, first).declares.find(
      (name) => used.includes(name) && !declares.includes(name),
    );
  }

  /** A cell that cannot be read is taken to have the names that it had at first. */
  private compile(index: number): { code: CellCode; error?: ParseError } {
    const source = this.sourceOf(index);
    if (this.compiled[index]?.source !== source)
      try {
        this.compiled[index] = { source, code: compile(source, index) };
      } catch (error) {
        const code = compile(this.book.cells[index].source, index);
        this.compiled[index] = {
          source,
          code,
          error: Object.assign(error as ParseError, {
            loc: (error as Partial<ParseError>).loc ?? { line: 1 },
          }),
        };
      }
    return this.compiled[index];
  }

  private load(index: number): Saved {
    try {
      return JSON.parse(localStorage.getItem(this.keyOf(index)) ?? "{}") as Saved;
    } catch {
      this.isKept = false;
      return {};
    }
  }
}
