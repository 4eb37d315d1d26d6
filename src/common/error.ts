/** The method that Node calls, if there is one, to print a value. */
export const PRINT = Symbol.for("nodejs.util.inspect.custom");

/** A problem that the reader can act on. Its message is one line and says everything. */
export class RockloopError extends Error {
  override name = "RockloopError";

  constructor(
    /** "input": the text, file or step count is at fault. "budget": no proof was found in time. */
    readonly kind: "input" | "budget" | "setup",
    message: string,
    /** Part 1 needs no proof, so `solve` has it even when the budget runs out. */
    readonly part1?: bigint,
  ) {
    // File names can hold line breaks and terminal escapes.
    super(printable(message));
  }

  /** Keeps the stack trace off the screen. */
  [PRINT](): string {
    return this.message;
  }
}

/** Spells out the characters that would be invisible or would act on a terminal. */
export function printable(text: string): string {
  return text.replace(/(?! )[\p{C}\p{Z}]/gu, (character) => {
    const code = character.codePointAt(0) ?? 0;
    return `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
  });
}
