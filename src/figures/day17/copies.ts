import { range } from "d3-array";
import { WellTrial } from "../../day17/study/well-trial";
import { across, COLOUR, count, Figure, plural } from "../figure";
import { at, BOLD, CENTRED, outline, panel, QUIET, rect, text } from "../svg";
import { refuseUnproved } from "./well-proof";

const HEIGHT = 300;

/** The tower at three moments, as zones and copies, each with its rows. */
export function copiesFigure(trial: WellTrial): Figure {
  refuseUnproved(trial);
  const { start, end, bottom, quietFrom, quietTo, top, wellRise, gap } = trial;
  const panels = range(3).map((spans) => {
    const blocks = [
      { name: "bottom zone", rows: quietFrom - bottom, size: 36, fill: COLOUR.paleBlue },
      ...range(spans).map(() => ({ name: "a copy", rows: gap, size: 54, fill: COLOUR.paleOrange })),
      { name: "first quiet stretch", rows: quietTo - quietFrom, size: 68, fill: COLOUR.ground },
      { name: "top zone", rows: top - quietTo, size: 36, fill: COLOUR.paleBlue },
    ];
    let [row, y] = [bottom + spans * wellRise, HEIGHT - 12 * spans];
    const drawn = blocks.map(({ name, rows, size, fill }) => {
      const label = rows > 1 ? `rows ${count(row)}–${count(row + rows - 1)}` : `row ${count(row)}`;
      [row, y] = [row + rows, y - size];
      return at(
        56,
        y + size / 2,
        rect(-54, -size / 2, 108, size, { ...outline(COLOUR.grey, 1), fill }),
        text(0, -7, name, CENTRED, { "font-size": 11 }),
        text(0, 7, label, CENTRED, QUIET),
      );
    });
    const title = plural(start + spans * (end - start), "rock");
    return panel(across(6), HEIGHT + 2, text(56, y - 12, title, CENTRED, BOLD), drawn);
  });
  return {
    caption: "Each tower is the one before it, with one more copy put in.",
    description: `The tower at three moments. Each span lifts the bottom zone by ${plural(wellRise, "row")}, and adds a copy of ${gap} rows above it.`,
    legend: "Not to scale. No rock looks beneath the bottom zone again.",
    panels,
  };
}
