import { Input, Puzzle } from "./common/puzzle";
import { puzzle as day14 } from "./day14/index";
import { puzzle as day17 } from "./day17/index";
import { locatedError } from "./input/complaints";

/** The one list of the days. */
export const PUZZLES: readonly Puzzle[] = [day14, day17];

/** The puzzle that an input is for. One that is for none is refused, with the cause. */
export function puzzleFor({ text, name }: Input): Puzzle {
  const place = ({ telltale }: Puzzle): number => text.search(telltale);
  const [puzzle] = PUZZLES.filter((it) => place(it) >= 0).sort((a, b) => place(a) - place(b));
  if (!puzzle) {
    const start = text.length - text.trimStart().length;
    const cause = text.trim() === "" ? "the input is empty" : "this is no day's input";
    const expected = PUZZLES.map(({ words }) => words.input).join(", or ");
    throw locatedError(text, name, start, `${cause}; expected ${expected}`);
  }
  puzzle.parse(text, name);
  return puzzle;
}
