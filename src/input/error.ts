import { inspect } from "node:util";

/** A problem that the reader can act on. Its message is one line and says everything. */
export class RockloopError extends Error {
  override name = "RockloopError";

  constructor(
    /** "input": the text, file or step count is at fault. "budget": no proof was found in time. */
    readonly kind: "input" | "budget" | "setup",
    message: string,
  ) {
    // File names can hold line breaks and terminal escapes.
    super(printable(message));
  }

  /** A notebook prints whatever a cell throws. This keeps the stack trace off the page. */
  [inspect.custom](): string {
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

/** How a command ends after a failure. Anything but our own error is a bug, and keeps its stack. */
export function reportFailure(error: unknown): void {
  console.error(error);
  process.exitCode = 1;
}
