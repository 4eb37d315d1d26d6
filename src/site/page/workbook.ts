// The notebook behind a page, as the reader has changed it.
import { make } from "../../figures/live/controls";
import type { ParseError } from "./compiler";
import type * as Editing from "./editor";
import { find } from "./find";
import { EditableCell, KeptCode } from "./kept-code";
import { CellCode, needs, Program } from "./script";

/** What the build writes into the page. */
export interface Book {
  /** The notebook's file name. */
  file: string;
  /** Its JSON, with no outputs, if the page offers to download it. */
  notebook?: { cells: { id?: unknown; source: unknown }[] };
  program: Program;
  editable: EditableCell[];
}

/** The file that the build makes of editor.ts, and the global name that this file declares. */
export const [EDITOR_FILE, EDITOR_NAME] = ["editor.js", "rockloopEditor"];

const TOO_LONG = /^(.{160}).+/u;

type Compiled = { source?: string; code?: CellCode; error?: ParseError };

export class Workbook {
  readonly book = JSON.parse(find("#cells").textContent) as Book;
  readonly kept = this.book.editable.map(
    (cell) => new KeptCode(cell, `rockloop-code ${this.book.file} ${cell.id}`),
  );
  private readonly compiled: Compiled[] = [];
  private loading?: Promise<unknown>;

  /** The editor and the compiler, if they have been loaded. */
  get editing(): typeof Editing | undefined {
    return Reflect.get(window, EDITOR_NAME) as typeof Editing | undefined;
  }

  /** This loads a plain script, since browsers let a page that is itself a file import no module. */
  loadEditing(): Promise<unknown> {
    return (this.loading ??= new Promise((end) =>
      document.head.append(make("script", { src: EDITOR_FILE, onload: end, onerror: end })),
    ));
  }

  /** The cells as they are now. One that is not compiled is taken to have the names it had at first. */
  get program(): Program {
    const cells = [...this.book.program.cells];
    for (const it of this.kept)
      cells[it.cell.index] = this.compile(it).code ?? cells[it.cell.index];
    return { ...this.book.program, cells };
  }

  /** The editable cells that run when this one is run with its check. It is the last of them. */
  keptFor({ index, checks }: EditableCell): KeptCode[] {
    const needed = needs(this.program, [index, ...checks]);
    return this.kept.filter(({ cell }) => needed.includes(cell.index));
  }

  /** The program with a name for each of the reader's lines, or else why a cell cannot be run. */
  programFor(cell: EditableCell): Program | string {
    const { program } = this;
    for (const kept of this.keptFor(cell)) {
      const { index, heading } = kept.cell;
      const whose = index === cell.index ? "your code" : `your code under “${heading}”`;
      const places = kept.source.split("\n").map((line, i) => {
        const text = line.trim().replace(TOO_LONG, "$1…");
        return `line ${i + 1} of ${whose}${text && `, \`${text}\``}`;
      });
      program.cells[index] = { ...program.cells[index], places };
      const { error } = this.compile(kept);
      if (!error) continue;
      const said =
        error.pos >= kept.source.trimEnd().length
          ? "The code ends too soon. Look for a bracket that is never closed."
          : error.message.replace(/ \(\d+:\d+\)$/, "");
      return `At ${places[(error.loc?.line ?? 1) - 1]}: SyntaxError: ${said}`;
    }
    const checked = cell.checks.flatMap((index) => program.cells[index].uses);
    const lost = this.book.program.cells[cell.index].declares.find(
      (name) => checked.includes(name) && !program.cells[cell.index].declares.includes(name),
    );
    return lost ? `The check looks for a function called ${lost}. Give yours that name.` : program;
  }

  private compile({ cell: { index }, saved: { source } }: KeptCode): Compiled {
    if (source === undefined || !this.editing) return {};
    if (this.compiled[index]?.source !== source)
      try {
        this.compiled[index] = { source, code: this.editing.compile(source).code };
      } catch (error) {
        this.compiled[index] = { source, error: error as ParseError };
      }
    return this.compiled[index];
  }
}
