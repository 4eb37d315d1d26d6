// A report is a list of passages, of which the first is the verdict. A terminal gets it as text, and
// a notebook or a page as HTML.
import { printable } from "../common/error";
import { Picture } from "../common/boards";
import { wrap } from "../common/words";

export type Passage =
  | string
  /** The first row is the heading. */
  | { table: readonly (readonly string[])[] }
  /** Labelled sentences, under a title. */
  | { title: string; facts: readonly (readonly [string, string])[] }
  /** Text that is to be copied as it is. */
  | { code: string }
  | { picture: Picture };

export type Report = readonly Passage[];

/** How a reader does each thing, in the place where the report is read. Each ends a sentence. */
export interface Advice {
  test: string;
  trace: string;
  state: (step: bigint) => string;
  reveal: string;
  longer?: string;
  /** Whole sentences on how the program was given its input, and on the other ways. */
  feeding?: string;
  /** Saves an input that is too long to print, and gives the file's path. */
  save?: (text: string) => string;
}

export function reportText(report: Report, columns: number = 80): string {
  return report.map((passage) => linesOf(passage, Math.max(30, columns)).join("\n")).join("\n\n");
}

function linesOf(passage: Passage, columns: number): string[] {
  if (typeof passage === "string") return wrap(printable(passage), columns);
  if ("code" in passage) return passage.code.replaceAll("\t", "  ").split("\n").map(printable);
  if ("table" in passage)
    return aligned(passage.table, (cell, width) => cell.padStart(width)).map((row) => `  ${row}`);
  if ("picture" in passage) {
    const { boards, legend = "" } = passage.picture;
    const height = Math.max(...boards.map(({ rows }) => rows.length));
    const rows = Array.from({ length: height }, (_, y) => boards.map(({ rows }) => rows[y] ?? ""));
    const drawn = aligned([boards.map(({ title }) => title), ...rows], (cell, width) =>
      cell.padEnd(width + 2),
    );
    return [...drawn, ...wrap(legend, columns - 2)].map((row) => `  ${row}`);
  }
  const facts = passage.facts.flatMap(([label, says]) =>
    wrap(says, columns - 11).map((line, i) => `  ${(i ? "" : `${label}:`).padEnd(9)}${line}`),
  );
  return [...wrap(passage.title, columns), ...facts];
}

function aligned(
  rows: readonly (readonly string[])[],
  pad: (cell: string, width: number) => string,
): string[] {
  const widths = rows[0].map((_, x) => Math.max(...rows.map((row) => row[x].length)));
  return rows.map((row) =>
    row
      .map((cell, x) => pad(cell, widths[x]))
      .join("  ")
      .trimEnd(),
  );
}
