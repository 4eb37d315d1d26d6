import { RockloopError } from "../common/error";
import { refuseOversize } from "./limits";

/** What `loadInput` takes for a puzzle that we know nothing about. */
export const anyPuzzle = {
  /** If no file has this name, is it the text itself? It is not, if it looks like a mistyped name. */
  isText: (line: string): boolean => !/^\S*(input|day\W?\d)\S*$|\.[a-z]\w{1,3}"?$/i.test(line),
  /** Lines end in "\n", and blank lines at either end are dropped. Spaces may matter, so they stay. */
  parse(given: string, name: string): { text: string } {
    refuseOversize(given.length, name);
    if (given.includes("\0"))
      throw new RockloopError("input", `${name}: this is not plain text; save it as UTF-8`);
    const all = given.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
    const isFilled = all.map((line) => line.trim() !== "");
    const lines = all.slice(Math.max(0, isFilled.indexOf(true)), isFilled.lastIndexOf(true) + 1);
    return { text: lines.join("\n") };
  },
};
