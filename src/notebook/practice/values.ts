// Reading, copying and describing what a reader's function takes and returns.
import { cutDown, differences, Picture } from "../../common/boards";

/** `shortly` cuts a value off at this length. */
export const MOST_CHARACTERS = 160;

/** The kinds of result that several steps have. `read` gives nothing for a value of another kind. */
export const TEXT = {
  returns: "a string",
  read: (value: unknown) => (typeof value === "string" ? value : undefined),
};
export const ROWS = {
  returns: "a list of strings",
  read: (value: unknown) =>
    Array.isArray(value) && [...(value as unknown[])].every((row) => typeof row === "string")
      ? (value as Rows)
      : undefined,
};
export const WHOLE = {
  returns: "a whole number",
  read: (it: unknown) => (typeof it === "bigint" || Number.isInteger(it) ? Number(it) : undefined),
};

/** Copies lists and plain objects. It shares their strings, which `structuredClone` would not. */
export function copyOf<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  const entries = Object.entries(value).map(([name, it]) => [name, copyOf<unknown>(it)]);
  return Object.fromEntries(entries) as Value;
}

/** A value in a line or two. */
export function shortly(value: unknown): string {
  if (value instanceof Promise) return "a promise";
  if (typeof value !== "object" && typeof value !== "string")
    return typeof value === "function" ? "a function" : `${value as number}`;
  let written = "an object";
  try {
    written = JSON.stringify(value, (_, it: unknown) => (typeof it === "bigint" ? `${it}n` : it));
  } catch {
    // JSON cannot write an object that holds itself.
  }
  return written.length > MOST_CHARACTERS ? `${written.slice(0, MOST_CHARACTERS)}…` : written;
}

type Rows = readonly string[];

/** What a function was given, what it returned, and what it should have, round their difference. */
export function threeBoards(
  boards: [Rows, Rows, Rows],
  legend?: Parameters<typeof cutDown>[1],
): Picture {
  const titles = ["given", "your result", "right result"];
  return cutDown(
    boards.map((rows, i) => ({ title: titles[i], rows })),
    legend,
  );
}

/** Says in words where two boards first differ, since a screen reader skips dots and hashes. */
export function whereTheyDiffer(got: Rows, wanted: Rows, solid: string): string {
  const [x, y] = differences(got, wanted)[0] ?? [];
  if (x === undefined || y === undefined) return "";
  const names: Record<string, string> = { O: "a round rock", "#": solid, ".": "an empty cell" };
  const [has, should] = [got[y]?.[x], wanted[y]?.[x]].map((symbol: string | undefined) =>
    symbol === undefined ? "nothing" : (names[symbol] ?? JSON.stringify(symbol)),
  );
  const row = Math.max(got.length, wanted.length) > 1 ? `row ${y}, ` : "";
  return `At ${row}column ${x}, counting from 0, your result has ${has}, and the right one has ${should}.`;
}
