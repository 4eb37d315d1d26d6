import { dequal } from "dequal";
import { RockloopError } from "../error";
import { Figure } from "../figures/figure";
import { displayFigure, inspect } from "./host";
import { Input } from "./input";

/** Shows a figure. One that is drawn from an input says which. */
export function show(figure: Figure, input?: Input): void {
  const legend = [figure.legend, input && `Drawn from ${input.name}.`].filter(Boolean).join(" ");
  displayFigure({ ...figure, legend, live: figure.live && { ...figure.live, from: input?.name } });
}

/** Prints a result, and says which input it is for. */
export function answer(input: Input, label: string, value: bigint | number | string): void {
  console.log(`${label} for ${input.name}: ${value}`);
}

/** Prints a value that the text quotes, and stops the notebook if the text is wrong. */
export function check<Value>(actual: Value, quoted: Value): void {
  if (!dequal(actual, quoted))
    throw new RockloopError(
      "input",
      `the text says ${inspect(quoted)}, but this is ${inspect(actual)}`,
    );
  console.log(`${inspect(actual)} ✓`);
}

/** Prints the start of an input, however large. */
export function preview(input: Input, lines: readonly string[]): void {
  const shown = lines
    .slice(0, 5)
    .map((line) => (line.length > 72 ? `${line.slice(0, 72)}…` : line));
  console.log([`${input.name} begins:`, ...shown].join("\n"));
}
