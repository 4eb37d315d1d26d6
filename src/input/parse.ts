import { Format, locatedError, refuseOtherThanText, strayCharacterError } from "./complaints";
import { MOST_CELLS, MOST_JETS, refuseOversize } from "./limits";

/** One string per row, north first: O is a round rock, # a cube and . an empty cell. */
export type Grid = readonly string[];

const GRID: Format = {
  puzzle: "day 14",
  expected: "O, # or .",
  symbols: [..."O#.o"],
  most: MOST_CELLS,
  unit: "cells",
};
const JETS: Format = {
  puzzle: "day 17",
  expected: "< or >",
  symbols: [..."<>"],
  most: MOST_JETS,
  unit: "jets",
};

/** Skips blank lines and indentation, then takes one whole line of either puzzle's symbols. */
const LINE = /\s*([O#.o<>]+)[^\S\r\n]*(?:[\r\n]|$)/y;

/** Reads a day 14 platform. Error messages call the text by `name`. */
export function parseGrid(text: string, name: string = "input"): Grid {
  const rows: string[] = [];
  forEachLine(text, name, GRID, JETS, (row, offset) => {
    const width = rows[0]?.length ?? row.length;
    if (row.length !== width) {
      const cause = `this row is ${row.length} wide, but the first row is ${width} wide; make all rows the same width, or copy the input again`;
      throw locatedError(text, name, offset() + Math.min(width, row.length), cause);
    }
    rows.push(row);
  });
  return Object.freeze(text.includes("o") ? rows.map((row) => row.toUpperCase()) : rows);
}

/** Reads day 17's jets, which may be wrapped over lines. */
export function parseJets(text: string, name: string = "input"): string {
  const lines: string[] = [];
  forEachLine(text, name, JETS, GRID, (line) => lines.push(line));
  return lines.join("");
}

function forEachLine(
  text: string,
  name: string,
  format: Format,
  otherDay: Format,
  visit: (line: string, offset: () => number) => void,
): void {
  refuseOtherThanText(text, name);
  refuseOversize(text.length, name);
  let position = 0;
  let size = 0;
  const offset = (): number => text.length - text.slice(position).trimStart().length;
  const foreign = otherDay.symbols.map((symbol) => text.indexOf(symbol)).filter((at) => at >= 0);
  const firstForeign = Math.min(...foreign);
  LINE.lastIndex = 0;
  for (let match; (match = LINE.exec(text)); position = LINE.lastIndex) {
    if (firstForeign < LINE.lastIndex) break;
    size += match[1].length;
    if (size > format.most) {
      const cause = `more than the limit of ${format.most.toLocaleString("en")} ${format.unit}; use a smaller input`;
      throw locatedError(text, name, offset() + match[1].length - (size - format.most), cause);
    }
    visit(match[1], offset);
  }
  if (offset() < text.length) throw strayCharacterError(text, name, offset(), format, otherDay);
  if (size === 0)
    throw locatedError(text, name, 0, `the input is empty; save or paste your puzzle input again`);
}
