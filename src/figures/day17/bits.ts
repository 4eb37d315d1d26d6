import { range } from "d3-array";
import { moved } from "../../day17/block";
import { bitsOf, blockOf, WALLS } from "../../day17/engine/tower";
import { SHAPES } from "../../day17/shapes";
import { across, COLOUR, Figure, Panel, SERIES } from "../figure";
import { at, CENTRED, note, outline, panel, QUIET, rect, text } from "../svg";

const CELL = 19;

/** The plus as an integer, pushed into the right wall and into the left wall. */
export function bitsFigure(): Figure {
  const plus = bitsOf(moved(SHAPES[1], [3, 0]));
  const steps: [string, number][] = [
    ["a plus, in bits 0 to 31", plus],
    ["1 to the right: it fits", plus << 1],
    ["2 to the right: a wall", plus << 2],
    ["4 to the left: a wall", plus >>> 4],
  ];
  return {
    caption: "A push moves every bit by one place, and the same four bits serve as both walls.",
    description: `The 32 bits are drawn as four rows of eight. The integers are: ${steps.map(([title, bits]) => `${title}, ${hex(bits)}`).join("; ")}.`,
    panels: steps.map(([title, bits]) => bitsPanel(title, bits)),
  };
}

function hex(bits: number): string {
  return `0x${(bits >>> 0).toString(16).padStart(8, "0")}`;
}

function bitsPanel(title: string, bits: number): Panel {
  const boxes = range(32).map((bit) => {
    const [[x, y]] = blockOf(1 << bit, 0);
    const [isRock, isWall] = [bits, WALLS].map((mask) => (mask >> bit) & 1);
    const fill = isRock ? (isWall ? COLOUR.red : SERIES[1]) : isWall ? COLOUR.grey : COLOUR.ground;
    return at(
      CELL * x,
      22 + CELL * (3 - y),
      rect(0, 0, CELL, CELL, { ...outline(COLOUR.paper, 1), fill }),
      text(CELL / 2, CELL / 2, bit, CENTRED, {
        "font-size": 9,
        fill: isWall ? COLOUR.paper : COLOUR.ink,
      }),
    );
  });
  return panel(
    across(4),
    4 * CELL + 58,
    text(0, 8, title),
    boxes,
    text(7.5 * CELL, 4 * CELL + 31, "wall", QUIET, CENTRED),
    note(
      0,
      4 * CELL + 41,
      `rock = ${hex(bits)}\nrock & WALLS = ${bits & WALLS && hex(bits & WALLS)}`,
    ),
  );
}
