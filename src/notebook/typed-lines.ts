// Finds the lines of the reader's cells that an error came through. The kernel registers each cell.

export interface TypedLine {
  /** The number that Jupyter shows beside the cell. */
  cell: number;
  /** Lines count from 1. */
  line: number;
  text: string;
}

/** Finds the line that was typed, from a line and a column of the compiled cell. Both count from 0. */
export type LineFinder = (line: number, column: number) => TypedLine | undefined;

const TOO_LONG = /^(.{160}).+/u;

const finders: LineFinder[] = [];

/** Gives the comment that names the compiled cell in a stack trace. */
export function registerCell(finder: LineFinder): string {
  return `\n//# sourceURL=rockloop-cell-${finders.push(finder) - 1}\n`;
}

/** The innermost line comes first. A line that called itself is given once. */
export function typedLinesOf(error: unknown): string[] {
  const { stack } = Object(error) as { stack?: unknown };
  const lines = [...String(stack).matchAll(/rockloop-cell-(\d+):(\d+):(\d+)\)?$/gm)]
    .flatMap(([, cell, line, column]) => finders[+cell]?.(+line - 1, +column - 1) ?? [])
    .map(({ cell, line, text }) => {
      const shown = text.replace(TOO_LONG, "$1…");
      return `line ${line} of cell [${cell}], \`${shown}\``;
    });
  return [...new Set(lines)];
}
