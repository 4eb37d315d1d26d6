import { RockloopError } from "../common/error";

/** What one puzzle's input looks like. */
export interface Format {
  puzzle: string;
  expected: string;
  symbols: readonly string[];
  most: number;
  unit: string;
}

/** A JavaScript caller has no compiler to check the type, so we check it here. */
export function refuseOtherThanText(text: unknown, name: string): void {
  if (typeof text === "string") return;
  const found =
    text instanceof Promise
      ? "a promise, so await it"
      : ArrayBuffer.isView(text) || text instanceof ArrayBuffer
        ? "bytes, so decode them, or use readInput"
        : Array.isArray(text)
          ? 'an array, so join its lines with "\\n"'
          : text === null
            ? "null"
            : typeof text;
  throw new RockloopError("input", `${name}: expected a string, found ${found}`);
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
  const hint = knownCause(text, start, format, otherDay);
  const cause = `expected ${format.expected}, found "${found}"${hint ? `; ${hint}` : ""}`;
  return locatedError(text, name, start + column, cause);
}

function anythingBut({ symbols }: Format): RegExp {
  return new RegExp(`[^${symbols.join("")}]`);
}

/** Names the cause, but only if the text leaves no doubt. The first bad line starts at `start`. */
function knownCause(
  text: string,
  start: number,
  format: Format,
  otherDay: Format,
): string | undefined {
  const head = text.slice(0, 4096).trim();
  const [line] = text.slice(start).split(/[\r\n]/, 1);
  const isAll = (part: string, { symbols }: Format): boolean =>
    part.trim() !== "" && !new RegExp(`[^\\s${symbols.join("")}]`).test(part);
  if (/please log in/i.test(head))
    return "this is a log-in page, so log in to Advent of Code and save the input itself";
  if (/^<(!doctype|html|pre|code)\b/i.test(head) || /^[<>]*&[lg]t;/.test(line))
    return "this is a web page's HTML, so save the input itself";
  if (/^\0?([^\0]\0){2}/.test(head) && isAll(head.replaceAll("\0", ""), format))
    return "this is UTF-16 with no byte order mark, so save it as UTF-8";
  if (head.startsWith("\0GITCRYPT")) return "this file is encrypted, so run git-crypt unlock";
  if (head.includes("\0")) return "this is not plain text, so save the input as a text file";
  if (isAll(text, otherDay))
    return `this looks like the input for ${otherDay.puzzle}, so use it with that day`;
  if (/^[^\r\n<>#]*\w(\.txt|[\\/]input)$/i.test(head))
    return "this looks like a path, so read that file and give its text";
  // We advise deleting a line only if it holds none of the puzzle, and every other line is valid.
  const holdsPuzzle = new RegExp(`[${format.symbols.join("")}]{3}`).test(line);
  const isProse = /[a-np-z]{3}|^```/i.test(line) && !holdsPuzzle;
  const [before, after] = [text.slice(0, start), text.slice(start + line.length)];
  if (isProse && isAll(before + after.replace(/```\s*$/, ""), format))
    return `this line looks like a ${before.trim() === "" ? "title" : "note"}, so delete it`;
  return undefined;
}
