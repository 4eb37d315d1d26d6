import { printable } from "../error";
import { readInput } from "../node/read";

export interface Input {
  /** What answers and errors call it. */
  name: string;
  text: string;
}

/** Takes the parameters cell's value: a path, or the puzzle input itself. */
export async function loadInput(pathOrText: string): Promise<Input> {
  const trimmed = pathOrText.trim();
  if (/[\r\n<>]|^[Oo#.]*$|please log in/i.test(trimmed))
    return { name: "pasted text", text: pathOrText };
  // Windows' "Copy as path" adds the quotes.
  const path = trimmed.replace(/^"(.*)"$/, "$1");
  return { name: printable(path), text: await readInput(path) };
}
