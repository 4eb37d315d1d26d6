// Makes a compiled cell ready to run: in strict mode, with a way back to the lines that were typed,
// and within limits if it is an experiment.
import { SourceMap, SourceMapPayload, SourceMapping } from "node:module";
import { SECONDS_ALLOWED, withinLimits } from "../../notebook/answers";
import { LineFinder, registerCell } from "../../notebook/typed-lines";
import { lastMaps } from "./parts";

const LIMITED = "__withinLimits__";

/** The lines in front of a cell's own: tslab's before it compiles, and ours before it runs. */
const LINES_ADDED = 1;

// A reader's line may lie far down the stack, below many of our own frames.
Error.stackTraceLimit = 100;

/** Ends an experiment that has reached a limit. That is no failure, so the next cells still run. */
export class CutShort extends Error {}

Object.defineProperty(globalThis, LIMITED, {
  value(work: () => void): void {
    if (withinLimits(work)) return;
    throw new CutShort(
      `This code ran for ${SECONDS_ALLOWED} seconds or filled the memory, so we stopped it. Either no key had come back yet, or a loop never ends.`,
    );
  },
});

/** `compiled` must be the last cell that was compiled. `cell` is its number, and `typed` its text. */
export function scriptOf(
  compiled: string,
  cell: number,
  typed: string,
  isExperiment: boolean,
): string {
  const body = isExperiment ? `${LIMITED}(() => {\n${compiled}\n});` : `\n${compiled}`;
  // Without strict mode, a write to a frozen input would be dropped silently.
  return `"use strict";${body}${registerCell(lineFinder(cell, typed))}`;
}

function lineFinder(cell: number, typed: string): LineFinder {
  const { toModule, toScript = "" } = lastMaps;
  const back = (map: unknown, line = -1, column = 0): Partial<SourceMapping> =>
    new SourceMap(map as SourceMapPayload).findEntry(line, column);
  return (line, column) => {
    const inModule = back(JSON.parse(toScript), line - LINES_ADDED, column);
    if (inModule.generatedLine !== line - LINES_ADDED) return undefined; // We added this line.
    const { originalLine = 0 } = back(toModule, inModule.originalLine, inModule.originalColumn);
    const index = originalLine - LINES_ADDED;
    const text = typed.split(/\r\n?|[\n\u2028\u2029]/)[index]?.trim();
    return text ? { cell, line: index + 1, text } : undefined;
  };
}
