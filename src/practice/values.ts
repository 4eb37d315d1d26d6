// Reading and showing what a reader's function returns.
import { Picture } from "../puzzle";

/** A value in a few characters. */
export function shortly(value: unknown): string {
  if (value instanceof Promise) return "a promise";
  if (typeof value !== "object" && typeof value !== "string")
    return typeof value === "function" ? "a function" : `${value as number}`;
  let written = "an object";
  try {
    written = JSON.stringify(value, (_, it: unknown) => (typeof it === "bigint" ? `${it}n` : it));
  } catch {
    // It holds itself.
  }
  return written.length > 70 ? `${written.slice(0, 70)}…` : written;
}

export function readRows(value: unknown): readonly string[] | undefined {
  const isRow = (row: unknown): row is string => typeof row === "string";
  return Array.isArray(value) && [...(value as unknown[])].every(isRow)
    ? (value as string[])
    : undefined;
}

export function readWhole(value: unknown): number | undefined {
  return typeof value === "bigint" || Number.isInteger(value) ? Number(value) : undefined;
}

/** The three boards of a wrong result. */
export function threeBoards(
  given: readonly string[],
  got: readonly string[],
  wanted: readonly string[],
): Picture {
  const fitted = (rows: readonly string[]): string[] =>
    rows.slice(0, 24).map((row) => row.slice(0, 14));
  const boards = { "went in": given, "came out": got, wanted };
  return { boards: Object.entries(boards).map(([title, rows]) => ({ title, rows: fitted(rows) })) };
}
