import { RockloopError } from "../error";

/** What one puzzle's input looks like. */
export interface Format {
  puzzle: string;
  expected: string;
  symbols: readonly string[];
  most: number;
  unit: string;
}

/** An error that names the line and column of `text[offset]`, as an editor counts them. */
export function locatedError(
  text: string,
  name: string,
  offset: number,
  cause: string,
): RockloopError {
  let line = 1;
  let lineStart = text.startsWith("\uFEFF") ? 1 : 0;
  for (let at = 0; at < offset; at++)
    if (text[at] === "\n" || (text[at] === "\r" && text[at + 1] !== "\n")) {
      line++;
      lineStart = at + 1;
    }
  const column = Math.max(0, offset - lineStart) + 1;
  return new RockloopError("input", `${name}, line ${line}, column ${column}: ${cause}`);
}

/** Explains the line that starts at `start` and holds something other than the puzzle's symbols. */
export function strayCharacterError(
  text: string,
  name: string,
  start: number,
  format: Format,
  otherDay: Format,
): RockloopError {
  const [line] = text.slice(start).split(/[\r\n]/, 1);
  const column = line.search(anythingBut(format));
  const [found] = line.slice(column);
  const isFirstLine = text.slice(0, start).trim() === "";
  const hint = guessCause(text.slice(0, 4096), line.trim(), isFirstLine, otherDay);
  const cause = `expected ${format.expected}, found "${found}"${hint ? `; ${hint}` : ""}`;
  return locatedError(text, name, start + column, cause);
}

function anythingBut({ symbols }: Format): RegExp {
  return new RegExp(`[^${symbols.join("")}]`);
}

function guessCause(head: string, line: string, isFirstLine: boolean, otherDay: Format): string {
  if (/please log in|<!doctype|<html/i.test(head))
    return "this is a web or log-in page, so log in to Advent of Code and save the input itself";
  if (/[\0\uFFFD]/.test(head)) return "this is not plain text, so save it as UTF-8";
  if (isFirstLine && !anythingBut(otherDay).test(line))
    return `this looks like the input for ${otherDay.puzzle}`;
  if (/[a-np-z]{2}|```/i.test(line))
    return `this line looks like a ${isFirstLine ? "title" : "note"}, so delete it`;
  return "";
}
