// The tab keeps one input for each day, in sessionStorage, and every page reads the same one.
// Only what has been given whole, or run, comes here. Text that is still being typed does not.
import { anyPuzzle } from "../../input/any-puzzle";
import type { Input } from "../../common/puzzle";
import { puzzleFor, PUZZLES } from "../../puzzles";
import { pastedName } from "../../common/words";

/** The slot of a field that takes either day's input. It holds the name of the day given last. */
export const EITHER_DAY = "either day";
/** The slot for the text of a puzzle that we know nothing about. */
export const OTHER_PUZZLE = "other puzzle";

/** An input, with all that belongs to it. With no input, the sample is meant. */
export interface Given {
  input?: Input;
  /** The reader has asked for the answers, so showing them spoils nothing. */
  maySolve?: boolean;
  answer?: string;
  trace?: Input;
}

/** Tells one input from another, whatever their names and line ends, as the name of a paste does. */
export function digestOf(input: Input | undefined): string {
  return input ? pastedName("input", input.text) : "sample";
}

/** What one input field stands for. */
export class InputSlot {
  given: Given = {};
  /** Whether the browser has kept `given` for the next page. */
  isKept = true;
  /** Where `given` is kept. This differs from `name` only for EITHER_DAY. */
  private key = "";

  /** The name is a day's, such as "day14", or one of the two above. */
  constructor(private readonly name: string) {}

  recall(): void {
    this.key = this.name === EITHER_DAY ? (read<string>(EITHER_DAY) ?? "") : this.name;
    this.given = read<Given>(this.key) ?? {};
    this.isKept = true;
  }

  /**
   * The same input keeps what belongs to it, and a new one starts with `fresh`. This throws, and
   * changes nothing, if the text is not an input for this field.
   */
  give(input: Input, fresh: Given = {}): void {
    const puzzle =
      this.name === EITHER_DAY ? puzzleFor(input) : PUZZLES.find(({ day }) => day === this.name);
    (puzzle ?? anyPuzzle).parse(input.text, input.name);
    this.key = puzzle?.day ?? this.name;
    const before = read<Given>(this.key) ?? this.given;
    this.keep({ ...fresh, ...(digestOf(before.input) === digestOf(input) && before), input });
    if (puzzle) write(EITHER_DAY, puzzle.day);
  }

  /** Nothing is kept for the sample. */
  attach(more: Given): void {
    if (this.given.input) this.keep({ ...this.given, ...more });
  }

  remove(): void {
    this.keep({});
  }

  private keep(given: Given): void {
    this.given = given;
    this.isKept = write(this.key, given) || !given.input;
  }
}

function read<Value>(key: string): Value | undefined {
  try {
    const json = sessionStorage.getItem(`rockloop-input ${key}`);
    return json === null ? undefined : (JSON.parse(json) as Value);
  } catch {
    return undefined; // The browser allows no storage.
  }
}

/** Says whether the browser kept it. The old value goes first, so that it cannot stand in. */
function write(key: string, value: unknown): boolean {
  try {
    sessionStorage.removeItem(`rockloop-input ${key}`);
    sessionStorage.setItem(`rockloop-input ${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
