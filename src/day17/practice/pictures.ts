// How a wrong rock or tower is shown.
import { threeBoards } from "../../practice/values";
import { Picture } from "../../puzzle";
import { plural } from "../../words";
import { BLANK, Moment } from "./steps";

/** Towers side by side, top first and level with each other, from a little under where they differ. */
export function towers(
  ...all: [readonly string[], readonly string[], readonly string[]]
): Picture {
  const top = Math.min(Math.max(...all.map(({ length }) => length)), all[2].length + 8);
  const lowest = all[2].findIndex(
    (row, y) => row !== all[1][y] || row !== (all[0][y] ?? row),
  );
  const bottom = Math.max(
    0,
    top - 20,
    (lowest < 0 ? top : Math.min(lowest, all[0].length)) - 4,
  );
  const [given, got, wanted] = all.map((rows, i) =>
    Array.from(
      { length: top - bottom },
      (_, depth) => rows[top - 1 - depth] ?? (i ? "" : BLANK),
    ),
  );
  return {
    ...threeBoards(given, got, wanted),
    legend: `The lowest row shown is row ${bottom}.`,
  };
}

export function drawMoments(
  given: Moment,
  got: Moment,
  wanted: Moment,
): { says: string; picture: Picture } {
  const fields = (["rocks", "jet"] as const).filter(
    (field) => got[field] !== wanted[field],
  );
  const says = fields.map(
    (field) => `it gives ${field} ${got[field]}, and ${wanted[field]} is wanted`,
  );
  if (got.rows.length !== wanted.rows.length)
    says.push(
      `its tower has ${plural(got.rows.length, "row")}, and not ${wanted.rows.length}`,
    );
  return { says: says.join("; "), picture: towers(given.rows, got.rows, wanted.rows) };
}
