// How a wrong rock or tower is shown.
import { threeBoards, whereTheyDiffer } from "../values";
import { Picture } from "../../../common/boards";
import { plural } from "../../../common/words";
import { SHAPE_NAMES, SHAPES } from "../../../day17/shapes";
import { BLANK, Moment } from "./steps";

type Rows = readonly string[];

/** A tower that is far too high is shown to this many rows above the right one. */
const SPARE_ROWS = 8;

/** Three towers, top first and level with each other. */
export function towers(given: Rows, got: Rows, wanted: Rows): Picture {
  const top = Math.max(wanted.length, Math.min(got.length, wanted.length + SPARE_ROWS));
  const topFirst = (rows: Rows, air: string): Rows =>
    Array.from({ length: top }, (_, depth) => rows[top - 1 - depth] ?? air);
  return threeBoards(
    [topFirst(given, BLANK), topFirst(got, ""), topFirst(wanted, "")],
    (depth) => `The highest row shown is row ${top - 1 - depth}.`,
  );
}

/** The tower at one moment, top first. */
export function boardOf({ rocks, rows }: Moment): { title: string; rows: Rows } {
  return { title: `after ${rocks}`, rows: [...rows].reverse() };
}

export function shapeAfter(rocks: number): string {
  return SHAPE_NAMES[rocks % SHAPES.length];
}

export function contrastMoments(
  given: Moment,
  got: Moment,
  wanted: Moment,
): { says: string; picture: Picture } {
  const fields = (["rocks", "jet"] as const).filter((it) => got[it] !== wanted[it]);
  const says = fields.map(
    (it) =>
      `Your result has ${it}: ${got[it]}, and the right one has ${it}: ${wanted[it]}.`,
  );
  says.push(
    got.rows.length === wanted.rows.length
      ? whereTheyDiffer(got.rows, wanted.rows, "rock")
      : `Your tower has ${plural(got.rows.length, "row")}, and the right one has ${wanted.rows.length}.`,
  );
  return {
    says: says.join(" ").trim(),
    picture: towers(given.rows, got.rows, wanted.rows),
  };
}
