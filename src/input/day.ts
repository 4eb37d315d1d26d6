import { locatedError } from "./complaints";
import { parseGrid, parseJets } from "./parse";

export type Day = "day14" | "day17";

/** Which puzzle a text is the input for. One that is neither's is refused, with the cause. */
export function whichDay(text: string, name: string = "input"): Day {
  const [line] = /^[^\S\r\n]*(?:[O#.o]+|[<>]+)[^\S\r\n]*$|[<>]{4}/m.exec(text) ?? [];
  if (line === undefined) {
    const start = text.length - text.trimStart().length;
    const cause = text.trim() === "" ? "the input is empty" : "this is neither day's input";
    const expected = "expected rows of O, # and . for day 14, or a run of < and > for day 17";
    throw locatedError(text, name, start, `${cause}; ${expected}`);
  }
  const day = /[<>]/.test(line) ? "day17" : "day14";
  (day === "day14" ? parseGrid : parseJets)(text, name);
  return day;
}
