import { inspect, isDeepStrictEqual } from "node:util";
import { Figure } from "../figures/figure";
import { render } from "../figures/render";
import { RockloopError } from "../error";
import { Input } from "./input";
import { display } from "./output";

/** Shows a figure as a PNG, the one kind of picture that an untrusted notebook displays everywhere. */
export function show(figure: Figure): void {
  const { png, width, height, digest } = render(figure);
  const description = `${figure.caption} ${figure.description}`;
  display(
    { "image/png": png.toString("base64"), "text/plain": description },
    { drawing: digest, "image/png": { height, width }, timing: figure.timing },
  );
}

/** Prints a result, and says which input it is for. */
export function answer(input: Input, label: string, value: bigint | number | string): void {
  console.log(`${label} for ${input.name}: ${value}`);
}

/** Prints a value that the text quotes, and stops the notebook if the text is wrong. */
export function check<Value>(actual: Value, quoted: Value): void {
  if (!isDeepStrictEqual(actual, quoted))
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
