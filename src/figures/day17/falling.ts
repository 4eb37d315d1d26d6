import { Step } from "../../day17/chamber";
import { COLUMNS, SHAPE_NAMES, SHAPES, spawn } from "../../day17/shapes";
import { journeyAfter } from "../../day17/study/journey";
import { parseSteps } from "../../input/limits";
import { count, plural } from "../../common/words";
import { across, COLOUR, Figure } from "../figure";
import { at, BOLD, bracket, CENTRED, outline, panel, QUIET, SMALL, text } from "../svg";
import { rowsAround, Shaft } from "./shaft";

const MOST_PANELS = 14;
const ROWS_IN_A_PANEL = 12;

export function shapeAfter(moment: number): string {
  return SHAPE_NAMES[moment % SHAPES.length];
}

export function shapesFigure(): Figure {
  const shaft = new Shaft(22, [[-1, 6]]);
  const chamber = at(
    70,
    4,
    shaft.walls(),
    shaft.rock(spawn(0, 0), 0),
    shaft.rowLabels([0, 1, 2, 3, 4, 5]),
    COLUMNS.map((x) => text(22 * x + 11, shaft.height + 11, x, CENTRED, QUIET)),
    text(shaft.width / 2, shaft.height + 28, "x", CENTRED, BOLD),
    text(-36, shaft.y(3), "y", BOLD),
    bracket(shaft.width + 6, shaft.y(3), shaft.y(0), "3 rows"),
    text(22, shaft.y(3.5), "2 cells", CENTRED, QUIET),
  );
  const plain = new Shaft(16, [[0, 4]]);
  const shapes = SHAPES.map((shape, i) => {
    const width = 16 * (1 + Math.max(...shape.map(([x]) => x)));
    return at(
      36 + 72 * i,
      40,
      at(-width / 2, 0, plain.rock(shape, i), plain.cells(shape, outline(COLOUR.paper, 1))),
      text(0, 82, SHAPE_NAMES[i], CENTRED),
    );
  });
  return {
    caption:
      "The five shapes take turns. Each rock appears two columns from the left wall, and three rows above the tower.",
    description: `In the empty chamber, x goes from 0 to 6, and y goes up from 0. The shapes are: ${SHAPE_NAMES.join(", ")}.`,
    panels: [panel(300, 194, chamber), panel(across(2), 134, shapes)],
  };
}

/** Every move of the rock that comes when `fallen` rocks have fallen. */
export function filmstripFigure(jets: string, fallen: number | bigint): Figure {
  const { tower, moment, moves } = journeyAfter(jets, parseSteps(fallen));
  const [top, number] = [tower.heights[moment], BigInt(fallen) + 1n];
  const shots = [
    { label: "appears", block: spawn(moment, top), blocked: false },
    ...moves.map((step, i) => ({ label: `${i + 1}. ${describeMove(step)}`, ...step })),
  ];
  const leftOut = shots.length <= MOST_PANELS ? 0 : shots.length - (MOST_PANELS - 1);
  const shown = leftOut ? [...shots.slice(0, 7), ...shots.slice(7 + leftOut)] : shots;
  const panels = shown.map(({ label, block, blocked }) => {
    // The view follows the rock down.
    const from = Math.max(-1, Math.min(top + 7 - ROWS_IN_A_PANEL, rowsAround(block)[0]));
    const shaft = new Shaft(11, [[from, from + ROWS_IN_A_PANEL]]);
    const drawn = [
      text(-2, -11, label, SMALL, blocked ? BOLD : {}),
      shaft.backdrop(tower, moment),
      shaft.named(block, moment, number),
    ];
    return panel(across(7), shaft.height + 20, at(3, 18, drawn));
  });
  const gap = [
    text(42, 70, "⋯", CENTRED),
    text(42, 90, `${plural(leftOut, "move")}`, CENTRED, QUIET),
  ];
  if (leftOut) panels.splice(7, 0, panel(across(7), 110, gap));
  const end = hasLanded(moves)
    ? `comes to rest on move ${count(moves.length)}, because it cannot fall any further`
    : "is still falling";
  return {
    caption: `Rock ${count(number)}, the ${shapeAfter(moment)}, ${end}.`,
    description: `The moves are: ${shown.map(({ label }) => label).join(", ")}.`,
    legend: "The moves in bold are blocked, so the rock stays where it is.",
    panels,
  };
}

export function hasLanded(moves: readonly Step[]): boolean {
  return moves.some(({ move, blocked }) => move === "down" && blocked);
}

function describeMove({ move, blocked }: Step): string {
  if (move === "down") return blocked ? "rests" : "falls";
  return `${blocked ? "blocked" : "pushed"} ${move}`;
}
