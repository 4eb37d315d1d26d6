// Where a mistake leaves the truth, side by side.
import { sum } from "d3-array";
import { gridAfter } from "../day14/solve";
import { Cell, cellsOf } from "../day14/study/rolls";
import { Block } from "../day17/block";
import { SHAPE_NAMES } from "../day17/shapes";
import { towerAfter } from "../day17/solve";
import { partingSentence } from "../diagnosis/finding-lines";
import { Landing, Parting, Rows, Weighed } from "../diagnosis/parting";
import { WORDS } from "../diagnosis/words";
import { Day } from "../input/day";
import { board } from "./day14/board";
import { rowsAround, Shaft } from "./day17/shaft";
import { across, COLOUR, count, Figure, Panel, plural } from "./figure";
import { at, BOLD, Drawing, outline, panel, QUIET, rect, RIGHT, text } from "./svg";

const CELL = 15;
const SIDE = 14;
const MOST_ROWS = 26;
const SIDES = ["right", "wrong"] as const;
const TITLES = { right: "the truth", wrong: "with this mistake" };

/** A state under a title and a note. */
interface Shown {
  title: string;
  note: string;
  rows: Rows;
}

type Picture = Pick<Figure, "panels" | "legend">;

/** `input` is the text that the mistake was run on. */
export function partingFigure(day: Day, input: string, parting: Parting): Figure {
  return {
    caption: partingSentence(parting, WORDS[day]),
    description: `${parting.kind === "key" ? "The two moments" : "The truth and the mistake"}, side by side.`,
    ...picture(day, input, parting),
  };
}

function picture(day: Day, input: string, parting: Parting): Picture {
  const { step: noun, value: measure } = WORDS[day];
  const compared = day === "day14" ? platforms : tops;
  const state = ({ step, value }: { step: bigint; value: bigint }, rows: Rows): Shown => ({
    title: `after ${count(step, 13)} ${noun}s`,
    note: `${measure} ${count(value)}`,
    rows,
  });
  const both = <Made>(make: (side: "right" | "wrong") => Made): Made[] => SIDES.map(make);
  switch (parting.kind) {
    case "tilt":
      return platforms(
        both((side) => ({
          title: TITLES[side],
          note: `tilted ${parting[side].direction}`,
          rows: parting[side].grid,
        })),
      );
    case "weighing":
      return {
        panels: both((side) => weighing(TITLES[side], parting[side])),
        legend: "The platform's south-west corner, and each whole row's load.",
      };
    case "rock":
      return landings(parting.rock, parting.right, parting.wrong);
    case "key":
      return compared(parting.moments.map((moment) => state(moment, moment.rows)));
    case "step":
      return compared(
        both((side) => {
          const { step } = parting[side];
          return state(
            parting[side],
            day === "day14" ? gridAfter(input, step) : towerAfter(input, step, SIDE),
          );
        }),
      );
    case "number":
      return { panels: both((side) => titled(TITLES[side], count(parting[side]), 0)) };
  }
}

function titled(title: string, note: string, height: number, ...parts: Drawing[]): Panel {
  return panel(
    across(3),
    40 + height,
    text(0, 8, title, BOLD),
    text(0, 26, note, QUIET),
    at(4, 38, parts),
  );
}

/** The cells, from the top left, in which two states differ. */
function differences([{ rows }, { rows: others }]: readonly Shown[]): Cell[] {
  return rows
    .slice(0, others.length)
    .flatMap((row, y) =>
      row === others[y]
        ? []
        : [...row].flatMap((cell, x): Cell[] => (cell === others[y][x] ? [] : [[x, y]])),
    );
}

/** The corner of two platforms in which they first differ. */
function platforms(both: readonly Shown[]): Picture {
  const unlike = differences(both);
  const [left, top] = (unlike[0] ?? [0, 0]).map((place) => Math.max(0, place - SIDE / 2));
  const boxes = unlike
    .filter(([x, y]) => x >= left && x < left + SIDE && y < top + SIDE)
    .map(([x, y]) =>
      rect(CELL * (x - left), CELL * (y - top), CELL, CELL, outline(COLOUR.red, 1.5)),
    );
  const panels = both.map(({ title, note, rows }) => {
    const shown = rows.slice(top, top + SIDE).map((row) => row.slice(left, left + SIDE));
    return titled(title, note, CELL * shown.length, board(shown, CELL), boxes);
  });
  return {
    panels,
    legend: `Shown from row ${count(top + 1)}, column ${count(left + 1)}. Boxes: cells that differ, of ${count(unlike.length)} in all.`,
  };
}

function rockIn(rows: Rows, top: number): Block {
  return cellsOf(rows, "#").map(([x, depth]) => [x, top - 1 - depth]);
}

/** The tops of two towers, level with each other, down to where they first differ. */
function tops(both: readonly Shown[]): Picture {
  const top = Math.max(...both.map(({ rows }) => rows.length));
  const unlike = differences(both).map(([x, depth]): Cell => [x, top - 1 - depth]);
  const wanted = [
    [top - SIDE, top] as const,
    ...unlike.slice(0, 1).map((cell) => rowsAround([cell], 3)),
  ];
  const shaft = new Shaft(
    CELL,
    wanted.map(([from, to]) => [Math.max(0, from), Math.min(top, to)]),
    MOST_ROWS,
  );
  const panels = both.map(({ title, note, rows }) =>
    titled(
      title,
      note,
      shaft.height,
      shaft.walls(),
      shaft.cells(rockIn(rows, top), { fill: COLOUR.line }),
      shaft.crosses(unlike),
    ),
  );
  return {
    panels,
    legend: `The top of the tower.${unlike.length > 0 ? " ×: cells that differ." : ""}`,
  };
}

function landings(rock: number, right: Landing, wrong: Landing): Picture {
  const wanted = [right, wrong].flatMap(({ block, spawned }) => [
    rowsAround(block, 2),
    rowsAround(spawned, 0),
  ]);
  const shaft = new Shaft(CELL, wanted, MOST_ROWS);
  const panels = [right, wrong].map(({ shape, rows, bottom, spawned, block, jets, height }, i) =>
    titled(
      TITLES[SIDES[i]],
      `jets ${jets.slice(0, 14)}${jets.length > 14 ? "…" : ""}, height ${count(height)}`,
      shaft.height,
      shaft.walls(),
      shaft.cells(rockIn(rows, bottom + rows.length), { fill: COLOUR.line }),
      shaft.border(spawned, COLOUR.grey, 1),
      shaft.named(block, SHAPE_NAMES.indexOf(shape), rock),
    ),
  );
  return {
    panels,
    legend: `Grey: the tower after ${plural(rock - 1, "rock")}. Thin line: where rock ${count(rock)} appears. Colour: where it rests.`,
  };
}

function weighing(title: string, { grid, rowLoads }: Weighed): Panel {
  const first = Math.max(0, grid.length - 10);
  const shown = grid.slice(first).map((row) => row.slice(0, 10));
  const loads = shown.map((_, y) =>
    text(across(3) - 16, CELL * (y + 0.5), count(rowLoads[first + y] ?? 0), RIGHT, QUIET),
  );
  return titled(
    title,
    `load ${count(sum(rowLoads))}`,
    CELL * shown.length,
    board(shown, CELL),
    loads,
  );
}
