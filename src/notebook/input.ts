import { printable } from "../common/error";
import { Input, Puzzle } from "../common/puzzle";
import { pastedName } from "../common/words";
import { readNotebookInput } from "./host";

/**
 * Takes the parameters cell's value: a path, the puzzle input itself, or a file already read. Its
 * name, its text and what the puzzle makes of that are one frozen object, so they cannot drift apart.
 */
export async function loadInput<Parsed extends object = object>(
  given: string | Input,
  puzzle?: Pick<Puzzle<Parsed>, "parse"> & { isText?(line: string): boolean },
): Promise<Readonly<Input & Parsed>> {
  const pasted = /[\r\n<>]|^[Oo#.]*$|&[lg]t;|please log in/i;
  const { name, text } = await load(given, pasted, "text").catch((error: Error) => {
    // A puzzle that we do not know may have any one line as its text.
    const line = typeof given === "string" && error.cause === "no such file" && given;
    if (line && puzzle?.isText?.(line.trim()))
      return { name: pastedName("text", line), text: line };
    throw error;
  });
  return Object.freeze({ name, text, ...(puzzle?.parse(text, name) as Parsed) });
}

/** The same for a solver's trace, which is optional. */
export async function loadTrace(given: string | Input): Promise<Input | undefined> {
  if (typeof given === "string" && given.trim() === "") return undefined;
  return load(given, /[\r\n]|[[({] ?\d.*\d.*[\])}]$|^[[({]|^[\d\s,]+$/, "trace");
}

async function load(given: string | Input, pasted: RegExp, noun: string): Promise<Input> {
  if (typeof given !== "string") return { name: printable(given.name), text: given.text };
  if (pasted.test(given.trim())) return { name: pastedName(noun, given), text: given };
  // Windows' "Copy as path" adds the quotes.
  const path = given.trim().replace(/^"(.*)"$/, "$1");
  return { name: printable(path), text: await readNotebookInput(path) };
}
