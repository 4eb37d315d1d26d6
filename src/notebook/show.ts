import { dequal } from "dequal";
import { cutDown } from "../common/boards";
import { Figure } from "../figures/figure";
import { pictureFigure } from "../figures/boards";
import { Input } from "../common/puzzle";
import { displayFigure, inspect } from "./host";

/** Shows a figure. If the figure is drawn from an input, it names that input. */
export function show(figure: Figure, input?: Input): void {
  const legend = [figure.legend, input && `This figure is drawn from ${input.name}.`]
    .filter(Boolean)
    .join(" ");
  displayFigure({ ...figure, legend, live: figure.live && { ...figure.live, from: input?.name } });
}

/** Prints a value with a ✓ if it is the wanted one. Otherwise it shows a ✗, and how they differ. */
export function check<Value>(actual: Value, wanted: Value): void {
  if (dequal(actual, wanted)) return console.log(`${inspect(actual)} ✓`);
  const [rows, wantedRows] = [actual, wanted].map(rowsOf);
  const [got, due] = [actual, wanted].map(oneLine);
  const difference =
    rows && wantedRows
      ? "The result is not what was wanted."
      : `The result is ${got}, but ${due} was wanted.`;
  // A notebook that prints to standard error fails the tests.
  console.error(`✗ ${difference} If you changed the example on purpose, that is no fault.`);
  if (!rows || !wantedRows) return;
  const boards = [
    { title: "what came out", rows },
    { title: "what was wanted", rows: wantedRows },
  ];
  show(pictureFigure("The result is not what was wanted.", cutDown(boards)));
}

export function oneLine(value: unknown): string {
  return inspect(value).replace(/\s*\n\s*|(?<=,) +/g, " ");
}

/** A platform or a tower, as a list of rows or as lines of text. */
function rowsOf(value: unknown): readonly string[] | undefined {
  const rows: unknown = typeof value === "string" ? value.split("\n") : value;
  const isRow = (row: unknown): row is string => typeof row === "string" && /^[O#.@]*$/.test(row);
  return Array.isArray(rows) && rows.every(isRow) && rows.join("") ? rows : undefined;
}

/** Prints the start of an input, however large. */
export function preview(input: Input, lines: readonly string[]): void {
  const shown = lines
    .slice(0, 5)
    .map((line) => (line.length > 72 ? `${line.slice(0, 72)}…` : line));
  console.log([`${input.name} begins:`, ...shown].join("\n"));
}
