// Says why a cell does not compile, in terms of what the reader can do about it.
import { RockloopError } from "../../common/error";
import { notFound } from "./packages";
import type { Conversion } from "./parts";
import { CompileError } from "./report";
import { CellNames, syntaxErrorsIn } from "./syntax";
import { setsParameters, Variables } from "./variables";

type Diagnostic = Conversion["diagnostics"][number];

/** The numbers by which the compiler tells its errors apart. */
const UNKNOWN_NAME = [2304, 2552, 18004];
const MISSPELT_NAME = 2552;
const UNKNOWN_MODULE = 2307;
const UNCLOSED_BACKTICK = 1160;

const MOST_NAMES_LISTED = 3;

export function complaintAbout(
  code: string,
  names: CellNames,
  diagnostics: Diagnostic[],
  variables: Variables,
): Error {
  // tslab adds a line to the end of each cell, and a cell's mistake can cause others in that line.
  const inCell = diagnostics.filter(
    ({ fileName, start }) => fileName || start.offset < code.length,
  );
  const syntaxErrors = syntaxErrorsIn(code);
  const mistakes = syntaxErrors.length > 0 ? syntaxErrors : inCell;
  if (mistakes.length === 0) return new CompileError(diagnostics[0].messageText);

  if (setsParameters(names) && isBadlyQuoted(code, mistakes))
    return new RockloopError(
      "input",
      `The cell that names the input does not compile (${described(mistakes[0])}). A path or a paste goes between two backticks, and cannot contain a backtick.`,
    );

  const textsAt = (...numbers: number[]): string[] =>
    mistakes
      .filter((mistake) => !mistake.fileName && numbers.includes(mistake.code))
      .map(({ start, end }) => code.slice(start.offset, end.offset));
  const [module] = textsAt(UNKNOWN_MODULE);
  if (module) return notFound(module.slice(1, -1));

  const unknown = [...new Set(textsAt(...UNKNOWN_NAME))];
  if (unknown.length === 0) return new CompileError(mistakes.map(described).join("\n"));
  // If a cell that this one needs has failed, the cells between the two have not run either.
  const earlier = names.used.map((name) => variables.whyUnusable(name)).find(Boolean);
  if (earlier) return earlier;
  const listed = unknown.slice(0, MOST_NAMES_LISTED).map((name) => `\`${name}\``);
  const more = unknown.length > listed.length ? " and more" : "";
  const isMisspelt = mistakes.length === 1 && mistakes[0].code === MISSPELT_NAME;
  const guess = isMisspelt ? `\n${described(mistakes[0])}` : "";
  return new CompileError(
    `No cell that has run declares ${listed.join(", ")}${more}. Run all cells, or check the spelling and the order of the cells.${guess}`,
  );
}

/** Whether a backtick is left open, a paste has Markdown's fence, or the mistake is in `INPUT`. */
function isBadlyQuoted(code: string, mistakes: Diagnostic[]): boolean {
  const line = code.split("\n")[mistakes[0].start.line] ?? "";
  const isUnclosed = mistakes.some((mistake) => mistake.code === UNCLOSED_BACKTICK);
  return isUnclosed || code.includes("```") || /^const INPUT\b/.test(line);
}

function described({ fileName, start, messageText }: Diagnostic): string {
  const place = `${start.line + 1}:${start.character + 1}`;
  return `${fileName ? `${fileName} ` : ""}${place} - ${messageText}`;
}
