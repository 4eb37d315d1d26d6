import { RockloopError } from "../../error";
import { anyPuzzle } from "../../input/any-puzzle";
import type { Input } from "../../puzzle";
import { puzzleFor, PUZZLES } from "../../puzzles";
import { Given, recall, remember } from "./memory";

/**
 * What one input field stands for. An answer and a trace are kept in one record with their input, so
 * they cannot be judged against another. form-html.ts writes the field's `data-` attributes.
 */
export class InputSlot {
  given: Given;
  /** Whether the browser has kept `given` for the next page. */
  isKept = true;
  private readonly slot: string;

  constructor(private readonly data: DOMStringMap) {
    this.slot = data.slot ?? "";
    this.given = this.latest;
  }

  /**
   * A page that withholds the answers borrows the input that was given last on any page. It keeps
   * its own in a slot that the solving pages do not read, so that a link does not give answers away.
   */
  get latest(): Given {
    const borrows = ({ day }: Given): boolean =>
      "borrows" in this.data && day !== undefined && day === (this.data.day ?? day);
    return recall().find((it) => it.slot === this.slot || borrows(it)) ?? { slot: this.slot };
  }

  /** Throws, and changes nothing, if the text is not an input for this field. */
  give(input: Input): void {
    const puzzle =
      "any" in this.data
        ? undefined
        : (PUZZLES.find(({ day }) => day === this.data.day) ?? puzzleFor(input));
    (puzzle ?? anyPuzzle).parse(input.text, input.name);
    // What the reader entered before giving any input is meant for the first one.
    const before = this.given.input ?? input;
    const kept = before.text.trim() === input.text.trim() ? this.given : {};
    this.keep({ ...kept, slot: this.slot, day: puzzle?.day, input });
  }

  /** Text that is being typed may not be an input yet. Pressing Run will say why. */
  giveIfValid(input: Input): void {
    try {
      this.give(input);
    } catch (error) {
      if (!(error instanceof RockloopError)) throw error;
    }
  }

  attach(evidence: Pick<Given, "answer" | "trace">): void {
    this.keep({ ...this.given, ...evidence });
  }

  /** Forgets the input that is in use, wherever it was given, and no other. */
  remove(): void {
    remember({ slot: this.given.slot });
    this.keep({ slot: this.slot });
  }

  private keep(given: Given): void {
    this.given = given;
    this.isKept = remember(given) || !given.input;
  }
}
