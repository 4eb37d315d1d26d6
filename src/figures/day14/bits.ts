import { Platform } from "../../day14/engine/platform";
import { Grid } from "../../input/parse";
import { count } from "../../common/words";
import { across, Figure, SERIES } from "../figure";
import { BOLD, bracket, panel, rect, text } from "../svg";

/** The engine's one array, to scale. */
export function bitsFigure(grid: Grid): Figure {
  const { memory, pendingAt, weightsAt, changesAt, tilts } = new Platform(grid).segments;
  const tables: [string, number][] = [
    ["0: each segment's top", 0],
    ["pendingAt: each segment's gains minus losses", pendingAt],
    ["weightsAt: the load of one rock", weightsAt + tilts[3].from],
    ["crossingsAt: the segments that each cell lies in", tilts[0].crossingsAt],
    ["changesAt: the changes that are waiting", changesAt],
  ];
  const y = (index: number): number => 22 + (220 * index) / memory.length;
  const blocks = tables.map(([name, from], i) => {
    const [top, bottom] = [y(from), y(tables[i + 1]?.[1] ?? memory.length)];
    const block = rect(0, top, 40, bottom - top, { fill: SERIES[i] });
    return [block, bracket(44, top + 1, bottom - 1, name)];
  });
  const title = text(0, 8, `memory: one array of ${count(memory.length)} integers`, BOLD);
  return {
    caption: "One array holds all of the engine's tables.",
    description: `The tables start at ${tables.map(([name]) => name).join("; ")}.`,
    panels: [panel(across(2), 244, title, blocks)],
  };
}
