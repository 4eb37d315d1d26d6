import { Day } from "../input/day";
import { Loop } from "./parting";

export interface Words {
  step: string;
  value: string;
}

export const WORDS: Record<Day, Words> = {
  day14: { step: "spin", value: "load" },
  day17: { step: "rock", value: "height" },
};

export function counted(count: number | bigint, noun: string): string {
  return `${count} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

export function magnitude(value: bigint): bigint {
  return value < 0n ? -value : value;
}

export function loopSentence({ tail, period, growth }: Loop, { step }: Words): string {
  return growth === 0n
    ? `The true loop begins at ${step} ${tail}, and is ${counted(period, step)} long.`
    : `From ${step} ${tail} on, each lap of ${period} ${step}s adds ${counted(growth, "row")}.`;
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => line && `  ${line}`);
}

/** Joins paragraphs with blank lines, leaving out the empty ones. */
export function paragraphs(...all: (readonly string[])[]): string[] {
  return all.filter(({ length }) => length > 0).flatMap((lines, i) => (i ? ["", ...lines] : lines));
}
