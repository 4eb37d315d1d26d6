import { printable } from "../error";
import { readNotebookInput } from "./host";

export interface Input {
  /** What answers and errors call it. */
  name: string;
  text: string;
}

/** Takes the parameters cell's value: a path, the puzzle input itself, or a file already read. */
export function loadInput(given: string | Input): Promise<Input> {
  return load(given, /[\r\n<>]|^[Oo#.]*$|&[lg]t;|please log in/i, "pasted text");
}

/** The same for a solver's trace, which is optional. */
export async function loadTrace(given: string | Input): Promise<Input | undefined> {
  if (typeof given === "string" && given.trim() === "") return undefined;
  return load(given, /[\r\n]|^[[({]|^[\d\s,]+$/, "the pasted trace");
}

async function load(given: string | Input, pasted: RegExp, name: string): Promise<Input> {
  if (typeof given !== "string") return { name: printable(given.name), text: given.text };
  if (pasted.test(given.trim())) return { name, text: given };
  // Windows' "Copy as path" adds the quotes.
  const path = given.trim().replace(/^"(.*)"$/, "$1");
  return { name: printable(path), text: await readNotebookInput(path) };
}
