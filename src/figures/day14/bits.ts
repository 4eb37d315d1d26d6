import { range } from "d3-array";
import { change, Platform } from "../../day14/engine/platform";
import { Grid } from "../../input/parse";
import { count } from "../../words";
import { across, COLOUR, Figure, SERIES } from "../figure";
import { at, bracket, CENTRED, outline, panel, QUIET, rect, text } from "../svg";

const BITS_SHOWN = 12;
const SEGMENT = 37;

/** The engine's one array, to scale, and the bits of two changes. */
export function bitsFigure(grid: Grid): Figure {
  const { memory, pendingAt, weightsAt, changesAt, tilts } = new Platform(grid).segments;
  const tables: [string, number][] = [
    ["tops", 0],
    ["pendingAt: gains minus losses", pendingAt],
    ["weightsAt: a rock's load", weightsAt + tilts[3].from],
    ["crossingsAt: each cell's two stretches", tilts[0].crossingsAt],
    ["changesAt: the changes", changesAt],
  ];
  const y = (index: number): number => 22 + (220 * index) / memory.length;
  const blocks = tables.map(([name, from], i) => {
    const [top, bottom] = [y(from), y(tables[i + 1]?.[1] ?? memory.length)];
    return [
      rect(0, top, 40, bottom - top, { fill: SERIES[i] }),
      bracket(44, top + 1, bottom - 1, name),
    ];
  });
  const changes = [0, 1].map((isLoss) => {
    const bits = range(BITS_SHOWN).map((bit) =>
      at(
        24 * (BITS_SHOWN - 1 - bit),
        12,
        rect(0, 0, 24, 24, {
          ...outline(COLOUR.paper),
          fill: bit ? COLOUR.paleBlue : COLOUR.paleOrange,
        }),
        text(12, 12, (change(SEGMENT, isLoss) >> bit) & 1, CENTRED),
      ),
    );
    const notes = [
      text(132, 46, `${SEGMENT}, the segment`, QUIET, CENTRED),
      text(276, 46, "isLoss", QUIET, CENTRED),
    ];
    return at(
      0,
      8 + 84 * isLoss,
      text(0, 0, `segment ${SEGMENT} ${isLoss ? "loses" : "gains"} a rock`),
      bits,
      notes,
    );
  });
  return {
    caption: "One array holds all of the tables, and each change is one integer.",
    description: `The array holds ${tables.map(([name]) => name).join("; ")}. A change is a segment's number, followed by one bit that is set for a loss.`,
    panels: [
      panel(across(2), 244, text(0, 8, `memory: ${count(memory.length)} integers`), blocks),
      panel(across(2), 150, changes),
    ],
  };
}
