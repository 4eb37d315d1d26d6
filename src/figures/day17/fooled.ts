import { Tower } from "../../day17/engine/tower";
import { growth, Span } from "../../day17/engine/window-proof";
import { movesAfter } from "../../day17/study/journey";
import { KeyTrial, MOST_KEY_ROWS, tryKey } from "../../day17/study/survey";
import { firstUnlikeTwin } from "../../day17/study/twins";
import { count, plural } from "../../common/words";
import { across, COLOUR, Figure } from "../figure";
import { note } from "../svg";
import { shapeAfter } from "./falling";
import { RowRange, rowsAround, Shaft } from "./shaft";
import { sweptBy, TINT } from "./wells";
import { momentPanel, MOST_ROWS_DRAWN, windowFigure } from "./window";
import { parseJets } from "../../input/parse";
import { startOf, stepped, STEPPERS, STEPPING_KEYS, Toy } from "../toy";

/** The first rock that lands differently from its twin. Live, the reader chooses the key's rows. */
export function failureFigure(jets: string, span: Span): Figure {
  return { ...twins(new Tower(jets), span, 1), live: startOf(fooled, { jets, rows: 1 }) };
}

/** The two moments that have the same key, with the shortcut's answer and the right one. */
function keyFigure({ tower, rows, guess, guessed, truth }: KeyTrial): Figure {
  const figure = twins(tower, guess, rows);
  const verdict = guessed === truth ? "That is right" : `The right answer is ${count(truth)}`;
  return {
    ...figure,
    caption: `With ${plural(rows, "row")} in the key, the shortcut gives ${count(guessed)} for part 2. ${verdict}.`,
    legend: `${figure.caption} ${figure.legend ?? ""}`,
  };
}

function twins(tower: Tower, span: Span, keyRows: number): Figure {
  const number = firstUnlikeTwin(tower, span);
  if (number === undefined) return windowFigure(tower, span);
  const odd = number - 1;
  const [period, rise, top] = [
    span.end - span.start,
    growth(tower, span),
    tower.heights[span.start],
  ];
  const [low, high] = rowsAround(tower.block(odd + period), 2);
  const wanted: RowRange[] = [
    [top - keyRows - 4, Math.min(top + 12, tower.heights[odd] + 2)],
    rowsAround(tower.block(odd), 2),
    [low - rise, high - rise],
  ];
  const view = new Shaft(keyRows > 20 ? 10 : 14, wanted, MOST_ROWS_DRAWN);
  const panels = [0, 1].map((spans) => {
    const [moment, rock, up] = [span.start + spans * period, odd + spans * period, spans * rise];
    const [shaft, block] = [view.raised(up), tower.block(rock)];
    const down = top + up - 1 - tower.restRows[rock];
    const gap = `${plural(Math.abs(down), "row")} ${down > 0 ? "below" : "above"}`;
    const place = `${down === 0 ? "in" : gap}\nthe key's ${keyRows > 1 ? "top " : ""}row`;
    const column = Math.min(...block.map(([x]) => x));
    const landing = `rock ${count(rock + 1)} lands\n${place},\nin column ${column}`;
    const [keyY, rockY] = [top + up - keyRows / 2, tower.restRows[rock] + 1].map((y) => shaft.y(y));
    return momentPanel(
      across(2) - 30,
      "grey: the first",
      tower,
      moment,
      shaft,
      shaft.cells(sweptBy(movesAfter(tower, rock)), TINT),
      shaft.rocks(tower, moment, rock),
      shaft.named(block, rock),
      shaft.band(top + up - keyRows, top + up),
      note(shaft.width + 12, keyY, `the key's ${keyRows > 1 ? "rows" : "row"}`, {
        fill: COLOUR.red,
      }),
      // The two labels must not overlap.
      note(shaft.width + 12, Math.abs(rockY - keyY) < 44 ? keyY + 44 : rockY, landing),
    );
  });
  return {
    caption: `Both moments have the same key. But rock ${count(odd + 1)} and its twin, rock ${count(odd + period + 1)}, land in different places.`,
    description: `The towers after ${span.start} and after ${span.end} rocks are side by side. The ${shapeAfter(odd)} is the first rock that lands differently.`,
    legend:
      "The grey rocks were already there, and the coloured rocks fall next. The tan cells are the path of the outlined rock.",
    panels,
  };
}

export const fooled: Toy<{ jets: string; rows: number }> = {
  id: "fooled",
  name: "Fool the key",
  hint: "Add rows to the key until the shortcut is right. Then try to find other jets that fool it again.",
  keys: STEPPING_KEYS,
  controls: ({ jets, rows }) => [
    { kind: "text", id: "jets", label: "Jets", value: jets },
    {
      kind: "slider",
      id: "rows",
      label: "Rows in the key",
      min: 1,
      max: MOST_KEY_ROWS,
      value: rows,
      says: plural(rows, "row"),
    },
    ...STEPPERS,
  ],
  act: (state, action) =>
    action.id === "jets"
      ? { ...state, jets: parseJets(action.value, "the jets") }
      : { ...state, rows: stepped(state.rows, action, 1, MOST_KEY_ROWS) },
  draw: ({ jets, rows }) => keyFigure(tryKey(jets, rows)),
};
